// Who may play in a tournament or a simulation.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace leeward::tournament {

// For a battle's `best`, where a clock would make the counts depend on the machine.
inline constexpr int usual_playouts = 32;

struct Entrant {
  std::string name;        // As reports give it: "best:400".
  std::string opponent{};  // A built-in one,
  int playouts = 0;        // with its budget if it takes one;
  std::string command{};   // or else a program that speaks the protocol of docs/bots.md.

  bool is_outsider() const { return !command.empty(); }
};

std::vector<std::string> opponent_names(bool battle);

// "steady", "best" or "best:400". These throw BadInput, and `what` says what the name was meant for.
Entrant read_entrant(std::string_view what, std::string_view typed, const std::vector<std::string>& known, bool battle,
                     int playouts_if_none_given);
// "NAME=COMMAND"
Entrant read_outsider(std::string_view typed);

}  // namespace leeward::tournament
