#include "battle_terminal/fight_sitting.hpp"

#include <fmt/format.h>

#include "battle_terminal/battle_sitting.hpp"
#include "battle_terminal/stakes.hpp"
#include "text/names.hpp"

namespace leeward::battle_terminal {
namespace {

constexpr std::string_view help_in_a_fight =
    "  terms   what each outcome means for the campaign, and how France stands\n"
    "  export  write this battle as a scenario; also export FILE\n"
    "  hand over   the computer fights the rest; also hand over to best\n";

class FightSitting final : public BattleSitting {
 public:
  using BattleSitting::BattleSitting;

 private:
  std::string help() const override { return BattleSitting::help() + std::string(help_in_a_fight); }

  // What the computer fights by itself is told only by its result.
  bool is_worth_telling(const Json& view) const override {
    const Json& players = view.at("fight").at("players");
    return players.at("french") == session::human || players.at("british") == session::human;
  }

  bool obey(const std::string& answer) override {
    const std::optional<std::string> path = words_after("export", answer);
    if (!path && text::fold(answer) != "terms") return BattleSitting::obey(answer);
    console().say(path ? export_battle(session().game(), *path) : terms_as_text(view().at("fight")));
    return true;
  }

  std::optional<Json> action_called(const std::string& answer) override {
    const std::optional<std::string> heir = words_after("hand over", answer);
    if (!heir) return BattleSitting::action_called(answer);
    Json action{{"do", "hand_over"}};
    if (!heir->empty()) action["to"] = words_after("to", *heir).value_or(*heir);
    return std::optional<Json>(std::in_place, std::move(action));
  }

  void decide() override {
    if (view().at("fight").at("aftermath").is_null()) {
      BattleSitting::decide();
      return;
    }
    console().say(aftermath_as_text(view().at("fight")));
    ask("Enter to go on with the campaign: ", [&](const std::string& /*answer*/) {
      act_and_stop({{"do", "carry_on"}});
      return true;
    });
  }
};

}  // namespace

void play_fight(store::SavedGames& games, const std::string& id, terminal::Console& console,
                const terminal::PlayOptions& options) {
  const Json view = games.open(id).session.view();
  if (!view.contains("fight")) return;
  console.say(fmt::format("\n== {} ==\n", words(view.at("fight"), "title")));
  FightSitting(games, id, console, options, view.at("fight").at("table")).sit();
}

}  // namespace leeward::battle_terminal
