// All that a Solution holds.
#pragma once

#include <memory>

#include "solver/duel.hpp"

namespace leeward::solver {

struct Tables {
  explicit Tables(Scenario solved);
  Tables(const Tables&) = delete;
  Tables& operator=(const Tables&) = delete;
  ~Tables() = default;

  Scenario scenario;
  Prospects prospects;
  Shores shores;
  std::unique_ptr<const Strategy> strategy;  // With no British side.
  std::unique_ptr<const Duel> duel;          // With one.
};

campaign::Step french_step(const Tables& tables, const State& view, Generator& generator);
campaign::Step british_step(const Tables& tables, const State& view, Generator& generator);
Place best_march(const Prospects& prospects, const State& state);

// A force that has made this many rolls in a turn among British zones is going round in circles.
inline constexpr int weary_rolls = 200;

}  // namespace leeward::solver
