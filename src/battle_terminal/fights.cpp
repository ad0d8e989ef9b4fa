#include "battle_terminal/fights.hpp"

#include <fmt/format.h>

#include "battle_terminal/fight_sitting.hpp"
#include "battle_terminal/map.hpp"
#include "battle_terminal/reports.hpp"
#include "battle_terminal/stakes.hpp"
#include "terminal/campaign_sitting.hpp"
#include "terminal/menu.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"

namespace leeward::battle_terminal {
namespace {

constexpr std::string_view help_at_a_contact =
    "  map     the table that the battle would be fought on\n"
    "  terms   its forces and terms\n"
    "  export  write it as a scenario; also export FILE\n"
    "  fight NAME, computer NAME   choose the opponent who plays Britain\n";

class SittingWithFights final : public terminal::CampaignSitting {
 public:
  SittingWithFights(store::SavedGames& games, const std::string& id, terminal::Console& console,
                    const terminal::PlayOptions& options)
      : CampaignSitting(games, id, console, options),
        fight_it_out_([&games, id, &console, options] { play_fight(games, id, console, options); }) {}

 private:
  bool at_contact() const { return view().contains("contact") && !view().at("contact").is_null(); }
  bool has_battle() const { return at_contact() && !view().at("contact").at("battle").is_null(); }

  bool sit_elsewhere() override {
    fight_it_out_();
    return true;
  }

  std::string help() const override {
    return CampaignSitting::help() + std::string(has_battle() ? help_at_a_contact : "");
  }

  bool obey(const std::string& answer) override {
    if (!has_battle()) return false;
    const Json& contact = view().at("contact");
    const std::string word = text::fold(answer);
    if (word == "map" || word == "table") {
      const Scene scene(contact.at("battle"), contact.at("battle").at("table"));
      console().say(map_as_text(scene) + key_as_text(scene));
    } else if (word == "terms") {
      console().say(offer_as_text(contact));
    } else if (const std::optional<std::string> path = words_after("export", answer)) {
      console().say(export_battle(session().game(), *path));
    } else {
      return false;
    }
    return true;
  }

  void decide() override {
    if (!at_contact()) {
      CampaignSitting::decide();
      return;
    }
    const Json& contact = view().at("contact");
    const terminal::Menu menu(view());
    const std::string no_battle = words(contact, "no_battle");
    if (has_battle()) console().say("\n" + offer_as_text(contact));
    console().say(
        fmt::format("\n{}{}\n{}", no_battle.empty() ? "" : no_battle + " ", words(view(), "prompt"), menu.text()));
    if (has_battle()) {
      console().say(fmt::format("      Or type map, export, or fight and one of {}.\n",
                                text::listed(opponents_named(contact), "or")));
    }
    ask("> ", [&](const std::string& answer) {
      std::optional<Json> action = battle_asked_for(answer);
      if (!action) action = menu.action_for(answer, console(), session().game());
      if (action) act(*action);
      return action.has_value();
    });
  }

  static std::vector<std::string> opponents_named(const Json& contact) {
    std::vector<std::string> names;
    for (const Json& opponent : contact.at("opponents")) names.push_back(words(opponent, "name"));
    return names;
  }

  static std::optional<Json> battle_asked_for(const std::string& answer) {
    const std::optional<std::string> here = words_after("fight", answer);
    const std::optional<std::string> opponent = here ? here : words_after("computer", answer);
    if (!opponent || text::same_name(*opponent, "it here")) return std::nullopt;
    Json action{{"do", here ? "fight" : "computer_fights"}};
    if (!opponent->empty()) action["opponent"] = *opponent;
    return std::optional<Json>(std::in_place, std::move(action));
  }

  std::function<void()> fight_it_out_;
};

}  // namespace

void play_campaign(store::SavedGames& games, const std::string& id, terminal::Console& console,
                   const terminal::PlayOptions& options) {
  SittingWithFights(games, id, console, options).run();
}

}  // namespace leeward::battle_terminal
