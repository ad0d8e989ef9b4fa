// Whole battles between computer players, with no record or chronicle: what they cost, and who wins them.
#include <benchmark/benchmark.h>

#include "battle_ai/playout.hpp"
#include "battle_scenario/setup.hpp"
#include "side_by_side.hpp"

namespace {

using namespace leeward;

constexpr battle_ai::Player steady = battle_ai::play_steadily;
constexpr battle_ai::Player at_random = battle_ai::play_at_random;

// Seeds run from 0, so the share that France wins is the same on every machine.
void battles(benchmark::State& timer, const char* name, battle_ai::Player french, battle_ai::Player british) {
  const battle::Scenario scenario = battle_scenario::compile_request({{"scenario", name}});
  std::uint64_t seed = 0;
  double wins = 0;
  while (timer.KeepRunning()) {
    if (battle_ai::play_out(battle::State(scenario), {french, british}, seed++).winner() == Side::French) ++wins;
  }
  timer.counters["france_wins"] = benchmark::Counter(100 * wins, benchmark::Counter::kAvgIterations);
}

// The mean over all the bounds of a battle, each with both sides' decisions. Deployment is no part of a bound.
void one_bound(benchmark::State& timer) {
  const battle::Scenario ampton = battle_scenario::compile_request({{"scenario", "ampton"}});
  const battle::Scenario scenario = bench::side_by_side(ampton, static_cast<int>(timer.range(0)));
  battle::State deployed(scenario);
  battle_ai::play_until(
      deployed, {steady, steady}, 0, [](const battle::State&, const battle::Step&) {},
      [](const battle::State& state) { return state.bound == 1; });
  std::uint64_t seed = 0;
  while (timer.KeepRunningBatch(scenario.bounds)) {
    benchmark::DoNotOptimize(battle_ai::play_out(deployed, {steady, steady}, seed++));
  }
  timer.counters["pieces"] = scenario.piece_count();
}

void a_thousand(benchmark::internal::Benchmark* games) { games->Iterations(1000)->Unit(benchmark::kMillisecond); }

}  // namespace

BENCHMARK(one_bound)->ArgName("amptons")->Arg(1)->Arg(10)->MinTime(2)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(battles, ampton_steady_steady, "ampton", steady, steady)->Apply(a_thousand);
BENCHMARK_CAPTURE(battles, ampton_steady_random, "ampton", steady, at_random)->Apply(a_thousand);
BENCHMARK_CAPTURE(battles, ampton_random_steady, "ampton", at_random, steady)->Apply(a_thousand);
BENCHMARK_CAPTURE(battles, crossroads_steady_steady, "crossroads", steady, steady)->Apply(a_thousand);
BENCHMARK_CAPTURE(battles, simgrad_steady_steady, "simgrad", steady, steady)->Apply(a_thousand);
