// Takes a shared game on from one person's decision to the next, and counts the change for those who can see it.
#pragma once

#include <array>
#include <functional>

#include "company/company.hpp"

namespace leeward::company {

// Rolls the dice, and takes every step that needs no person and no long thought.
void go_on(Minutes& minutes, session::Session& session, bool quick);

constexpr std::size_t index_of(Seat audience) { return audience ? static_cast<std::size_t>(*audience) : 2; }

struct Deed {
  Seat known_to = onlooker;  // The side that sees it even if it takes no step. None for everybody.
  bool quick = false;
  bool goes_on = true;
};

// Nothing is counted if `make` throws, and it must then have changed nothing.
Change carry_through(Minutes& minutes, session::Session& session, Deed deed, const std::function<void()>& make);

// Throws Stale if what this chair would be deciding has changed since that revision.
void insist_on_fresh(const Minutes& minutes, ChairIndex chair, Revision revision);

}  // namespace leeward::company
