// Tells a campaign as history, from the events that the rules report.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "campaign/state.hpp"
#include "document/json.hpp"

namespace leeward::narration {

// One step of a game, and what came of it.
struct Episode {
  std::size_t step = 0;  // How many have been played, this one included.
  const campaign::State& before;
  const campaign::State& after;
  std::span<const campaign::Event> events;
  const campaign::Dispatch& dispatch;  // The words of the latest plan.
  bool fought = false;                 // A battle, and no die, led to these events.
  // A copy of `before`, made by the first chronicle that needs one and shared with the next.
  mutable std::shared_ptr<const campaign::State> kept{};
};

// The account of a contact that no die settled.
// NOLINTNEXTLINE(bugprone-exception-escape): a null Json is built without throwing.
struct Bulletin {
  std::string text;
  std::string tone;
  std::optional<geo::Point> at;
  Json fight;
};

// What one audience has been told. Those who are not French hear nothing of a plan while it is secret.
class Chronicle {
 public:
  explicit Chronicle(bool french) : french_(french) {}

  void tell(const Episode& episode);
  // For a reception's die that is held back, since the force may fight. It is the episode's one event.
  void tell_of_stand_on_beach(const Episode& episode);
  void tell(std::size_t step, const Bulletin& bulletin);

  std::size_t size() const { return entries_.size(); }
  Json entries(std::size_t from) const;

 private:
  // Kept as a state and a face, because a described table takes several times the memory.
  struct RollMade {
    std::shared_ptr<const campaign::State> before;
    int face = 1;
    int number = 0;
    bool secret = false;
  };

  struct Entry {
    std::size_t step = 0;
    std::string style = "line";
    std::string text{};
    std::string tone = "plain";
    std::optional<geo::Point> at{};
    std::optional<std::size_t> roll{};
    std::optional<std::size_t> fight{};
  };

  void tell_of_exchanges(Entry& entry, const Episode& episode);
  void tell_orders(const Episode& episode);
  void add_sentence(Entry& entry, const Json& words, const campaign::Happened& happened, const Episode& episode);
  bool keeps_secret(const Episode& episode) const;

  bool french_;
  std::vector<Entry> entries_;
  std::vector<RollMade> rolls_;
  std::vector<Json> fights_;
  std::set<campaign::GeneralId> prisoners_;
  std::array<std::size_t, campaign::happening_count> last_wording_{};
};

}  // namespace leeward::narration
