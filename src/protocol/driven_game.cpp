#include "protocol/driven_game.hpp"

#include <fmt/format.h>

#include <numeric>
#include <utility>

#include "core/limits.hpp"
#include "games/games.hpp"

namespace leeward::protocol {
namespace {

std::string what_is_wanted(Actor actor) {
  if (const std::optional<Side> side = side_of(actor)) return fmt::format("{} is to decide", country_of(*side));
  return actor == Actor::Chance ? "a roll is wanted" : "the game is over";
}

}  // namespace

Json actor_json(Actor actor) { return actor == Actor::Chance ? Json("chance") : session::side_json(side_of(actor)); }

DrivenGame DrivenGame::started(Json request, bool british_side, std::uint64_t seed_if_none_given) {
  const bool battle = games::game_asked_for(request) == games::Game::Battle;
  request["french"] = session::human;
  request["british"] = battle || british_side ? session::human : session::nobody;
  // A session takes its routine steps at once, and here even those are the driver's.
  const DrivenGame begun(games::new_game(request, seed_if_none_given));
  return begun.rematch(begun.record_.seed);
}

DrivenGame::DrivenGame(session::Record record, std::unique_ptr<session::Playable> game)
    : record_(std::move(record)), game_(std::move(game)) {
  for (const Json& step : std::exchange(record_.steps, {})) take(step);
}

DrivenGame DrivenGame::copy() const {
  DrivenGame twin;
  twin.game_ = game_->copied();
  if (!twin.game_) return {record_, game_->restarted()};
  twin.record_ = record_;
  twin.rolls_ = rolls_;
  return twin;
}

DrivenGame DrivenGame::rematch(std::uint64_t seed) const {
  session::Record fresh = record_;
  fresh.steps.clear();
  fresh.seed = seed;
  return {std::move(fresh), game_->restarted()};
}

void DrivenGame::require_decision() const {
  if (!side_of(game_->to_act())) throw BadInput("there is nothing to decide: " + what_is_wanted(game_->to_act()));
}

void DrivenGame::require_roll() const {
  if (game_->to_act() != Actor::Chance) throw BadInput("there is nothing to roll: " + what_is_wanted(game_->to_act()));
}

Json DrivenGame::take(const Json& action) {
  if (record_.steps.size() >= limits::steps) {
    throw BadInput(fmt::format("this game has {} steps, which is all that a record can hold", limits::steps));
  }
  const bool rolling = game_->to_act() == Actor::Chance;
  record_.steps.push_back(game_->play(action));
  if (rolling) ++rolls_;
  return record_.steps.back();
}

Json DrivenGame::apply(const Json& action) {
  const bool rolling = game_->to_act() == Actor::Chance;
  Json step = take(action);
  if (rolling) record_.manual_dice = true;
  return step;
}

Json DrivenGame::roll(std::optional<std::uint64_t> seed) {
  require_roll();
  Generator dice(seed.value_or(record_.seed), Stream::Dice, rolls_);
  return take(game_->chance_action(dice));
}

void DrivenGame::undo(std::size_t steps) {
  if (steps > record_.steps.size()) {
    throw BadInput(fmt::format("steps: only {} can be taken back", record_.steps.size()));
  }
  session::Record earlier = record_;
  earlier.steps.resize(earlier.steps.size() - steps);
  *this = DrivenGame(std::move(earlier), game_->restarted());
}

Json DrivenGame::view(Seat seat, std::optional<std::size_t> entries_held) const {
  Json view = game_->board(seat);
  if (seat && seat == side_of(game_->to_act())) view.update(game_->decision());
  view["title"] = game_->title();
  view["step"] = record_.steps.size() - game_->steps_hidden_from(seat);
  if (entries_held) {
    const std::size_t from = game_->bookmark(seat, *entries_held).from;
    view["chronicle"] = game_->chronicle(seat, from);
    view["chronicle_from"] = from;
  }
  return view;
}

Json DrivenGame::outcomes() const {
  require_roll();
  const std::vector<Outcome<Json>> all = game_->outcomes();
  std::uint32_t total = 0;
  for (const Outcome<Json>& outcome : all) total += outcome.weight;
  Json list = Json::array();
  for (const Outcome<Json>& outcome : all) {
    const std::uint32_t common = std::gcd(outcome.weight, total);
    list.push_back({{"action", outcome.step},
                    {"chance", static_cast<double>(outcome.weight) / total},
                    {"exact", {outcome.weight / common, total / common}}});
  }
  return list;
}

Generator DrivenGame::whim(std::optional<std::uint64_t> seed) const {
  return {seed.value_or(record_.seed), Stream::Opponent, record_.steps.size()};
}

Json DrivenGame::action_of(std::string_view opponent, Generator generator, const session::Effort& effort) const {
  require_decision();
  const session::Thought thought = game_->opponent_thought(opponent, generator);
  return thought ? thought(effort) : game_->opponent_action(opponent, generator);
}

}  // namespace leeward::protocol
