// A sitting's orders for deployment and movement.
#include <fmt/format.h>

#include <algorithm>

#include "battle_terminal/battle_sitting.hpp"
#include "core/bad_input.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"

namespace leeward::battle_terminal {
namespace {

bool came_off(const Json& moves, const Scene& scene) {
  return std::all_of(moves.begin(), moves.end(), [&](const Json& move) {
    return scene.piece(move.at("piece")).json->at("stance") == move.at("stance");
  });
}

}  // namespace

bool BattleSitting::move(const std::string& answer) {
  const std::string word = text::fold(answer);
  if (word == "done" || word == "end" || word == "pass") return acted({{"do", "done"}});
  if (word == "auto") return move_as_steady_would();
  Phrase phrase(answer);
  if (phrase.done()) throw BadInput(R"(give an order, or type "done" to end the phase, or "help")");
  return take_standing_order(phrase) || give_move_order(phrase);
}

bool BattleSitting::move_as_steady_would() {
  for (const std::string now = moment_of(view()); moment_of(view()) == now; catch_up()) {
    terminal::Console::leave_if_interrupted();
    Generator whim(session().record().seed, Stream::Opponent, session().record().steps.size());
    const Json action = session().game().opponent_action("steady", whim);
    act(action);
    if (action.at("do") == "done") break;
  }
  return true;
}

bool BattleSitting::give_move_order(Phrase& phrase) {
  const Scene before = scene();
  std::vector<std::pair<Thing::Sort, int>> movers;
  for (const Thing* mover : read_movers(phrase, before)) movers.emplace_back(mover->sort, mover->id);
  const MoveOrder order = read_move_order(phrase, before);
  const std::string now = moment_of(view());
  for (const auto& [sort, id] : movers) {
    if (moment_of(view()) != now) {
      console().say("The rest of that order must wait for the dice: give it again.\n");
      break;
    }
    const Scene present = scene();
    make_move(order, present.find(sort, id), present, movers.size() > 1);
  }
  return true;
}

void BattleSitting::make_move(const MoveOrder& order, const Thing& mover, const Scene& present, bool one_of_several) {
  const std::string whose = one_of_several ? mover.name + ": " : "";
  Json fitted;
  try {
    fitted = session().game().locate(fit_request(order, mover, present));
  } catch (const BadInput& error) {
    fitted = {{"action", nullptr}, {"limit", text::as_sentence(error.what())}};
  }
  const std::string limit = words(fitted, "limit");
  if (fitted.at("action").is_null()) {
    console().say(whose + (limit.empty() ? "It stands like that already." : limit) + "\n");
    return;
  }
  act(fitted.at("action"));
  catch_up();
  // Rough ground may have stopped it short of where these would hold.
  if (!came_off(fitted.at("moves"), scene())) return;
  if (!limit.empty()) console().say(fmt::format("  {}\n", limit));
  for (const Json& note : fitted.at("notes")) console().say(fmt::format("  {}\n", words(note, "text")));
}

}  // namespace leeward::battle_terminal
