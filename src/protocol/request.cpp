#include "protocol/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "session/record.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace leeward::protocol {
namespace {

Json error_reply(const Line& line, const char* cause, const char* message) {
  return {{"ok", false},
          {"cause", cause},
          {"error", text::as_sentence(text::tidy_paragraphs(message))},
          {"line", line.number}};
}

}  // namespace

Request::Request(Json json, const std::vector<std::string>& commands) : json_(std::move(json)) {
  if (!json_.is_object() || !json_.value("cmd", Json()).is_string()) {
    throw BadInput(R"(a request is a JSON object with a "cmd", such as {"cmd": "hello"})");
  }
  command_ = json_.at("cmd").get<std::string>();
  if (std::find(commands.begin(), commands.end(), command_) == commands.end()) {
    throw Refusal("unknown_command",
                  text::unknown("command", text::first_characters(command_, limits::name_length), commands));
  }
  json_.erase("cmd");
  json_.erase("id");
}

Json Request::take(const char* key) {
  keys_known_.emplace_back(key);
  Json value = std::move(json_[key]);
  json_.erase(key);
  return value;
}

Json Request::need(const char* key) {
  Json value = take(key);
  if (value.is_null()) throw BadInput(fmt::format("{}: is missing", key));
  return value;
}

void Request::read(const char* key, const std::function<void(const document::Field&)>& use) {
  Json value = take(key);
  if (value.is_null()) return;
  const document::Node tree = document::from_json({{key, std::move(value)}}, "");
  document::Reader reader(tree);
  use(reader[key]);
  reader.finish();
}

std::optional<int> Request::number(const char* key, int least, int most) {
  std::optional<int> given;
  read(key, [&](const document::Field& field) { given = field.integer(least, most); });
  return given;
}

bool Request::flag(const char* key) {
  bool given = false;
  read(key, [&](const document::Field& field) { given = field.boolean(); });
  return given;
}

std::optional<std::uint64_t> Request::seed() {
  if (Json& digits = json_["seed"]; digits.is_number()) digits = digits.dump();
  std::optional<std::uint64_t> given;
  read("seed", [&](const document::Field& field) { given = session::read_seed(field); });
  return given;
}

Json Request::rest() { return std::exchange(json_, Json::object()); }

void Request::finish() const {
  if (json_.empty()) return;
  throw BadInput(text::unknown("key", text::first_characters(json_.begin().key(), limits::name_length), keys_known_));
}

Json reply_to(const Line& line, const std::vector<std::string>& commands, const std::function<Json(Request&)>& serve) {
  Json id;
  Json reply;
  try {
    Json json = parse_line(line);
    if (json.is_object()) id = json.value("id", Json());
    Request request(std::move(json), commands);
    reply = serve(request);
    reply["ok"] = true;
  } catch (const Refusal& error) {
    reply = error_reply(line, error.cause, error.what());
  } catch (const BadInput& error) {
    reply = error_reply(line, "bad_request", error.what());
  } catch (const std::exception& error) {
    reply = error_reply(line, "fault", error.what());
  }
  if (!id.is_null()) reply["id"] = std::move(id);
  return reply;
}

}  // namespace leeward::protocol
