#include "solver/ceiling.hpp"

namespace leeward::solver {

Ceiling ceiling_of(const Scenario& /*scenario*/, const Shores& /*shores*/) { return {}; }

}  // namespace leeward::solver
