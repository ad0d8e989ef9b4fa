#include "campaign_game/campaign_game.hpp"

#include <algorithm>
#include <atomic>

#include "ai/opponents.hpp"
#include "campaign/plan.hpp"
#include "campaign_game/actions.hpp"
#include "campaign_game/advice.hpp"
#include "campaign_game/board.hpp"
#include "campaign_game/campaign.hpp"
#include "campaign_game/chart.hpp"
#include "campaign_game/decision.hpp"
#include "campaign_game/locate.hpp"
#include "campaign_game/offers.hpp"
#include "campaign_game/post_mortem.hpp"
#include "core/bad_input.hpp"
#include "gazetteer/find.hpp"
#include "narration/chronicle.hpp"
#include "narration/rule_book.hpp"
#include "session/pool.hpp"
#include "text/names.hpp"

namespace leeward::campaign_game {
namespace {

class CampaignGame final : public Campaign {
 public:
  explicit CampaignGame(Solvable solvable)
      : solvable_(std::move(solvable)),
        scenario_(solvable_.scenario.get()),
        state_(*scenario_, campaign::Report(events_)) {
    tell(state_);
  }

  CampaignGame(const CampaignGame& other)
      : Campaign(),
        solvable_(other.solvable_),
        scenario_(other.scenario_),
        events_(other.events_),
        state_(other.state_),
        steps_(other.steps_),
        history_(other.history_),
        french_chronicle_(other.french_chronicle_),
        public_chronicle_(other.public_chronicle_) {}

  std::unique_ptr<Playable> copied() const override { return as_it_stands(); }
  std::unique_ptr<Campaign> as_it_stands() const override { return std::make_unique<CampaignGame>(*this); }
  std::unique_ptr<Playable> restarted() const override { return from_the_start(); }
  std::unique_ptr<Campaign> from_the_start() const override { return std::make_unique<CampaignGame>(solvable_); }
  const campaign::State& state() const override { return state_; }
  solver::Solution solution() const override { return solvable_.solution(); }

  Actor to_act() const override { return state_.to_act(); }
  std::optional<Side> winner() const override { return state_.winner(); }
  bool deciding_in_secret() const override { return state_.stage == campaign::Stage::Plan; }
  bool last_step_ended_secrecy() const override { return reported(campaign::Happening::BritainDeploys); }

  Json play(const Json& json) override {
    const Action action = read_action(json, state_);
    if (const Objection objection = state_.objection(action.step); !objection.empty())
      throw BadInput(std::string(objection));
    const campaign::State before = state_;
    if (const auto* plan = std::get_if<campaign::Plan>(&action.step)) {
      history_.last_plan = *plan;
      history_.dispatches[state_.turn] = action.dispatch;
    }
    events_.clear();
    state_.apply(action.step, campaign::Report(events_));
    ++steps_;
    tell(before);
    return write_action(action, before);
  }

  void pass_step() override {
    events_.clear();
    ++steps_;
  }

  void hold_on_beach(campaign::Die die) override {
    pass_step();
    events_.emplace_back(campaign::Rolled{state_.pending_roll(), die.face});
    french_chronicle_.tell_of_stand_on_beach(episode_from(state_));
    if (scenario_->british_side) public_chronicle_.tell_of_stand_on_beach(episode_from(state_));
    history_.annals.note(state_, events_);
  }

  void settle(campaign::Contact contact, std::size_t row, const narration::Bulletin* bulletin) override {
    const campaign::State before = state_;
    pass_step();
    campaign::settle(state_, contact, row, campaign::Report(events_));
    if (bulletin != nullptr) {
      french_chronicle_.tell(steps_, *bulletin);
      if (scenario_->british_side) public_chronicle_.tell(steps_, *bulletin);
    }
    tell(before, bulletin != nullptr || contact == campaign::Contact::Beach);
  }

  Json chance_action(Generator& generator) const override {
    return write_action({draw_outcome(state_, generator)}, state_);
  }

  // A computer France opens a preset with the historical plan, as a person is invited to.
  Json opponent_action(std::string_view opponent, Generator& generator) const override {
    if (const auto& opening = scenario_->opening; opening && !history_.last_plan) {
      const geo::BeachId landing =
          gazetteer::landing_at(state_, gazetteer::find_spot(scenario_->map, opening->landing));
      return write_action({campaign::usual_plan(state_, opening->port, landing), opening->dispatch}, state_);
    }
    const std::size_t index = text::index_of("opponent", opponent, text::names_of(opponents()));
    if (index == ai::opponents.size())
      return write_action({solvable_.solution().choose(own_view(), generator)}, state_);
    return write_action({ai::opponents.at(index).choose(own_view(), generator)}, state_);
  }

