#include "battle_terminal/play.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "battle_terminal/choices.hpp"
#include "battle_terminal/enquiries.hpp"
#include "battle_terminal/help.hpp"
#include "battle_terminal/hint.hpp"
#include "battle_terminal/move_order.hpp"
#include "battle_terminal/reports.hpp"
#include "battle_terminal/stakes.hpp"
#include "battle_terminal/usher.hpp"
#include "battle_terminal/volley.hpp"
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

class BattleSitting final : public terminal::Sitting {
 public:
  BattleSitting(store::SavedGames& games, const std::string& id, terminal::Console& console,
                terminal::PlayOptions options, Json table)
      : Sitting(games, id, console, std::move(options)), table_(std::move(table)) {}

 private:
  // It points into the view, so it is good until the next catch_up.
  Scene scene() const { return {view(), table_}; }
  std::string side() const { return words(view(), "to_act"); }
  std::string kind() const { return view().at("decision").is_null() ? "" : words(view().at("decision"), "kind"); }

  bool in_campaign() const { return view().contains("fight"); }
  bool is_own(const Json& view) const override { return view.at("game") == "battle"; }
  // What the computer fights by itself is told only by its result.
  bool is_worth_telling(const Json& view) const override {
    if (!view.contains("fight")) return true;
    const Json& players = view.at("fight").at("players");
    return players.at("french") == session::human || players.at("british") == session::human;
  }

  std::string help() const override { return std::string(orders_help) + std::string(in_campaign() ? fight_help : ""); }
  std::string tally() const override { return luck_as_text(view().at("luck")); }
  bool is_fresh(const Json& view) const override { return view.at("bound") == 0; }

  bool obey(const std::string& answer) override {
    const std::string word = text::fold(answer);
    if (word == "brief" || word == "briefing") {
      brief();
      return true;
    }
    if (const auto path = words_after("export", answer); in_campaign() && (path || word == "terms")) {
      console().say(path ? export_battle(session().game(), *path) : terms_as_text(view().at("fight")));
      return true;
    }
    const std::optional<std::string> reply =
        word == "hint" ? hint_as_text(hint(), scene()) : answer_enquiry(answer, scene());
    if (reply) console().say(*reply);
    return reply.has_value();
  }

  void brief() {
    const Json& players = view().at("players");
    if (players.at("french") != session::human || players.at("british") != session::human) {
      console().say(briefing_as_text(scene()));
      return;
    }
    const Json secrets = session().game().locate({{"peek", true}});
    console().ask(fmt::format("{}: look away. Enter to go on: ", side() == "french" ? "Britain" : "France"));
    std::string out;
    for (const Json& line : secrets.at("lines")) out += line.get<std::string>() + "\n";
    console().say(out + flank_marches_as_text(secrets.at("flank_marches")));
    console().ask("Enter to hide it: ");
    console().wipe();
  }

  void ask_for_roll() override {
    const Json& wanted = view().at("decision");
    console().say(words(view(), "prompt") + "\n");
    if (view().at("dice") != "manual") {
      ask("Enter to roll: ", [&](const std::string& /*answer*/) { return acted({{"do", "roll"}}); });
    } else if (wanted.at("faces").is_null()) {
      choose("The card drawn: ");
    } else {
      const int lowest = wanted.at("faces") == 100 ? 0 : 1;
      const int highest = wanted.at("faces").get<int>() + lowest - 1;
      ask(fmt::format("Your die ({}-{}): ", lowest, highest), [&](const std::string& answer) {
        const std::optional<double> die = text::parse_number(answer);
        if (!die || *die < lowest || *die > highest || *die != std::floor(*die))
          throw BadInput(fmt::format("type the number that came up, from {} to {}", lowest, highest));
        return acted({{"do", "roll"}, {"die", static_cast<int>(*die)}});
      });
    }
  }

  void carry_on() {
    console().say(aftermath_as_text(view().at("fight")));
    ask("Enter to go on with the campaign: ", [&](const std::string& /*answer*/) {
      act_and_stop({{"do", "carry_on"}});
      return true;
    });
  }

  void decide() override {
    if (view().at("phase") == "over") {
      carry_on();
      return;
    }
    const bool curtain = view().at("curtain") == true;
    const char* other = side() == "french" ? "Britain" : "France";
    if (curtain) console().ask(fmt::format("\n{}: look away. Enter to go on: ", other));
    console().say(usher_.introduce(scene()));
    if (kind() == "fire") {
      fire();
    } else if (kind() == "charge") {
      charge();
    } else if (kind() == "route" || kind() == "take_ground") {
      choose("> ");
    } else {
      ask_for_orders(kind() + "> ", [&](const std::string& answer) { return move(answer); });
    }
    if (!curtain) return;
    console().wipe();
    console().say(fmt::format("The orders are sealed. {} may look.\n", other));
  }

