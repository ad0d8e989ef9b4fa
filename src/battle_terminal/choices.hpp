// The decisions that are made from a numbered list: charges, routes, who takes the ground, and a real card.
#pragma once

#include "battle_terminal/phrase.hpp"

namespace leeward::battle_terminal {

// NOLINTNEXTLINE(bugprone-exception-escape): a null Json is built without throwing.
struct Choice {
  std::string label;
  std::string detail;
  Json action;
  bool suggested = false;
};
using Choices = std::vector<Choice>;

// For the scene's decision.
Choices choices_in(const Scene& scene);
std::string choices_as_text(const Choices& choices);
// How each fighter's dice are reckoned, in every charge that can be made.
std::string sums_as_text(const Scene& scene);

// By its number, or by words that only its label has. Throws BadInput.
const Choice& chosen(const Choices& choices, const std::string& answer);
// Several numbers, or "7th and 11th charge Simgrad". Throws BadInput.
Json chosen_charges(const Choices& choices, Phrase& phrase, const Scene& scene);

}  // namespace leeward::battle_terminal
