#include "tournament/ground.hpp"

#include <fmt/format.h>

#include "battle_ai/invented.hpp"
#include "battle_scenario/setup.hpp"
#include "core/bad_input.hpp"
#include "games/which_game.hpp"
#include "scenario/setup.hpp"

namespace leeward::tournament {

Ground ground_of(const Json& request) {
  Ground ground;
  if (games::game_asked_for(request) == games::Game::Battle) {
    ground.battles.push_back(battle_scenario::compile_request(request));
    ground.title = ground.battles.front().title;
  } else {
    ground.campaign = std::make_shared<const campaign::Scenario>(scenario::compile_request(request, true));
    ground.title = ground.campaign->title;
  }
  return ground;
}

Ground invented_ground(const Json& request, std::uint64_t first_seed, std::uint64_t last_seed) {
  if (last_seed - first_seed >= Ground::most_invented) {
    throw BadInput(fmt::format("no more than {} battles can be invented at once", Ground::most_invented));
  }
  Json of_model = request;
  of_model["scenario"] = "ampton";
  const Ground model = ground_of(of_model);
  Ground ground{.title = first_seed == last_seed ? fmt::format("Invented battle {}", first_seed)
                                                 : fmt::format("Invented battles {} to {}", first_seed, last_seed),
                .first_seed = first_seed};
  for (std::uint64_t seed = first_seed; seed <= last_seed; ++seed) {
    ground.battles.push_back(battle_ai::invented_battle(model.battles.front(), seed));
  }
  return ground;
}

}  // namespace leeward::tournament
