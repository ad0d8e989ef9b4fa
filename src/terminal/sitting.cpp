#include "terminal/sitting.hpp"

#include <fmt/format.h>

#include "core/bad_input.hpp"
#include "session/story.hpp"
#include "terminal/layout.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"

namespace leeward::terminal {
namespace {

// At the keyboard, for Ctrl-C.
constexpr std::chrono::milliseconds time_between_looks{50};

constexpr std::string_view help_in_any_game =
    "  undo    take back a decision, as far as the last roll\n"
    "  quick   roll without stopping, or stop doing so\n"
    "  rules   the rule book\n"
    "  tally   the dice so far\n"
    "  quit    leave; the game is saved\n";

}  // namespace

void Sitting::run() {
  try {
    play_on();
  } catch (const Leaving&) {
    console_->say("\n");
  }
}

void Sitting::play_on() {
  const Json opening = session().story();
  console_->say(fmt::format("{}\nRules: {}\n", words(opening, "title"), words(opening, "rules")));
  if (attended()) console_->say("Type \"help\" at any prompt.\n");
  if (is_fresh(opening) && !words(opening, "history").empty()) console_->say("\n" + words(opening, "history") + "\n");
  if (!is_own(session().view())) tell(opening);
  sit();
  console_->say(session::ending_as_text(view_.at("ending")) + tally());
}

void Sitting::sit() {
  for (catch_up(); view_.at("winner").is_null(); catch_up()) {
    Console::leave_if_interrupted();
    if (!is_own(view_)) {
      if (sit_elsewhere()) continue;
      return;
    }
    if (!view_.at("thinking").is_null()) {
      think();
      continue;
    }
    // The computer leaves any other decision unmade only when the record is full, which calling for a roll reports.
    if (view_.at("to_act") == "chance" || view_.at("players").at(words(view_, "to_act")) != session::human) {
      roll();
    } else {
      decide();
    }
  }
}

bool Sitting::attended() {
  return session().record().is_human(Side::French) || session().record().is_human(Side::British);
}

void Sitting::catch_up() {
  const store::SavedGame& saved = games_->open(id_);
  if (options_.on_saved) options_.on_saved(saved.session);
  revision_ = saved.revision;
  view_ = saved.session.view(entries_told_);
  if (is_own(view_)) tell(view_);
}

void Sitting::tell(const Json& view) {
  entries_told_ = view.at("chronicle_from");
  for (const Json& entry : view.at("chronicle")) {
    const bool news = entries_told_++ >= view.at("chronicle_news").get<std::size_t>();
    if (news && is_worth_telling(view)) console_->say(session::entry_as_text(entry));
  }
}

void Sitting::think() {
  if (attended()) console_->say(words(view_, "prompt") + "\n");
  while (games_->attend(id_, time_between_looks).revision == revision_) Console::leave_if_interrupted();
}

Json Sitting::hint() {
  for (;;) {
    if (std::optional<Json> found = games_->hint(id_, revision_, time_between_looks)) return std::move(*found);
    Console::leave_if_interrupted();
  }
}

void Sitting::undo() {
  entries_told_ = games_->undo(id_, revision_).session.view().at("chronicle").size();
  console_->say("Taken back.\n");
}

void Sitting::ask(std::string_view question, const std::function<bool(const std::string&)>& use) {
  for (;;) {
    const std::string answer = console_->ask(question);
    const std::string word = text::fold(answer);
    try {
      if (word == "undo" || word == "u") {
        undo();
        return;
      }
      if (!obey_in_any_game(answer) && !obey(answer) && use(answer)) return;
    } catch (const Stale&) {
      console_->say("The game has moved on in another window.\n");
      return;
    } catch (const BadInput& error) {
      console_->say(text::as_sentence(error.what()) + "\n");
    }
  }
}

bool Sitting::obey_in_any_game(const std::string& answer) {
  const std::string word = text::fold(answer);
  if (word == "quit" || word == "q" || word == "exit") throw Leaving{};
  if (word == "help" || word == "h" || answer == "?") {
    console_->say(help() + std::string(help_in_any_game));
  } else if (word == "rules") {
    console_->say(rule_book_as_text(session().game().rule_book()));
  } else if (word == "tally") {
    console_->say(tally());
  } else if (word == "quick") {
    options_.quick = !options_.quick;
    console_->say(options_.quick ? "The dice will roll on to each decision.\n" : "Each roll will wait for you.\n");
  } else {
    return false;
  }
  return true;
}

void Sitting::roll() {
  if (view_.at("dice") == "manual" || (!options_.quick && attended())) {
    ask_for_roll();
    return;
  }
  games_->act(id_, revision_, {{"do", "roll"}}, true);
}

}  // namespace leeward::terminal
