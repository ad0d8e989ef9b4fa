// What a simulated campaign costs, as ratios within one run, so that the figures carry from one machine to another.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <ctime>

#include "allocations.hpp"
#include "battle_scenario/setup.hpp"
#include "scenario/setup.hpp"
#include "simulation/matches.hpp"

namespace leeward::bench {
namespace {

template <typename Work>
double seconds_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The processor's time, which other programs on the machine disturb less.
template <typename Work>
double cpu_seconds_for(const Work& work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double median_of(std::vector<double> figures) {
  std::sort(figures.begin(), figures.end());
  return figures[figures.size() / 2];
}

// pcg32 with Lemire's method, and nothing done with the result.
double seconds_for_a_die() {
  constexpr int rolls = 500'000;
  Generator dice(1, Stream::Dice, 0);
  const auto roll_all = [&] {
    for (int roll = 0; roll < rolls; ++roll) {
      const std::uint32_t face = dice.below(6);
      asm volatile("" : : "r"(face));
    }
  };
  return cpu_seconds_for(roll_all) / rolls;
}

// Whole games on fresh dice, with the dice and both players' choices, after `warm_up` games for the players to learn
// from. Dice and games are timed by turns, so that a change in the machine's speed touches both alike.
void step_in_dice(benchmark::State& timer, const char* rules, const char* french, const char* british, int warm_up) {
  const campaign::Scenario scenario =
      scenario::compile_request({{"rules", rules}}, british != std::string_view("none"));
  const simulation::Match match = simulation::named_campaign_match(scenario, {french, british}, 1);
  std::uint64_t game = 0;
  std::uint64_t allocations = 0;
  const auto play = [&](int games, simulation::Tally& tally) {
    const std::uint64_t before = allocations_on_this_thread();
    for (int played = 0; played < games; ++played) match(game++, tally);
    allocations += allocations_on_this_thread() - before;
  };
  simulation::Tally unused;
  play(warm_up, unused);

  std::vector<double> steps;
  std::vector<double> ratios;
  while (timer.KeepRunning()) {
    const double die = seconds_for_a_die();
    simulation::Tally tally;
    const double games = cpu_seconds_for([&] { play(1000, tally); });
    steps.push_back(games / static_cast<double>(tally.steps));
    ratios.push_back(steps.back() / die);
  }
  timer.counters["dice_a_step"] = median_of(ratios);
  timer.counters["ns_a_step"] = median_of(steps) * 1e9;
  timer.counters["allocations"] = static_cast<double>(allocations);
}

// From a standing start, as the command would run it.
void two_threads(benchmark::State& timer, const simulation::Match& match, std::uint64_t games) {
  std::vector<double> ratios;
  while (timer.KeepRunning()) {
    const double one = seconds_for([&] { simulation::run(match, {0, games}, 1); });
    ratios.push_back(one / seconds_for([&] { simulation::run(match, {0, games}, 2); }));
  }
  timer.counters["speed_up"] = median_of(ratios);
}

void campaigns_on_two_threads(benchmark::State& timer) {
  const campaign::Scenario scenario = scenario::compile_request(Json::object());
  two_threads(timer, simulation::named_campaign_match(scenario, {"steady", "none"}, 1), 1'000'000);
}

void battles_on_two_threads(benchmark::State& timer) {
  const battle::Scenario scenario = battle_scenario::compile_request({{"scenario", "ampton"}});
  two_threads(timer, simulation::named_battle_match(scenario, {"steady", "steady"}, 1), 200);
}

void many_rounds(benchmark::internal::Benchmark* rounds) { rounds->Iterations(101)->Unit(benchmark::kMillisecond); }
void few_rounds(benchmark::internal::Benchmark* rounds) { rounds->Iterations(5)->Unit(benchmark::kMillisecond); }

}  // namespace

BENCHMARK_CAPTURE(step_in_dice, steady, "standard", "steady", "none", 100'000)->Apply(many_rounds);
BENCHMARK_CAPTURE(step_in_dice, steady_hard, "hard", "steady", "none", 100'000)->Apply(many_rounds);
BENCHMARK_CAPTURE(step_in_dice, steady_steady, "standard", "steady", "steady", 100'000)->Apply(many_rounds);
BENCHMARK_CAPTURE(step_in_dice, best, "standard", "best", "none", 10'000)->Apply(many_rounds);
BENCHMARK_CAPTURE(step_in_dice, best_best, "contest", "best", "best", 1'000)->Apply(few_rounds);
BENCHMARK_CAPTURE(step_in_dice, random, "standard", "random", "none", 0)->Apply(few_rounds);
BENCHMARK(campaigns_on_two_threads)->Apply(few_rounds);
BENCHMARK(battles_on_two_threads)->Apply(few_rounds);

}  // namespace leeward::bench
