#include "contact_game/proceedings.hpp"

#include "campaign_game/actions.hpp"
#include "campaign_game/post_mortem.hpp"
#include "contact_game/offer.hpp"
#include "core/limits.hpp"
#include "session/record.hpp"

namespace leeward::contact_game {
namespace {

// No battle begins past these, so that the last one can end and the campaign after it.
constexpr std::size_t most_steps_before_a_battle = limits::steps * 4 / 5;
constexpr std::size_t most_bytes_before_a_battle = limits::record_bytes * 3 / 8;

std::string or_usual(const std::string& opponent) { return opponent.empty() ? usual_opponent : opponent; }

}  // namespace

Proceedings::Proceedings(std::unique_ptr<campaign_game::Campaign> campaign, Dice dice)
    : campaign_(std::move(campaign)), dice_(dice) {}

Proceedings Proceedings::restarted() const {
  Proceedings fresh(campaign_->from_the_start(), dice_);
  fresh.drawn_ = drawn_;
  return fresh;
}

// A copy may go to another thread, so it has a `drawn_` of its own.
Proceedings Proceedings::copied() const {
  Proceedings twin(campaign_->as_it_stands(), dice_);
  twin.audience_ = audience_;
  if (encounter_) twin.encounter_ = std::make_unique<const Encounter>(*encounter_);
  if (fight_) twin.fight_ = std::make_unique<Fight>(*fight_);
  *twin.drawn_ = *drawn_;
  twin.outline_ = outline_;
  twin.bytes_ = bytes_;
  twin.contacts_met_ = contacts_met_;
  twin.fights_begun_ = fights_begun_;
  twin.die_chosen_ = die_chosen_;
  twin.last_step_is_final_ = last_step_is_final_;
  return twin;
}

void Proceedings::play_to(const session::Audience& audience) {
  audience_ = audience;
  if (fight_) fight_->see_with_hindsight(audience.hindsight);
}

bool Proceedings::roll_is_routine() const {
  if (fight_) return fight_->people() == BySide<bool>{};
  return die_chosen_ && audience_.people.french && !dice_.manual;
}

bool Proceedings::offers_battle() const {
  return encounter_ && !encounter_->at_sea() && audience_.people.french &&
         outline_.size() < most_steps_before_a_battle && bytes_ < most_bytes_before_a_battle;
}

std::vector<Ruling> Proceedings::rulings_open() const {
  if (fight_) return {{Way::CarryOn}};
  return rulings_at(*encounter_, offers_battle());
}

// The table follows from the seed and the contact's number, so no undo or reload can change it.
std::shared_ptr<const Battlefield> Proceedings::field_on_offer() const {
  if (fight_ || !offers_battle()) return nullptr;
  const std::uint64_t variety = Generator(~dice_.seed, Stream::Dice, contacts_met_).below(UINT32_MAX);
  if (drawn_->encounter != *encounter_ || drawn_->variety != variety)
    *drawn_ = {*encounter_, variety, std::make_shared<const Battlefield>(Battlefield::draw_up(*encounter_, variety))};
  return drawn_->field;
}

Json Proceedings::play(const Json& action) {
  Json step;
  if (std::optional<Ruling> ruling = read_ruling(action, encounter_.get())) {
    step = fight_ ? rule_in_battle(std::move(*ruling)) : rule_on_contact(std::move(*ruling));
  } else {
    step = fight_ ? play_in_battle(action) : play_in_campaign(action);
  }
  bytes_ += step.dump().size();
  return step;
}

Json Proceedings::play_in_campaign(const Json& action) {
  if (encounter_) {
    throw BadInput(encounter_->on_beach() ? "the force is caught on the beach: submit, fight, or enter a result"
                                          : "first choose how this is settled: take the die, fight, or enter a result");
  }
  const campaign::State& state = campaign_->state();
  if (state.stage == campaign::Stage::Roll) {
    const campaign_game::Action read = campaign_game::read_action(action, state);
    const auto* die = std::get_if<campaign::Die>(&read.step);
    if (die != nullptr && campaign::leads_to_beach(state, *die)) {
      campaign_->hold_on_beach(*die);
      outline_.push_back(campaign_game::step_to_beach(*die));
      encounter_ = std::make_unique<const Encounter>(Encounter{campaign::Contact::Beach, state});
      ++contacts_met_;
      return campaign_game::write_action(read, state);
    }
  }
  Json step = campaign_->play(action);
  outline_.push_back(step);
  last_step_is_final_ = campaign_->last_step_ended_secrecy();
  look_for_contact();
  return step;
}

Json Proceedings::play_in_battle(const Json& action) {
  if (fight_->over()) throw BadInput("the battle is over: carry on with the campaign");
  Json step = fight_->play(action);
  pass_step();
  last_step_is_final_ = fight_->over() || fight_->battle().last_step_ended_secrecy();
  return step;
}

Json Proceedings::rule_on_contact(Ruling ruling) {
  switch (ruling.way) {
    case Way::TakeDie:
      if (encounter_->on_beach()) throw BadInput("the beach has no roll: submit, fight, or enter a result");
      encounter_.reset();
      die_chosen_ = true;
      pass_step();
      break;
    case Way::Submit:
      if (!encounter_->on_beach()) throw BadInput("only a force that is caught on the beach can submit");
      settle(campaign::captured_on_beach, nullptr);
      break;
    case Way::EnterResult: {
      const std::size_t row = ruling.row.value_or(0);
      const narration::Bulletin bulletin = bulletin_of_entry(*encounter_, row);
      settle(row, &bulletin);
      break;
    }
    case Way::Fight:
    case Way::ComputerFights: begin_fight(ruling); break;
    default: throw BadInput("no battle is being fought");
  }
  last_step_is_final_ = false;
  return write_ruling(ruling);
}

// Fills in what the record must hold.
void Proceedings::begin_fight(Ruling& ruling) {
  if (encounter_->at_sea()) throw BadInput("there is no battle at sea: take the die, or enter a result");
  if (!audience_.people.french) throw BadInput("a computer France always takes the die");
  const bool here = ruling.way == Way::Fight;
  const bool britain_is_present = here && audience_.people.british;
  if (britain_is_present && !ruling.named.british.empty()) throw BadInput("opponent: a person plays Britain");
  const auto field = ruling.battle.is_null()
                         ? field_on_offer()
                         : std::make_shared<const Battlefield>(std::move(ruling.battle), *encounter_);
  if (!field) throw BadInput(record_is_full);

  ruling.battle = field->stored();
  if (!here) ruling.named.french = or_usual(ruling.named.french);
  if (!britain_is_present) ruling.named.british = or_usual(ruling.named.british);
  const std::string person(session::human);
  BySide<std::string> players{here ? person : ruling.named.french, britain_is_present ? person : ruling.named.british};
  pass_step();
  fight_ =
      std::make_unique<Fight>(*encounter_, field, Fight::Opening{++fights_begun_, outline_.size(), std::move(players)});
}

Json Proceedings::rule_in_battle(Ruling ruling) {
  if (fight_->over()) {
    if (ruling.way != Way::CarryOn) throw BadInput("the battle is over: carry on with the campaign");
    if (ruling.row && ruling.row != fight_->row()) throw BadInput("row: is not the one that the battle's terms give");
    const std::size_t row = fight_->row();
    const narration::Bulletin bulletin = fight_->bulletin();
    ruling.row = row;
    settle(row, &bulletin);
    last_step_is_final_ = true;
    return write_ruling(ruling);
  }
  if (ruling.way != Way::HandOver) throw BadInput("the battle must be fought to its end, or handed to the computer");
  const std::optional<Side> side = side_of(fight_->battle().to_act());
  if (!side || !fight_->people()[*side]) throw BadInput("a battle can be handed over only at a decision of your own");
  ruling.heir = or_usual(ruling.heir);
  fight_->hand_over(*side, ruling.heir);
  pass_step();
  last_step_is_final_ = false;
  return write_ruling(ruling);
}

void Proceedings::settle(std::size_t row, const narration::Bulletin* bulletin) {
  campaign_->settle(encounter_->kind, row, bulletin);
  outline_.push_back(campaign_game::step_settling(encounter_->kind, row));
  fight_.reset();
  look_for_contact();
}

void Proceedings::pass_step() {
  campaign_->pass_step();
  outline_.emplace_back();
}

void Proceedings::look_for_contact() {
  die_chosen_ = false;
  encounter_.reset();
  if (const std::optional<campaign::Contact> due = campaign::contact_due(campaign_->state())) {
    encounter_ = std::make_unique<const Encounter>(Encounter{*due, campaign_->state()});
    ++contacts_met_;
  }
}

}  // namespace leeward::contact_game
