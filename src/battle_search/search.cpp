#include "battle_search/search.hpp"

namespace leeward::battle_search {

Orders choose(const battle::State& view, Generator& generator, const Budget& budget) {
  return hint(view, generator, budget).orders;
}

bool takes_thought(const battle::State& view) {
  using battle::Stage;
  return view.stage == Stage::ChooseRoute || view.stage == Stage::Deploy || view.stage == Stage::Move;
}

Hint hint(const battle::State& view, Generator& generator, const Budget& /*budget*/) {
  return {battle_ai::play_steadily(view, generator), {.outlook = 0.5}};
}

}  // namespace leeward::battle_search
