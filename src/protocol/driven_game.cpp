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
  return DrivenGame(games::new_game(request, seed_if_none_given)).replayed(0);
}

DrivenGame::DrivenGame(session::Record record, std::unique_ptr<session::Playable> game) : game_(std::move(game)) {
  for (const Json& step : std::exchange(record.steps, {})) take(step);
  // From here on the driver rolls, so the record can no longer vouch for its dice.
  record.sealed_dice.reset();
  header_ = std::make_shared<const session::Record>(std::move(record));
}

DrivenGame DrivenGame::replayed(std::size_t steps) const {
  DrivenGame again(header_, game_->restarted());
  again.dice_were_named_ = dice_were_named_;
  for (std::size_t index = 0; index < steps; ++index) again.take(*steps_[index]);
  return again;
}

DrivenGame DrivenGame::copy() const {
  DrivenGame twin(header_, game_->copied());
  if (!twin.game_) return replayed(steps());
  twin.steps_ = steps_;
  twin.rolls_ = rolls_;
  twin.dice_were_named_ = dice_were_named_;
  return twin;
}

session::Record DrivenGame::record() const {
  session::Record whole = *header_;
  if (dice_were_named_) whole.manual_dice = true;
  for (const auto& step : steps_) whole.steps.push_back(*step);
  return whole;
}

void DrivenGame::require_decision() const {
  if (!side_of(game_->to_act())) throw BadInput("there is nothing to decide: " + what_is_wanted(game_->to_act()));
}

void DrivenGame::require_roll() const {
  if (game_->to_act() != Actor::Chance) throw BadInput("there is nothing to roll: " + what_is_wanted(game_->to_act()));
}

Json DrivenGame::take(const Json& action) {
  if (steps_.size() >= limits::steps) {
    throw BadInput(fmt::format("this game has {} steps, which is all that a record can hold", limits::steps));
  }
  const bool rolling = game_->to_act() == Actor::Chance;
  steps_.push_back(std::make_shared<const Json>(game_->play(action)));
  if (rolling) ++rolls_;
  return *steps_.back();
}

Json DrivenGame::apply(const Json& action) {
  const bool rolling = game_->to_act() == Actor::Chance;
  Json step = take(action);
  if (rolling) dice_were_named_ = true;
  return step;
}

Json DrivenGame::roll(std::optional<std::uint64_t> seed) {
  require_roll();
  Generator dice(seed.value_or(header_->seed), Stream::Dice, rolls_);
  return take(game_->chance_action(dice));
}

void DrivenGame::undo(std::size_t steps) {
  if (steps > steps_.size()) {
    throw BadInput(fmt::format("steps: only {} can be taken back", steps_.size()));
  }
  *this = replayed(steps_.size() - steps);
}

Json DrivenGame::view(Seat seat, std::optional<std::size_t> entries_held) const {
  Json view = game_->board(seat);
  if (seat && seat == side_of(game_->to_act())) view.update(game_->decision());
  view["title"] = game_->title();
  view["step"] = steps_.size() - game_->steps_hidden_from(seat);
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
  return {seed.value_or(header_->seed), Stream::Opponent, steps_.size()};
}

Json DrivenGame::action_of(std::string_view opponent, Generator generator, const session::Effort& effort) const {
  require_decision();
  const session::Thought thought = game_->opponent_thought(opponent, generator);
  return thought ? thought(effort) : game_->opponent_action(opponent, generator);
}

}  // namespace leeward::protocol
