#include "protocol/lines.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"

namespace leeward::protocol {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{16} * 1024;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// A file may be in an older encoding, and parse_json would guess at one. A bot had better be told.
bool is_utf8(const std::string& text) {
  try {
    return !Json(text).dump().empty();
  } catch (const Json::type_error&) {
    return false;
  }
}

}  // namespace

std::optional<Line> LineReader::next_of_any_kind() {
  Line line{++lines_read_};
  for (;;) {
    const std::size_t end = unread_.find('\n');
    line.text.append(unread_, 0, end);
    if (line.text.size() > limits::record_bytes) line.too_long = true;
    if (line.too_long) line.text.clear();
    if (end != std::string::npos) {
      unread_.erase(0, end + 1);
      return line;
    }
    unread_.resize(chunk_bytes);
    unread_.resize(source_(unread_));
    if (!unread_.empty()) continue;
    if (line.text.empty() && !line.too_long) return std::nullopt;
    return line;
  }
}

std::optional<Line> LineReader::next() {
  for (;;) {
    std::optional<Line> line = next_of_any_kind();
    if (!line) return line;
    if (line->text.starts_with(byte_order_mark)) line->text.erase(0, byte_order_mark.size());
    line->text.erase(line->text.find_last_not_of(" \t\r") + 1);
    if (line->too_long || !line->text.empty()) return line;
  }
}

Json parse_line(const Line& line) {
  if (line.too_long) {
    throw Refusal("too_long", fmt::format("the line is longer than the limit of {} MB", limits::record_bytes >> 20U));
  }
  if (!is_utf8(line.text) || line.text.find('\0') != std::string::npos) {
    throw Refusal("bad_utf8", "the line is not UTF-8 text");
  }
  try {
    return document::parse_json(line.text, "");
  } catch (const BadInput& error) {
    // It opens with a file's name and line, and the reply has its own place for those.
    const std::string_view message = error.what();
    throw Refusal("bad_json", std::string(message.substr(message.find(' ') + 1)));
  }
}

std::string as_line(const Json& message) { return message.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

}  // namespace leeward::protocol
