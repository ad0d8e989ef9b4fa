// The battle's searching opponent. docs/battle-opponents.md tells how it thinks.
// It is given the view of the side that is to act, and keeps nothing between calls. Any thread may call it.
#pragma once

#include "battle_ai/opponents.hpp"
#include "battle_search/budget.hpp"
#include "battle_search/reason.hpp"

namespace leeward::battle_search {

using battle_ai::Orders;

Orders choose(const battle::State& view, Generator& generator, const Budget& budget);

// Whether `choose` would spend its budget on this decision. If not, it answers at once.
bool takes_thought(const battle::State& view);

struct Hint {
  Orders orders;
  Reason reason;
  int playouts = 0;  // That it rests on.
};

// What it would do in the place of the side that is to act, even with some of that side's pieces already moved.
Hint hint(const battle::State& view, Generator& generator, const Budget& budget);

}  // namespace leeward::battle_search
