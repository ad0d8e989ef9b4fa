#include "tournament/outsider.hpp"

#include <fmt/format.h>

#include "protocol/seat.hpp"
#include "text/prose.hpp"

namespace leeward::tournament {

Outsider::Outsider(const Entrant& entrant, std::chrono::seconds patience)
    : name_(entrant.name),
      patience_(patience),
      program_(entrant.command),
      lines_([this](std::span<char> buffer) { return program_.read(buffer, deadline_); }) {}

void Outsider::fail(const std::exception& error) const {
  throw std::runtime_error(fmt::format("the bot {} cannot play on: {}{}", text::in_quotes(name_), error.what(),
                                       last_refusal_.empty() ? "" : "\nIt was last refused with: " + last_refusal_));
}

void Outsider::tell(const Json& event) {
  deadline_ = std::chrono::steady_clock::now() + patience_;
  try {
    program_.write(protocol::as_line(event), deadline_);
  } catch (const std::runtime_error& error) {
    fail(error);
  }
}

// Its seed is drawn from the game's, which would give away the dice.
void Outsider::sit_down(const protocol::DrivenGame& game, Side side) {
  side_ = side;
  tell({{"event", "start"},
        {"protocol", protocol::version},
        {"kind", game.header().game},
        {"seat", key_of(side)},
        {"seed", game.whim().below(INT32_MAX)}});
}

void Outsider::decide(protocol::DrivenGame& game) {
  tell({{"event", "decide"}});
  try {
    serve_until_decided(game);
  } catch (const std::runtime_error& error) {
    fail(error);
  }
}

void Outsider::serve_until_decided(protocol::DrivenGame& game) {
  const protocol::Terms terms{side_, {.budget = {.playouts = usual_playouts}}};
  for (const std::size_t steps = game.steps(); game.steps() == steps;) {
    const std::optional<protocol::Line> line = lines_.next();
    if (!line) throw std::runtime_error("it has stopped");
    Json reply = protocol::reply_to(*line, protocol::seat_commands(),
                                    [&](protocol::Request& request) { return serve_seat(request, game, terms); });
    // Whoever is next might be the enemy, with a secret to decide.
    reply.erase("to_act");
    last_refusal_ = reply.value("error", "");
    program_.write(protocol::as_line(reply), deadline_);
  }
}

void Outsider::stand_up(Side winner) { tell({{"event", "end"}, {"winner", key_of(winner)}}); }

}  // namespace leeward::tournament
