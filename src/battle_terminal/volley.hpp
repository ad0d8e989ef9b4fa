// The shots for the card that is face up, which start as those suggested and can be changed before they are fired.
#pragma once

#include "battle_terminal/phrase.hpp"

namespace leeward::battle_terminal {

class Volley {
 public:
  // The scene must outlive it.
  explicit Volley(const Scene& scene) : scene_(&scene), shots_(scene.decision().at("suggested")) {}

  std::string text() const;
  // Every shot that could be taken.
  std::string targets() const;
  // "7th at 1/42", "7th hold", "2nd brigade fire". Throws BadInput, and changes nothing, if it cannot be done.
  void amend(Phrase& phrase);
  Json action(bool run) const { return {{"do", "fire"}, {"shots", shots_}, {"run", run}}; }

 private:
  const Json* firer(int unit) const;
  const Json* option(int unit, int target) const;

  const Scene* scene_;
  Json shots_;
};

// The words after "order": "7th at 1/42", "all at will", "Haub's save rounds", "2nd brigade hold fire".
Json standing_order(Phrase& phrase, const Scene& scene);

}  // namespace leeward::battle_terminal
