#include "protocol/engine.hpp"

#include <fmt/format.h>

#include <utility>

#include "games/catalogue.hpp"
#include "games/games.hpp"
#include "session/record_file.hpp"

namespace leeward::protocol {
namespace {

DrivenGame game_from(Request& request) {
  if (request.command() == "load") {
    const Json record = request.need("record");
    request.finish();
    return DrivenGame(games::open_record_file(record.dump(), "record"));
  }
  const bool british_side = request.flag("british_side");
  const std::uint64_t seed = request.seed().value_or(1);
  const Json setup = request.rest();
  for (const char* key : {"french", "british", "dice"}) {
    if (!setup.contains(key)) continue;
    throw BadInput(fmt::format(
        R"({}: here the bot makes every decision and roll: see "ask" and "roll", and "british_side" for a campaign)",
        key));
  }
  return DrivenGame::started(setup, british_side, seed);
}

Json roll_reply(Request& request, DrivenGame& game) {
  const std::optional<std::uint64_t> seed = request.seed();
  const bool all = request.flag("all");
  request.finish();
  Json rolled = Json::array({game.roll(seed)});
  while (all && game.game().to_act() == Actor::Chance && game.steps() < limits::steps) {
    rolled.push_back(game.roll(seed));
  }
  return {{"rolled", std::move(rolled)}};
}

}  // namespace

Engine::Engine(unsigned threads) : threads_(threads), commands_(seat_commands()) {
  for (const char* more : {"catalogue", "new", "load", "outcomes", "roll", "copy", "undo", "drop", "record", "quit"}) {
    commands_.emplace_back(more);
  }
}

Json Engine::answer(const Line& line) {
  return reply_to(line, commands_, [this](Request& request) { return serve(request); });
}

Json Engine::serve(Request& request) {
  const std::string& command = request.command();
  if (command == "hello") return greeting(request, commands_);
  if (command == "new" || command == "load") {
    Json reply = open(game_from(request));
    usual_game_ = games_opened_;
    return reply;
  }
  if (command != "catalogue" && command != "quit") return serve_game(request, game_meant(request));
  request.finish();
  if (command == "catalogue") return {{"catalogue", games::catalogue()}};
  told_to_quit_ = true;
  return Json::object();
}

Json Engine::serve_game(Request& request, int number) {
  const std::string& command = request.command();
  DrivenGame& game = games_.at(number);
  Json reply = Json::object();
  if (command == "copy") {
    request.finish();
    return open(game.copy());
  }
  if (command == "drop") {
    request.finish();
    games_.erase(number);
    return reply;
  }
  if (command == "roll") {
    reply = roll_reply(request, game);
  } else if (command == "undo") {
    const int steps = request.number("steps", 0, static_cast<int>(limits::steps)).value_or(1);
    request.finish();
    game.undo(steps);
  } else if (command == "outcomes") {
    request.finish();
    reply["outcomes"] = game.outcomes();
  } else if (command == "record") {
    request.finish();
    reply["record"] = document::parse_json(session::write_record(game.record()), "the record");
  } else {
    reply = serve_seat(request, game, {.effort = {game.header().budget, threads_}});
  }
  reply.update(standing_of(game));
  reply["game"] = number;
  reply["steps"] = game.steps();
  return reply;
}

Json Engine::open(DrivenGame game) {
  if (games_.size() >= most_games) {
    throw BadInput(fmt::format("no more than {} games may be open: \"drop\" one first", most_games));
  }
  Json reply = standing_of(game);
  reply["game"] = ++games_opened_;
  reply["kind"] = game.header().game;
  reply["steps"] = game.steps();
  games_.emplace(games_opened_, std::move(game));
  return reply;
}

int Engine::game_meant(Request& request) const {
  const std::optional<int> named = request.number("game", 1, INT32_MAX);
  const int number = named.value_or(usual_game_);
  if (games_.contains(number)) return number;
  throw Refusal("no_game",
                named ? fmt::format("there is no game {}", number) : "there is no game: start one with \"new\"");
}

}  // namespace leeward::protocol
