#include "battle_game/commander.hpp"

#include "battle_game/secrets.hpp"
#include "text/names.hpp"

namespace leeward::battle_game {
namespace {

bool spends_game_budget(const battle_search::Strength& strength) { return strength.budget.time.count() > 0; }

}  // namespace

std::vector<OpponentCard> opponents() {
  std::vector<OpponentCard> cards;
  for (const battle_ai::Opponent& plain : battle_ai::opponents)
    cards.insert(cards.begin(), {plain.name, plain.summary});
  for (const battle_search::Strength& strength : battle_search::strengths) {
    cards.push_back({strength.name, strength.summary, spends_game_budget(strength)});
  }
  return cards;
}

battle_search::Budget search_budget(const session::Effort& effort) {
  return {.time = std::chrono::milliseconds(effort.budget.milliseconds),
          .playouts = effort.budget.playouts,
          .threads = static_cast<int>(effort.threads),
          .interrupt = effort.hurry};
}

Commander::Commander(std::string_view name) {
  static const std::vector<std::string> names = text::names_of(opponents());
  const std::string& known = names[text::index_of("opponent", name, names)];
  for (const battle_ai::Opponent& plain : battle_ai::opponents) {
    if (plain.name == known) plain_ = &plain;
  }
  for (const battle_search::Strength& strength : battle_search::strengths) {
    if (strength.name == known) strength_ = &strength;
  }
}

// To be seen thinking over a secret would tell the enemy that there is one.
bool Commander::takes_thought(const battle::State& view) const {
  if (strength_ == nullptr || next_step_secret_of(view)) return false;
  return (spends_game_budget(*strength_) || strength_->budget.playouts > 0) && battle_search::takes_thought(view);
}

battle_ai::Orders Commander::orders(const battle::State& view, Generator& generator,
                                    const session::Effort& effort) const {
  if (plain_ != nullptr) return plain_->choose(view, generator);
  battle_search::Budget budget = search_budget(effort);
  if (!spends_game_budget(*strength_) || next_step_secret_of(view)) {
    budget.time = {};
    budget.playouts = next_step_secret_of(view) ? 0 : strength_->budget.playouts;
  }
  return battle_search::choose(view, generator, budget);
}

}  // namespace leeward::battle_game
