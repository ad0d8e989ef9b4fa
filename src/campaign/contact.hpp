// Optional rule 3: where the French meet the enemy, a battle may settle it in place of the die.
// The state knows nothing of this rule, so whatever does not ask for it plays every contact as its die.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "campaign/state.hpp"

namespace leeward::campaign {

enum class Contact : std::uint8_t { Sea, Beach, Skirmish, Defence, Attack };

inline constexpr std::array<std::string_view, 5> contact_keys{"sea", "beach", "skirmish", "defence", "attack"};
constexpr std::string_view key_of(Contact contact) { return contact_keys[static_cast<std::size_t>(contact)]; }

// The beach has no roll of its own. These are its rows.
inline constexpr std::size_t saved_on_beach = 0;
inline constexpr std::size_t captured_on_beach = 1;

// The contact whose roll is due.
std::optional<Contact> contact_due(const State& state);
// Whether this die ends a reception in capture. The force may fight first, so the die is then not applied.
bool leads_to_beach(const State& state, Die die);

// The ways in which it can end, whatever the modifiers: the highest scores first, with like rows joined.
std::vector<Row> rows_of(Contact contact, const Rules& rules);

// Applies one of those rows, as if the die had given it. On the beach the state still waits for the reception's die.
void settle(State& state, Contact contact, std::size_t row, Report report);

}  // namespace leeward::campaign
