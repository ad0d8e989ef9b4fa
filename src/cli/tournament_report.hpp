// What `tournament` found, as text, JSON or CSV.
#pragma once

#include "tournament/tournament.hpp"

namespace leeward::cli {

void print_as_text(const tournament::Tournament& held, const tournament::Results& results);
void print_as_json(const tournament::Tournament& held, const tournament::Results& results);
void print_as_csv(const tournament::Tournament& held, const tournament::Results& results);

}  // namespace leeward::cli
