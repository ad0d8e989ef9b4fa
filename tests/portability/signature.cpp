// Plays a fixed set of seeded games and prints one number for all their records and stories. The native and the
// WebAssembly builds must both print the number in tests/CMakeLists.txt, so no change of behaviour is an accident.
#include <fmt/format.h>

#include "games/games.hpp"
#include "session/record_file.hpp"
#include "session/story.hpp"

namespace {

std::string played(const leeward::Json& request, std::uint64_t seed) {
  using namespace leeward;
  session::Session game = games::new_game(request, seed);
  while (!game.game().winner()) game.act({{"do", "roll"}}, true);
  const std::string record = session::write_record(game.record());
  return record + session::story_as_text(games::open_record_file(record, "the record").story());
}

}  // namespace

int main() try {
  std::uint64_t signature = 0;
  std::uint64_t seed = 0;
  const auto play = [&](const char* scenario, const char* rules) {
    for (const char* player : {"steady", "random"}) {
      const leeward::Json request{{"scenario", scenario}, {"rules", rules}, {"french", player}, {"british", player}};
      for (const char byte : played(request, ++seed))
        signature = signature * 1099511628211U + static_cast<unsigned char>(byte);
    }
  };
  for (const char* scenario : {"invasion", "Killala", "TÉXEL"}) {
    for (const char* rules : {"standard", "hard"}) play(scenario, rules);
  }
  for (const char* scenario : {"ampton", "simgrad", "crossroads"}) play(scenario, "standard");
  fmt::print("signature {:016x}\n", signature);
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