  bool acted(const Json& action) {
    act(action);
    return true;
  }

  void ask_for_orders(std::string_view question, const std::function<bool(const std::string&)>& use) {
    ask(question, [&](const std::string& answer) {
      if (const auto heir = in_campaign() ? words_after("hand over", answer) : std::nullopt)
        return acted(handing_over(*heir));
      return text::fold(answer) == "take hint" ? acted(hint().at("action")) : use(answer);
    });
  }

  // These can be given at any of a side's decisions.
  bool take_standing_order(Phrase& phrase) {
    if (phrase.take({"order"})) {
      act(standing_order(phrase, scene()));
    } else if (phrase.take({"cards on", "cards off"})) {
      act({{"do", "ask_for_cards"}, {"ask", phrase.last_taken() == "on"}});
    } else {
      return false;
    }
    console().say("Noted.\n");
    return true;
  }

  void choose(std::string_view question) {
    const Choices choices = choices_in(scene());
    console().say(choices_as_text(choices));
    ask_for_orders(question, [&](const std::string& answer) { return acted(chosen(choices, answer).action); });
  }

  void fire() {
    const Scene now = scene();
    Volley volley(now);
    console().say(volley.text());
    ask_for_orders("Enter to fire, or run, pass, targets> ", [&](const std::string& answer) {
      const std::string word = text::fold(answer);
      if (answer.empty() || word == "fire" || word == "run") return acted(volley.action(word == "run"));
      if (word == "pass") return acted({{"do", "fire"}, {"shots", Json::array()}});
      Phrase phrase(answer);
      if (take_standing_order(phrase)) return true;
      if (word != "targets") volley.amend(phrase);
      console().say(word == "targets" ? volley.targets() : volley.text());
      return false;
    });
  }

  void charge() {
    const Scene now = scene();
    const Choices choices = choices_in(now);
    const Json& suggested = now.decision().at("suggested");
    console().say(choices_as_text(choices));
    const char* question =
        suggested.empty() ? "Enter to stand fast, or numbers> " : "Enter to charge as suggested, or numbers, pass> ";
    ask_for_orders(question, [&](const std::string& answer) {
      const std::string word = text::fold(answer);
      Phrase phrase(answer);
      if (take_standing_order(phrase)) return true;
      if (word == "sums") {
        console().say(sums_as_text(now));
        return false;
      }
      Json charges = Json::array();
      if (answer.empty() || word == "charge") {
        charges = suggested;
      } else if (word != "pass" && word != "none" && word != "done") {
        charges = chosen_charges(choices, phrase, now);
      }
      return acted({{"do", "charge"}, {"charges", charges}});
    });
  }

  bool move(const std::string& answer) {
    const std::string word = text::fold(answer);
    if (word == "done" || word == "end" || word == "pass") return acted({{"do", "done"}});
    if (word == "auto") return move_as_steady_would();
    Phrase phrase(answer);
    if (phrase.done()) throw BadInput(R"(give an order, or type "done" to end the phase, or "help")");
    return take_standing_order(phrase) || give_move_order(phrase);
  }

  bool move_as_steady_would() {
    for (const std::string now = moment_of(view()); moment_of(view()) == now; catch_up()) {
      terminal::Console::leave_if_interrupted();
      Generator whim(session().record().seed, Stream::Opponent, session().record().steps.size());
      const Json action = session().game().opponent_action("steady", whim);
      act(action);
      if (action.at("do") == "done") break;
    }
    return true;
  }

  bool give_move_order(Phrase& phrase) {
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

  void make_move(const MoveOrder& order, const Thing& mover, const Scene& present, bool one_of_several) {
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

  Json table_;
  Usher usher_;
};

}  // namespace

void play(store::SavedGames& games, const std::string& id, terminal::Console& console, terminal::PlayOptions options) {
  options.quick = true;
  BattleSitting(games, id, console, std::move(options), games.open(id).session.game().chart()).run();
}

void play_fight(store::SavedGames& games, const std::string& id, terminal::Console& console,
                terminal::PlayOptions options) {
  const Json view = games.open(id).session.view();
  if (!view.contains("fight")) return;
  const Json& fight = view.at("fight");
  console.say(fmt::format("\n== {} ==\n", words(fight, "title")));
  options.quick = true;
  BattleSitting(games, id, console, std::move(options), fight.at("table")).sit();
}

}  // namespace leeward::battle_terminal
