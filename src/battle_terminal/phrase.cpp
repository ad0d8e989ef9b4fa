#include "battle_terminal/phrase.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "battle_scenario/compass.hpp"
#include "core/bad_input.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace leeward::battle_terminal {
namespace {

constexpr std::size_t most_words_in_a_name = 12;
constexpr std::size_t most_names_offered = 6;
constexpr double largest_number = 2000;

enum class Likeness : std::uint8_t { None, StartOfAWord, WholeWords, Exact };

Likeness likeness(const std::string& typed, const Thing& thing) {
  const std::string name = text::fold(thing.name);
  if (typed == name || typed == text::fold(thing.tag)) return Likeness::Exact;
  const std::string padded = " " + name + " ";
  if (padded.find(" " + typed + " ") != std::string::npos) return Likeness::WholeWords;
  const bool telling = typed.size() >= 3 || text::parse_number(typed);
  return telling && padded.find(" " + typed) != std::string::npos ? Likeness::StartOfAWord : Likeness::None;
}

Things likest(const std::string& typed, const Things& among) {
  Things found;
  Likeness best = Likeness::StartOfAWord;
  for (const Thing* thing : among) {
    const Likeness how = typed.empty() ? Likeness::None : likeness(typed, *thing);
    if (how > best) found.clear();
    if (how >= best) found.push_back(thing);
    best = std::max(best, how);
  }
  return found;
}

}  // namespace

Phrase::Phrase(std::string_view typed) {
  std::string word;
  for (const char c : text::plain_punctuation(typed) + " ") {
    if (std::string_view(" ,;\"()[]").find(c) == std::string_view::npos) {
      word += c;
    } else if (!word.empty()) {
      if (text::fold(word) != "the") words_.push_back(word);
      word.clear();
    }
  }
}

std::string Phrase::next_words(std::size_t count) const {
  const auto first = words_.begin() + static_cast<std::ptrdiff_t>(next_);
  return text::joined({first, first + static_cast<std::ptrdiff_t>(std::min(count, words_.size() - next_))}, " ");
}

std::string Phrase::rest() const { return next_words(words_.size()); }

std::string Phrase::last_taken() const { return next_ == 0 ? "" : text::fold(words_[next_ - 1]); }

bool Phrase::take(std::initializer_list<std::string_view> choices) {
  for (const std::string_view choice : choices) {
    const std::size_t count = 1 + std::count(choice.begin(), choice.end(), ' ');
    if (next_ + count > words_.size() || text::fold(next_words(count)) != choice) continue;
    next_ += count;
    return true;
  }
  return false;
}

std::optional<double> Phrase::take_number() {
  const std::optional<double> number = done() ? std::nullopt : text::parse_number(words_[next_]);
  if (!number) return std::nullopt;
  if (!(std::abs(*number) <= largest_number))
    throw BadInput(fmt::format("{} is too large a number", text::in_quotes(words_[next_])));
  ++next_;
  take({"inches", "inch", "degrees"});
  return number;
}

std::optional<int> Phrase::take_compass_point() {
  for (std::size_t count = std::min<std::size_t>(2, words_.size() - next_); count > 0; --count) {
    if (const std::optional<int> degrees = battle_scenario::compass_degrees(next_words(count))) {
      next_ += count;
      return degrees;
    }
  }
  return std::nullopt;
}

const Thing* Phrase::take_thing(const Things& among) {
  for (std::size_t count = std::min(most_words_in_a_name, words_.size() - next_); count > 0; --count) {
    const Things found = likest(text::fold(next_words(count)), among);
    if (found.empty()) continue;
    if (found.size() == 1) {
      next_ += count;
      return found.front();
    }
    std::vector<std::string> labels;
    for (const Thing* thing : found) labels.push_back(thing->label());
    if (labels.size() > most_names_offered) {
      labels.resize(most_names_offered);
      labels.back() = "others";
    }
    throw BadInput(fmt::format("{} could be {}", text::in_quotes(next_words(count)), text::listed(labels, "or")));
  }
  return nullptr;
}

// A slip is most often in the one word that was typed for a longer name.
void Phrase::refuse_name(std::string_view what, const Things& among) const {
  if (done()) throw BadInput(fmt::format("say which {}", what));
  std::vector<std::string> known;
  for (const Thing* thing : among) {
    known.push_back(thing->name);
    for (std::string& word : Phrase(thing->name).words_) known.push_back(std::move(word));
  }
  const std::optional<std::string> likely = text::closest(words_[next_], known);
  throw BadInput(
      fmt::format("there is no {} called {}: {}", what, text::in_quotes(words_[next_]),
                  likely ? fmt::format("did you mean {}?", text::in_quotes(*likely)) : R"(type "units" or "help")"));
}

const Thing& Phrase::need_thing(std::string_view what, const Things& among) {
  const Thing* thing = take_thing(among);
  if (thing == nullptr) refuse_name(what, among);
  return *thing;
}

Things Phrase::take_things(const Things& among) {
  Things things;
  for (const Thing* thing = take_thing(among); thing != nullptr;) {
    things.push_back(thing);
    // Without "and", only a tag or a number goes on with the list, so that "east" is not taken for East Brigade.
    const bool has_digit = next_words(1).find_first_of("0123456789") != std::string::npos;
    if (take({"and"})) {
      thing = &need_thing("unit", among);
    } else {
      thing = has_digit ? take_thing(among) : nullptr;
    }
  }
  return things;
}

Things Phrase::need_things(std::string_view what, const Things& among) {
  Things things = take_things(among);
  if (things.empty()) refuse_name(what, among);
  return things;
}

void Phrase::finish() const {
  if (!done()) throw BadInput(fmt::format("I cannot follow {}: type \"help\" for the orders", text::in_quotes(rest())));
}

Things forces_of(const Scene& scene, const std::string& side) {
  Things things = scene.all();
  std::erase_if(things, [&](const Thing* thing) { return thing->side != side; });
  return things;
}

Things enemies_of(const Scene& scene, const std::string& side) {
  return forces_of(scene, side == "french" ? "british" : "french");
}

}  // namespace leeward::battle_terminal
