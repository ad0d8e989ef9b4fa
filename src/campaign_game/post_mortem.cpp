#include "campaign_game/post_mortem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "adviser/hindsight.hpp"
#include "background/memo.hpp"
#include "campaign_game/actions.hpp"
#include "campaign_game/decision.hpp"
#include "core/overloaded.hpp"
#include "gazetteer/describe.hpp"
#include "narration/wording.hpp"
#include "text/prose.hpp"

namespace leeward::campaign_game {
namespace {

using namespace campaign;
using adviser::Hindsight;
using adviser::Mistake;

// In the order of adviser::Cause.
constexpr std::array<const char*, adviser::cause_count> cause_keys{"dice", "guess", "french", "british", "fights"};

// Unlike a choice's label, these words have no prompt above them.
std::string deed_in_words(const State& view, const Step& step) {
  const Map& map = view.map();
  const auto named = [&](const Place& place) { return gazetteer::name_of(map, place); };
  return std::visit(
      Overloaded{
          [&](const Plan& plan) {
            return fmt::format("Send {} to land {}", narration::name_of(Leader{plan.commander}, *view.scenario),
                               gazetteer::where(map, map.shore(plan.landing)));
          },
          [&](const Sail& sail) { return "Put to sea, to land " + gazetteer::where(map, map.shore(sail.landing)); },
          [&](const Deploy& deploy) { return "Post a unit " + gazetteer::where(map, deploy.place); },
          [&](const March& march) {
            return march.to == view.force(view.acting).place ? "Stay " + gazetteer::where(map, march.to)
                                                             : "March to " + named(march.to);
          },
          [&](const Foothold& foothold) {
            return foothold.town == no_site ? label_of(view, step) : "A foothold at " + named(map.town(foothold.town));
          },
          [&](const Order& order) {
            return fmt::format("{}, {}", label_of(view, step),
                               narration::position_of(view, view.force(order.force).place));
          },
          [&](const auto& /*plain*/) { return label_of(view, step); },
      },
      step);
}

Json mistakes_json(const Hindsight& hindsight, BySide<bool> people) {
  std::vector<Mistake> all;
  for (const Side side : both_sides) {
    if (!people[side] && people[enemy_of(side)]) continue;
    all.insert(all.end(), hindsight.mistakes(side).begin(), hindsight.mistakes(side).end());
  }
  std::sort(all.begin(), all.end(), [](const Mistake& one, const Mistake& other) {
    return one.cost() != other.cost() ? one.cost() > other.cost() : one.steps_before < other.steps_before;
  });
  Json json = Json::array();
  for (const Mistake& mistake : all) {
    json.push_back({{"side", key_of(side_of(mistake.view.to_act()).value_or(Side::French))},
                    {"step", mistake.steps_before},
                    {"turn", mistake.view.turn},
                    {"chosen", deed_in_words(mistake.view, mistake.chosen.step)},
                    {"better", deed_in_words(mistake.view, mistake.better.step)},
                    {"chance", mistake.chosen.chance},
                    {"better_chance", mistake.better.chance}});
  }
  return json;
}

std::string verdict_on(const Hindsight& hindsight) {
  using adviser::Cause;
  const Side winner = hindsight.state().winner().value_or(Side::British);
  const double sense = winner == Side::French ? 1 : -1;
  const double luck = sense * (hindsight.total(Cause::Dice) + hindsight.total(Cause::Guess));
  const double judgement = sense * (hindsight.total(Cause::French) + hindsight.total(Cause::British));
  const double start = winner == Side::French ? hindsight.start() : 1 - hindsight.start();
  const std::string opening = fmt::format("{} won from a chance of {}", country_of(winner), text::percent(start));
  const std::string_view loser = country_of(enemy_of(winner));
  constexpr double worth_a_word = 0.01;
  if (sense * hindsight.total(Cause::Fights) > std::max({luck, judgement, worth_a_word}))
    return opening + ", and won it on the battlefield.";
  if (std::max(luck, judgement) < worth_a_word) return opening + ", and needed little help.";
  if (judgement > luck) return fmt::format("{}, helped more by {}'s mistakes than by luck.", opening, loser);
  if (judgement >= worth_a_word) return fmt::format("{}, helped more by luck than by {}'s mistakes.", opening, loser);
  if (judgement <= -worth_a_word) return opening + ". Luck made up for her mistakes.";
  return opening + ". Luck did the rest.";
}

void follow_step(Hindsight& hindsight, const Json& step) {
  if (step.is_null()) {
    hindsight.mark_time();
  } else if (step.contains("beach_die")) {
    hindsight.foresee({step.at("beach_die").get<int>()});
  } else if (step.contains("contact")) {
    hindsight.settle(step.at("contact").get<Contact>(), step.at("row").get<std::size_t>());
  } else {
    hindsight.follow(read_action(step, hindsight.state()).step);
  }
}

Json go_over(const Solvable& solvable, const std::vector<Json>& steps, BySide<bool> people) {
  Hindsight hindsight(solvable.solution(), *solvable.scenario);
  Json json{
      {"start", hindsight.start()}, {"steps", Json::array()}, {"turns", Json::array()}, {"totals", Json::array()}};
  int turn = 0;
  for (const Json& step : steps) {
    background::BackRoom::leave_if_closing();
    if (hindsight.state().turn != turn) {
      turn = hindsight.state().turn;
      json["turns"].push_back({{"turn", turn}, {"step", hindsight.moves().size()}});
    }
    follow_step(hindsight, step);
    const adviser::Move& move = hindsight.moves().back();
    json["steps"].push_back({{"chance", move.chance}, {"cause", cause_keys[static_cast<std::size_t>(move.cause)]}});
  }
  for (std::size_t index = 0; index < cause_keys.size(); ++index) {
    const auto cause = static_cast<adviser::Cause>(index);
    if (!solvable.scenario->british_side && (cause == adviser::Cause::Guess || cause == adviser::Cause::British))
      continue;
    const auto moved = [cause](const adviser::Move& move) { return move.cause == cause; };
    if (cause == adviser::Cause::Fights && std::none_of(hindsight.moves().begin(), hindsight.moves().end(), moved))
      continue;
    json["totals"].push_back({{"cause", cause_keys[index]}, {"change", hindsight.total(cause)}});
  }
  json["mistakes"] = mistakes_json(hindsight, people);
  json["verdict"] = verdict_on(hindsight);
  return json;
}

}  // namespace

Json step_to_beach(Die die) { return {{"beach_die", die.face}}; }

Json step_settling(Contact contact, std::size_t row) { return {{"contact", contact}, {"row", row}}; }

Json post_mortem(const Solvable& solvable, const std::vector<Json>& steps, BySide<bool> people) {
  constexpr std::size_t games_kept = 4;
  static background::Memo<Json> accounts("post mortem", games_kept);
  const std::string key = fmt::format("{} {} {} {}", people.french, people.british, Json(steps).dump(), *solvable.key);
  return *accounts.get(key, [solvable, steps, people] { return go_over(solvable, steps, people); });
}

}  // namespace leeward::campaign_game
