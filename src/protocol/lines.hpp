// The protocol's framing: one JSON object to a line, each way.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/bad_input.hpp"
#include "document/json.hpp"

namespace leeward::protocol {

// A fault whose cause has a name of its own in the protocol.
struct Refusal : BadInput {
  Refusal(const char* named, const std::string& message) : BadInput(message), cause(named) {}
  const char* cause;
};

struct Line {
  std::size_t number = 0;
  std::string text{};
  bool too_long = false;  // Its text was not kept.
};

class LineReader {
 public:
  // Fills some of the buffer, and says how much: 0 at the end of the input.
  using Source = std::function<std::size_t(std::span<char>)>;

  explicit LineReader(Source source) : source_(std::move(source)) {}

  // The next that is not blank, with no BOM. Nothing at the end of the input.
  std::optional<Line> next();

 private:
  std::optional<Line> next_of_any_kind();

  Source source_;
  std::string unread_;
  std::size_t lines_read_ = 0;
};

// Throws Refusal.
Json parse_line(const Line& line);
std::string as_line(const Json& message);

}  // namespace leeward::protocol
