#include "store/keys.hpp"

#include "secrets/keys.hpp"
#include "store/connection.hpp"

namespace leeward::store {

std::optional<std::string> Keys::seat_of(const std::string& game, const std::string& key) const {
  const std::string hash = secrets::hash_of(key);
  std::optional<std::string> seat;
  for (Rows keys = connection_->select("SELECT seat, hash FROM seat_keys WHERE game = ?", game); keys.next();) {
    if (secrets::same(keys.text(1), hash)) seat = keys.text(0);
  }
  return seat;
}

std::vector<std::string> Keys::seats_with_keys(const std::string& game) const {
  std::vector<std::string> seats;
  Rows keys = connection_->select("SELECT seat FROM seat_keys WHERE game = ? ORDER BY seat", game);
  while (keys.next()) seats.push_back(keys.text(0));
  return seats;
}

std::string Keys::issue(const std::string& game, const std::string& seat) {
  std::string key = secrets::fresh_key();
  connection_->write(
      [&] { connection_->run("REPLACE INTO seat_keys VALUES (?, ?, ?)", game, seat, secrets::hash_of(key)); });
  return key;
}

void Keys::revoke(const std::string& game, const std::string& seat) {
  connection_->write([&] { connection_->run("DELETE FROM seat_keys WHERE game = ? AND seat = ?", game, seat); });
}

bool Keys::has_host_key() const { return connection_->select("SELECT hash FROM host_key").next(); }

bool Keys::is_host_key(const std::string& key) const {
  Rows kept = connection_->select("SELECT hash FROM host_key");
  return kept.next() && secrets::same(kept.text(0), secrets::hash_of(key));
}

std::string Keys::issue_host_key() {
  std::string key = secrets::fresh_key();
  connection_->write([&] { connection_->run("REPLACE INTO host_key VALUES (1, ?)", secrets::hash_of(key)); });
  return key;
}

}  // namespace leeward::store
