#include "campaign/contact.hpp"

#include <algorithm>

#include "campaign/ashore.hpp"
#include "campaign/blockade.hpp"
#include "campaign/landing.hpp"
#include "campaign/sequence.hpp"

namespace leeward::campaign {
namespace {

constexpr Roll roll_at(Contact contact) {
  constexpr std::array rolls{Roll::Stopped, Roll::Reception, Roll::Skirmish, Roll::Defend, Roll::Attack};
  return rolls[static_cast<std::size_t>(contact)];
}

// A force that is saved moves inland with no support.
void resolve_beach(State& state, const Row& row, Report report) {
  if (row.result == Result::Captured) {
    resolve_reception(state, row, report);
  } else {
    move_inland(state, state.force(state.acting), report);
    proceed(state, report);
  }
}

}  // namespace

std::optional<Contact> contact_due(const State& state) {
  if (state.stage != Stage::Roll) return std::nullopt;
  for (const Contact contact : {Contact::Sea, Contact::Skirmish, Contact::Defence, Contact::Attack}) {
    if (state.roll == roll_at(contact)) return contact;
  }
  return std::nullopt;
}

bool leads_to_beach(const State& state, Die die) {
  return state.stage == Stage::Roll && state.roll == roll_at(Contact::Beach) &&
         state.pending_roll().row(die.face, state.rules()).result == Result::Captured;
}

std::vector<Row> rows_of(Contact contact, const Rules& rules) {
  if (contact == Contact::Beach) return {{.result = Result::EnemyDispersed}, {.result = Result::Captured}};
  const Table& table = rules.table(roll_at(contact));
  std::vector<Row> rows(table.rbegin(), table.rend());
  rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
  return rows;
}

void settle(State& state, Contact contact, std::size_t row, Report report) {
  const Row outcome = rows_of(contact, state.rules()).at(row);
  switch (contact) {
    case Contact::Sea: resolve_stopped(state, outcome, report); break;
    case Contact::Beach: resolve_beach(state, outcome, report); break;
    case Contact::Skirmish: resolve_skirmish(state, outcome, report); break;
    case Contact::Defence: resolve_defence(state, outcome, report); break;
    case Contact::Attack: resolve_attack(state, outcome, report); break;
  }
}

}  // namespace leeward::campaign
