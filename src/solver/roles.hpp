// One turn's weights for a single force, in each role that the upper bound can give it.
#pragma once

#include <deque>

#include "solver/fees.hpp"

namespace leeward::solver {

class Roles {
 public:
  // `next_turn` is null on the last turn. `unaided` is a force on a mainland with no fees, ships or turns to come.
  Roles(const Relaxation& rules, Scope scope, bool blockade_may_lift, const Fees& fees, const Roles* next_turn,
        const Hope& unaided);

  // While France may hold a port on a mainland.
  const Hope& holder() const { return tables_[0]; }
  // The same, if it may have held one of the best since an earlier turn.
  const Hope& tenant() const { return tables_[1]; }
  // While it holds none, any force but the vanguard.
  const Hope& follower() const { return tables_[2]; }
  // While it holds none, the first force on a mainland. It is given nothing that another may or may not have won.
  const Hope& vanguard(std::size_t struck) const { return tables_[tables_.size() - 1 - struck]; }

 private:
  std::deque<Hope> tables_;
};

}  // namespace leeward::solver
