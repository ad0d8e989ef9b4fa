// Counts connections and requests, so that no client can crowd out the rest.
#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <string>
#include <unordered_map>

namespace leeward::server {

// An empty client is a program on this machine, which has no limits of its own.
class Turnstile {
 public:
  using Time = std::chrono::steady_clock::time_point;
  // A place is held until its ticket is dropped, which must be before the turnstile is. A refusal is a null one.
  using Ticket = std::shared_ptr<void>;

  explicit Turnstile(std::size_t capacity) : capacity_(capacity) {}

  std::size_t capacity() const { return capacity_; }
  Ticket enter();
  Ticket enter_as(const std::string& client);
  // For one who was refused, and stays only to be told why. There are few of these places.
  Ticket linger();

  bool may_ask(const std::string& client, Time now);
  // Drops the clients who have their whole allowance again.
  void forget_idle(Time now);

 private:
  std::size_t capacity_;
  std::size_t inside_ = 0;
  std::size_t lingering_ = 0;
  std::unordered_map<std::string, std::size_t> places_;
  std::unordered_map<std::string, Time> paid_off_at_;
};

// Raises the limit on open files as far as is needed and allowed, and gives how many connections there is room for.
std::size_t make_room_for_connections();

}  // namespace leeward::server