  std::string title() const override { return scenario_->title; }
  std::string status() const override { return status_line(state_); }
  Json board(Seat seat) const override { return campaign_game::board(state_, history_, seat); }
  Json decision() const override { return campaign_game::decision(own_view(), history_); }
  Json locate(const Json& request) const override { return campaign_game::locate(own_view(), request); }
  Json choices() const override { return offers(own_view()); }
  std::vector<Outcome<Json>> outcomes() const override { return outcomes_of(state_); }
  Json chart() const override { return campaign_game::chart(*scenario_); }
  Json rule_book() const override { return narration::rule_book(*scenario_); }

  Json chronicle(Seat seat, std::size_t from) const override { return chronicle_for(seat).entries(from); }

  session::Bookmark bookmark(Seat seat, std::size_t entries_held) const override {
    const std::size_t kept = std::min(entries_held, chronicle_for(seat).size());
    return {kept, kept};
  }

  Json advice(Seat seat, const Json& request) const override {
    return campaign_game::advice({solvable_.solution(), state_, seat}, history_, request);
  }
  Json weigh(Seat seat, const Json& action) const override {
    return campaign_game::weigh({solvable_.solution(), state_, seat}, action);
  }
  Json post_mortem(const std::vector<Json>& steps, BySide<bool> people) const override {
    return campaign_game::post_mortem(solvable_, steps, people);
  }

 private:
  campaign::State own_view() const { return state_.view(side_of(state_.to_act())); }

  bool reported(campaign::Happening what) const {
    return std::any_of(events_.begin(), events_.end(), [what](const campaign::Event& event) {
      const auto* happened = std::get_if<campaign::Happened>(&event);
      return happened && happened->what == what;
    });
  }

  const narration::Chronicle& chronicle_for(Seat seat) const {
    return seat == Side::French || !scenario_->british_side ? french_chronicle_ : public_chronicle_;
  }

  narration::Episode episode_from(const campaign::State& before, bool fought = false) const {
    static const campaign::Dispatch no_plan_yet;
    const campaign::Dispatch& dispatch =
        history_.dispatches.empty() ? no_plan_yet : history_.dispatches.rbegin()->second;
    return {steps_, before, state_, events_, dispatch, fought};
  }

  void tell(const campaign::State& before, bool fought = false) {
    const narration::Episode episode = episode_from(before, fought);
    french_chronicle_.tell(episode);
    if (scenario_->british_side) public_chronicle_.tell(episode);
    history_.annals.note(before, events_);
    if (reported(campaign::Happening::PlanRevealed)) history_.turn_last_revealed = before.turn;
  }

  Solvable solvable_;
  const campaign::Scenario* scenario_;
  std::vector<campaign::Event> events_;  // Those of the last step.
  campaign::State state_;
  std::size_t steps_ = 0;
  History history_;
  narration::Chronicle french_chronicle_{true};
  narration::Chronicle public_chronicle_{false};
};

struct Compiled {
  campaign::Scenario scenario;
  std::string key;
};

std::unique_ptr<Campaign> start_compiled(const std::shared_ptr<const Compiled>& compiled) {
  return std::make_unique<CampaignGame>(Solvable{{compiled, &compiled->scenario}, {compiled, &compiled->key}});
}

}  // namespace

std::unique_ptr<session::Playable> start(campaign::Scenario scenario) {
  static std::atomic<unsigned> started = 0;
  return start_compiled(std::make_shared<const Compiled>(Compiled{std::move(scenario), std::to_string(++started)}));
}

std::unique_ptr<session::Playable> start(const scenario::Setup& setup) { return start_campaign(setup); }

std::unique_ptr<Campaign> start_campaign(const scenario::Setup& setup) {
  static session::Pool<Compiled> scenarios;
  const std::string key = scenario::setup_to_json(setup).dump();
  return start_compiled(scenarios.get(key, [&] { return Compiled{scenario::compile(setup), key}; }));
}

std::vector<OpponentCard> opponents() {
  std::vector<OpponentCard> cards;
  cards.reserve(ai::opponents.size() + 1);
  for (const ai::Opponent& opponent : ai::opponents) cards.push_back({opponent.name, opponent.summary});
  cards.push_back({solver::best_name, solver::best_summary});
  return cards;
}

}  // namespace leeward::campaign_game
