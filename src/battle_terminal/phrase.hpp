// A typed order, read from left to right.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "battle_terminal/scene.hpp"

namespace leeward::battle_terminal {

// Each `take` moves past what it finds, and stays put if it finds nothing.
class Phrase {
 public:
  explicit Phrase(std::string_view typed);

  bool done() const { return next_ == words_.size(); }
  std::string rest() const;
  std::string last_taken() const;

  // Any of these words or runs of words.
  bool take(std::initializer_list<std::string_view> choices);
  // With any "inches" or "degrees" after it.
  std::optional<double> take_number();
  std::optional<int> take_compass_point();

  // By its tag, its name, or enough of its name to tell it from the others. Throws BadInput if it could be several.
  const Thing* take_thing(const Things& among);
  // Throws BadInput, with a suggestion, if there is none.
  const Thing& need_thing(std::string_view what, const Things& among);
  // "7th and 11th". Empty if there is none.
  Things take_things(const Things& among);
  Things need_things(std::string_view what, const Things& among);

  // Throws BadInput if any words are left.
  void finish() const;

 private:
  std::string next_words(std::size_t count) const;
  [[noreturn]] void refuse_name(std::string_view what, const Things& among) const;

  std::vector<std::string> words_;
  std::size_t next_ = 0;
};

// The pieces and brigades of one side, or of the other.
Things forces_of(const Scene& scene, const std::string& side);
Things enemies_of(const Scene& scene, const std::string& side);

}  // namespace leeward::battle_terminal
