// A contact that the campaign has come to, and the words for it.
#pragma once

#include <optional>
#include <string>

#include "campaign/contact.hpp"
#include "contact/situation.hpp"
#include "document/json.hpp"

namespace leeward::contact_game {

struct Encounter {
  campaign::Contact kind = campaign::Contact::Attack;
  campaign::State state;  // Waiting for the roll.

  bool at_sea() const { return kind == campaign::Contact::Sea; }
  bool on_beach() const { return kind == campaign::Contact::Beach; }
  std::size_t row_count() const { return campaign::rows_of(kind, state.rules()).size(); }
  campaign::State after(std::size_t row) const;

  // Each row's result, effect, tone and chance, with no terms. They name no general whose voyage is a secret.
  Json rows() const;
  // These three are for a contact ashore.
  contact::Situation situation() const;
  std::string subject() const;
  geo::Point place() const { return state.force(state.acting).place.at; }

  friend bool operator==(const Encounter&, const Encounter&) = default;
};

}  // namespace leeward::contact_game
