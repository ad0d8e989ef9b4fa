#include "server/turnstile.hpp"

#include <sys/resource.h>

#include <algorithm>

#include "core/limits.hpp"

namespace leeward::server {
namespace {

constexpr std::size_t most_lingering = 64;
constexpr std::size_t other_files = most_lingering + 32;
constexpr std::chrono::microseconds price_of_request{1'000'000 / limits::requests_a_second};

Turnstile::Ticket place_among(std::size_t& count, std::size_t most) {
  if (count >= most) return nullptr;
  ++count;
  return {&count, [](std::size_t* held) { --*held; }};
}

}  // namespace

Turnstile::Ticket Turnstile::enter() { return place_among(inside_, capacity_); }

Turnstile::Ticket Turnstile::linger() { return place_among(lingering_, most_lingering); }

Turnstile::Ticket Turnstile::enter_as(const std::string& client) {
  std::size_t& held = places_[client];
  if (!client.empty() && held >= limits::connections_of_a_client) return nullptr;
  ++held;
  return {&held, [this, client](std::size_t* count) {
            if (--*count == 0) places_.erase(client);
          }};
}

bool Turnstile::may_ask(const std::string& client, Time now) {
  if (client.empty()) return true;
  Time& paid_off = paid_off_at_.try_emplace(client, now).first->second;
  const Time with_this = std::max(paid_off, now) + price_of_request;
  if (with_this - now > price_of_request * limits::requests_at_once) return false;
  paid_off = with_this;
  return true;
}

void Turnstile::forget_idle(Time now) {
  std::erase_if(paid_off_at_, [&](const auto& account) { return account.second <= now; });
}

std::size_t make_room_for_connections() {
  constexpr rlim_t wanted = limits::connections + other_files;
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return limits::connections;
  const rlimit raised{std::min(wanted, files.rlim_max), files.rlim_max};
  if (files.rlim_cur < raised.rlim_cur && setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  const std::size_t allowed = std::min(wanted, files.rlim_cur);
  return allowed > 2 * other_files ? allowed - other_files : allowed / 2;
}

}  // namespace leeward::server
