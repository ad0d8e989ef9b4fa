// How often each row should come up between steady players, and the thresholds that make it so.
#pragma once

#include <vector>

#include "contact/situation.hpp"
#include "contact/terms.hpp"

namespace leeward::contact {

inline constexpr double chance_on_the_beach = 0.04;

struct Share {
  Clause clause;         // With no threshold yet.
  double at_best = 0;    // The chance of this row or a better one.
  bool certain = false;  // The die can give nothing worse.
};

// The best for France first.
std::vector<Share> shares_of(const Situation& situation);

// How often France must hold the key place for the rows to mean what they say.
struct Window {
  double least = 0;
  double most = 1;
  // How often an attacker must score at all. Against too great odds steady stays at home, and no threshold can help.
  double least_scoring = 0;
};
Window window_of(const std::vector<Share>& shares);

// Each threshold is the one that cuts the battles nearest to its share.
std::vector<Clause> fit_clauses(const std::vector<Share>& shares, std::vector<Standing> battles, bool france_attacks);

}  // namespace leeward::contact
