// The battle for one contact: its scenario and its terms.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "contact/terms.hpp"
#include "contact_game/encounter.hpp"

namespace leeward::contact_game {

// NOLINTNEXTLINE(bugprone-exception-escape): a null Json is built without throwing.
class Battlefield {
 public:
  // From what `stored` gave. Throws BadInput unless it is a battle whose terms fit this contact.
  Battlefield(Json stored, const Encounter& encounter);
  // Slow, since the terms are set by playing the battle many times.
  static Battlefield draw_up(const Encounter& encounter, std::uint64_t variety);

  // All that a record needs, so that it does not rest on how battles are drawn up.
  const Json& stored() const { return stored_; }
  const battle::Scenario& scenario() const { return scenario_; }
  const contact::Terms& terms() const { return terms_; }
  // The contact's rows, each with its terms.
  const Json& rows() const { return rows_; }
  std::size_t row_of(const contact::Standing& standing) const { return contact::row_of(stakes_, standing.score); }

  Json preview() const;
  Json exported() const;

 private:
  Json stored_;
  std::vector<contact::Stake> stakes_;
  battle::Scenario scenario_;
  contact::Terms terms_;
  Json rows_;
};

}  // namespace leeward::contact_game
