#include "tournament/umpire.hpp"

#include "battle_game/battle_game.hpp"
#include "campaign_game/campaign_game.hpp"
#include "simulation/matches.hpp"
#include "tournament/battle_match.hpp"

namespace leeward::tournament {
namespace {

constexpr std::uint64_t more_than_any_pair = std::uint64_t{1} << 24U;
static_assert(Tournament::most_games < more_than_any_pair);

}  // namespace

Umpire::Umpire(const Tournament& tournament) : tournament_(&tournament) {
  const std::vector<Entrant>& entrants = tournament.entrants;
  for (std::size_t ground = 0; ground < tournament.grounds.size(); ++ground) {
    if (tournament.grounds[ground].is_battle()) continue;
    const campaign::Scenario& scenario = *tournament.grounds[ground].campaign;
    campaigns_[ground] = campaign_game::start(scenario);
    for (std::size_t french = 0; french < entrants.size(); ++french) {
      for (std::size_t british = 0; british < entrants.size(); ++british) {
        if (french == british || entrants[french].is_outsider() || entrants[british].is_outsider()) continue;
        campaign_matches_[{ground, french, british}] = simulation::named_campaign_match(
            scenario, {entrants[french].opponent, entrants[british].opponent}, tournament.seed);
      }
    }
  }
}

Side Umpire::winner_of(const Fixture& fixture) {
  const Ground& ground = tournament_->grounds[fixture.ground];
  const BySide<Entrant> players{tournament_->entrants[fixture.entrants.french],
                                tournament_->entrants[fixture.entrants.british]};
  // It leaves out who plays, so both games of a pair have the same dice.
  const std::uint64_t number = (ground.first_seed + fixture.scenario) * more_than_any_pair + fixture.pair;
  if (players.french.is_outsider() || players.british.is_outsider()) return winner_with_outsiders(fixture, number);

  simulation::Tally tally;
  if (ground.is_battle()) {
    battle_match(ground.battles[fixture.scenario], players, tournament_->seed)(number, tally);
  } else {
    campaign_matches_.at({fixture.ground, fixture.entrants.french, fixture.entrants.british})(number, tally);
  }
  return tally.wins.french > 0 ? Side::French : Side::British;
}

Outsider& Umpire::outsider(std::size_t entrant) {
  std::shared_ptr<Outsider>& running = outsiders_[entrant];
  if (!running) running = std::make_shared<Outsider>(tournament_->entrants[entrant], tournament_->patience);
  return *running;
}

Side Umpire::winner_with_outsiders(const Fixture& fixture, std::uint64_t number) {
  const Ground& ground = tournament_->grounds[fixture.ground];
  session::Record record;
  record.game = ground.is_battle() ? "battle" : "campaign";
  Generator seeds(tournament_->seed, Stream::Dice, number);
  for (int half = 0; half < 2; ++half) record.seed = (record.seed << 32U) | seeds.below(UINT32_MAX);
  protocol::DrivenGame game(std::move(record), ground.is_battle() ? battle_game::start(ground.battles[fixture.scenario])
                                                                  : campaigns_.at(fixture.ground)->restarted());

  const auto entrant = [&](Side side) -> const Entrant& { return tournament_->entrants[fixture.entrants[side]]; };
  for (const Side side : both_sides) {
    if (entrant(side).is_outsider()) outsider(fixture.entrants[side]).sit_down(game, side);
  }
  while (game.game().to_act() != Actor::Nobody) {
    const std::optional<Side> side = side_of(game.game().to_act());
    if (!side) {
      game.roll();
    } else if (entrant(*side).is_outsider()) {
      outsider(fixture.entrants[*side]).decide(game);
    } else {
      game.apply(
          game.action_of(entrant(*side).opponent, game.whim(), {.budget = {.playouts = entrant(*side).playouts}}));
    }
  }
  const Side winner = game.game().winner().value_or(Side::British);
  for (const Side side : both_sides) {
    if (entrant(side).is_outsider()) outsider(fixture.entrants[side]).stand_up(winner);
  }
  return winner;
}

}  // namespace leeward::tournament
