// What the people in a shared game have said. Whoever calls these decides who may speak and read.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/actor.hpp"

namespace leeward::store {

class Connection;

struct ChatLine {
  std::string seat;
  std::string name;
  std::string text;
  std::int64_t number = 0;  // From 1 in each channel, so that no channel tells of talk in another.
  std::int64_t at = 0;      // Milliseconds since 1970.
};

// A channel is a side, for its team's chat, or `onlooker`, for the open chat.
class Chat {
 public:
  // In each channel of each game. Past that, the oldest is dropped.
  static constexpr std::int64_t lines_kept = 500;

  struct Said {
    ChatLine line;
    bool is_new = false;
  };

  explicit Chat(Connection& connection) : connection_(&connection) {}

  // It gives the line its number and time. If the seat has sent this `request` id before, that line is returned.
  Said say(const std::string& game, Seat channel, ChatLine line, const std::string& request);
  // The oldest first.
  std::vector<ChatLine> lines(const std::string& game, Seat channel, std::int64_t after = 0) const;

 private:
  std::int64_t last_number(const std::string& game, const std::string& channel) const;

  Connection* connection_;
};

}  // namespace leeward::store
