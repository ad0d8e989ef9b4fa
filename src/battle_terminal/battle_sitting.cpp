#include "battle_terminal/battle_sitting.hpp"

#include <fmt/format.h>

#include <cmath>

#include "battle_terminal/choices.hpp"
#include "battle_terminal/enquiries.hpp"
#include "battle_terminal/help.hpp"
#include "battle_terminal/hint.hpp"
#include "battle_terminal/reports.hpp"
#include "battle_terminal/volley.hpp"
#include "core/bad_input.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"

namespace leeward::battle_terminal {

std::string BattleSitting::help() const { return std::string(orders_help); }

std::string BattleSitting::tally() const { return luck_as_text(view().at("luck")); }

bool BattleSitting::obey(const std::string& answer) {
  const std::string word = text::fold(answer);
  if (word == "brief" || word == "briefing") {
    brief();
    return true;
  }
  const std::optional<std::string> reply =
      word == "hint" ? hint_as_text(hint(), scene()) : answer_enquiry(answer, scene());
  if (reply) console().say(*reply);
  return reply.has_value();
}

void BattleSitting::brief() {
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

void BattleSitting::ask_for_roll() {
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

void BattleSitting::decide() {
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

bool BattleSitting::acted(const Json& action) {
  act(action);
  return true;
}

std::optional<Json> BattleSitting::action_called(const std::string& answer) {
  if (text::fold(answer) != "take hint") return std::nullopt;
  return std::optional<Json>(std::in_place, hint().at("action"));
}

void BattleSitting::ask_for_orders(std::string_view question, const std::function<bool(const std::string&)>& use) {
  ask(question, [&](const std::string& answer) {
    const std::optional<Json> action = action_called(answer);
    return action ? acted(*action) : use(answer);
  });
}

// These can be given at any of a side's decisions.
bool BattleSitting::take_standing_order(Phrase& phrase) {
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

void BattleSitting::choose(std::string_view question) {
  const Choices choices = choices_in(scene());
  console().say(choices_as_text(choices));
  ask_for_orders(question, [&](const std::string& answer) { return acted(chosen(choices, answer).action); });
}

void BattleSitting::fire() {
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

void BattleSitting::charge() {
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

}  // namespace leeward::battle_terminal
