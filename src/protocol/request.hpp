// One request, from its line to its reply.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "document/reader.hpp"
#include "protocol/lines.hpp"

namespace leeward::protocol {

inline constexpr int version = 1;

// A command takes each key that it knows, and then calls `finish`, which refuses the rest. All throw BadInput.
class Request {
 public:
  // Throws Refusal unless it is an object whose `cmd` is one of these.
  Request(Json json, const std::vector<std::string>& commands);

  const std::string& command() const { return command_; }

  // Null if it is left out.
  Json take(const char* key);
  Json need(const char* key);
  std::optional<int> number(const char* key, int least, int most);
  bool flag(const char* key);
  std::optional<std::uint64_t> seed();
  // Reads a value as any other document's is read.
  void read(const char* key, const std::function<void(const document::Field&)>& use);

  // All that has not been taken.
  Json rest();
  void finish() const;

 private:
  Json json_;
  std::string command_;
  std::vector<std::string> keys_known_{"cmd", "id"};
};

// What `serve` gives or throws, as a reply. It never throws BadInput itself.
Json reply_to(const Line& line, const std::vector<std::string>& commands, const std::function<Json(Request&)>& serve);

}  // namespace leeward::protocol
