// A sitting at a battle. It starts quick, because a battle has thousands of rolls.
#pragma once

#include <optional>

#include "battle_terminal/move_order.hpp"
#include "battle_terminal/usher.hpp"
#include "terminal/sitting.hpp"

namespace leeward::battle_terminal {

class BattleSitting : public terminal::Sitting {
 public:
  BattleSitting(store::SavedGames& games, const std::string& id, terminal::Console& console,
                terminal::PlayOptions options, Json table)
      : Sitting(games, id, console, {.quick = true, .on_saved = std::move(options.on_saved)}),
        table_(std::move(table)) {}

 protected:
  bool is_own(const Json& view) const override { return view.at("game") == "battle"; }
  bool is_fresh(const Json& view) const override { return view.at("bound") == 0; }
  std::string help() const override;
  std::string tally() const override;
  bool obey(const std::string& answer) override;
  void ask_for_roll() override;
  void decide() override;
  // For words that settle any of a side's decisions.
  virtual std::optional<Json> action_called(const std::string& answer);

 private:
  // It points into the view, so it is good until the next catch_up.
  Scene scene() const { return {view(), table_}; }
  std::string side() const { return words(view(), "to_act"); }
  std::string kind() const { return view().at("decision").is_null() ? "" : words(view().at("decision"), "kind"); }

  bool acted(const Json& action);
  void ask_for_orders(std::string_view question, const std::function<bool(const std::string&)>& use);
  void brief();
  bool take_standing_order(Phrase& phrase);
  void choose(std::string_view question);
  void fire();
  void charge();

  // These are in moving.cpp.
  bool move(const std::string& answer);
  bool move_as_steady_would();
  bool give_move_order(Phrase& phrase);
  void make_move(const MoveOrder& order, const Thing& mover, const Scene& present, bool one_of_several);

  Json table_;
  Usher usher_;
};

}  // namespace leeward::battle_terminal
