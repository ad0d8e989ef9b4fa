#include "narration/phrase_book.hpp"

#include <array>

#include "campaign/keys.hpp"
#include "document/toml.hpp"

namespace leeward::narration {
namespace {

constexpr std::array happening_keys{"turn_begins",
                                    "plan_made",
                                    "plan_revealed",
                                    "stays_home",
                                    "blockade_unopposed",
                                    "all_out",
                                    "half_out",
                                    "none_out",
                                    "lone_sighted",
                                    "squadron_out",
                                    "squadron_stopped",
                                    "back_in_port",
                                    "squadron_lost",
                                    "britain_deploys",
                                    "provisioned",
                                    "crossing_takes",
                                    "food_runs_out",
                                    "on_target",
                                    "off_course",
                                    "drifts_starboard",
                                    "drifts_port",
                                    "landfall",
                                    "driven_home",
                                    "enters_held_port",
                                    "lands",
                                    "lands_late",
                                    "delays_too_long",
                                    "refuses_to_land",
                                    "lands_alongside",
                                    "welcomed",
                                    "lukewarm",
                                    "enemy_gathers",
                                    "captured_on_beach",
                                    "enemy_dispersed",
                                    "enemy_avoided",
                                    "surrenders",
                                    "island_taken",
                                    "foothold_in_suburb",
                                    "foothold_in_villages",
                                    "craft_found",
                                    "no_craft",
                                    "holds",
                                    "forced_out",
                                    "destroyed",
                                    "forced_march",
                                    "march_begins",
                                    "march_range",
                                    "disperses",
                                    "marches",
                                    "halts",
                                    "town_taken",
                                    "quarter_taken",
                                    "town_burned",
                                    "quarter_burned",
                                    "repulsed",
                                    "attack_crushed",
                                    "units_join",
                                    "units_lost",
                                    "momentum_rises",
                                    "momentum_falls",
                                    "melts_away",
                                    "merges",
                                    "waits",
                                    "shipping_taken",
                                    "no_shipping",
                                    "embarks",
                                    "dockyards_ruined",
                                    "town_retaken",
                                    "london_falls",
                                    "time_runs_out"};
static_assert(happening_keys.size() == campaign::happening_count);

Json load_words(std::string_view path) { return document::to_json(document::built_in_toml(path)); }

const Json& chronicle_words() {
  static const Json words = load_words("text/chronicle.toml");
  return words;
}

const Json& roll_words() {
  static const Json words = load_words("text/rolls.toml");
  return words;
}

const Json& rule_book_words() {
  static const Json words = load_words("text/rule-book.toml");
  return words;
}

}  // namespace

const Json& words_for(campaign::Roll roll) { return roll_words().at(campaign::key_of(roll)); }

const Json& words_for_beach() { return roll_words().at("beach"); }

const Json& words_for(campaign::Happening happening) {
  return chronicle_words().at("happenings").at(happening_keys.at(static_cast<std::size_t>(happening)));
}

const Json& words_for_aside(std::string_view key) { return chronicle_words().at("happenings").at(key); }

const Json& army_names() { return chronicle_words().at("armies"); }

const Json& rule_book_sections() { return rule_book_words().at("sections"); }

const Json& rule_book_on_fights() { return rule_book_words().at("fights"); }

}  // namespace leeward::narration
