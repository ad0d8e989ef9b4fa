#include "store/chat.hpp"

#include <chrono>
#include <utility>

#include "store/connection.hpp"
#include "store/database.hpp"

namespace leeward::store {
namespace {

std::string channel_key(Seat channel) { return std::string(channel ? key_of(*channel) : "open"); }

ChatLine line_in(const Rows& row) { return {row.text(0), row.text(1), row.text(2), row.number(3), row.number(4)}; }

std::int64_t milliseconds_since_1970() {
  const auto since = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since).count();
}

}  // namespace

Chat::Said Chat::say(const std::string& game, Seat channel, ChatLine line, const std::string& request) {
  const std::string key = channel_key(channel);
  if (!request.empty()) {
    Rows earlier = connection_->select(
        "SELECT seat, name, text, number, at FROM chat WHERE game = ? AND channel = ? AND seat = ? AND request = ?",
        game, key, line.seat, request);
    if (earlier.next()) return {line_in(earlier), false};
  }
  connection_->write([&] {
    if (!connection_->select("SELECT 1 FROM games WHERE id = ? AND shared", game).next()) no_such_game(game);
    line.number = last_number(game, key) + 1;
    line.at = milliseconds_since_1970();
    connection_->run("INSERT INTO chat VALUES (?, ?, ?, ?, ?, ?, ?, ?)", game, key, line.number, line.at, line.seat,
                     request, line.name, line.text);
    connection_->run("DELETE FROM chat WHERE game = ? AND channel = ? AND number <= ?", game, key,
                     line.number - lines_kept);
  });
  return {std::move(line), true};
}

std::int64_t Chat::last_number(const std::string& game, const std::string& channel) const {
  Rows last = connection_->select("SELECT max(number) FROM chat WHERE game = ? AND channel = ?", game, channel);
  return last.next() ? last.number(0) : 0;
}

std::vector<ChatLine> Chat::lines(const std::string& game, Seat channel, std::int64_t after) const {
  std::vector<ChatLine> found;
  Rows rows = connection_->select(
      "SELECT seat, name, text, number, at FROM chat WHERE game = ? AND channel = ? AND number > ? ORDER BY number",
      game, channel_key(channel), after);
  while (rows.next()) found.push_back(line_in(rows));
  return found;
}

}  // namespace leeward::store
