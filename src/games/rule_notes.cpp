#include "games/rule_notes.hpp"

#include <array>
#include <utility>

namespace leeward::games {
namespace {

constexpr auto rule_notes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"british_units", "The regular units that a British side posts each turn."},
    {"months_per_turn", "The months that pass in a turn. It changes only the dates."},
    {"most_momentum", "The most momentum that a force can gather."},
    {"most_units", "Irregulars stop joining a force of this many units."},
    {"quarters_to_win", "The quarters of London that France must hold."},
    {"units_per_squadron", "The regular units aboard each of an expedition's two squadrons."},
    {"miles.foothold", "How far a force may move from its beach to a town, with no roll."},
    {"miles.merge", "How close two forces must be to join."},
    {"miles.near_london", "A beach this close to London is harder to reach and to land on."},
    {"miles.port", "A beach this close to a port is in it."},
    {"miles.zone_across", "The width of the area that a British unit guards."},
    {"modifiers.british_unit", "Added to a roll on land for each British unit in the area."},
    {"modifiers.landing_near_london", "Added to the reception on a beach near London."},
    {"modifiers.lone_defence", "Added to the defence of a force of one unit."},
    {"modifiers.lone_landing", "Added to the roll to disembark when a squadron arrives by itself."},
    {"modifiers.target_near_london", "Added to the arrival when the target is near London."},
    {"stand_in.commander.command", "What a stand-in commander adds to disembarking and to a skirmish."},
    {"stand_in.commander.tactics", "What a stand-in commander adds to a defence, a manoeuvre or an attack."},
    {"stand_in.second.command", "What a stand-in second adds to disembarking and to a skirmish."},
    {"stand_in.second.tactics", "What a stand-in second adds to a defence, a manoeuvre or an attack."},
    {"blockade.rows", "How many squadrons get past the blockade."},
    {"who_gets_out.rows", "Whose squadron it is, when only one gets out."},
    {"lone_squadron.rows", "Whether a single squadron of captured ships gets out, when only one may."},
    {"stopped.rows", "What becomes of a squadron that the blockade stops."},
    {"food.weeks", "The weeks of food aboard a squadron, for each face of the die."},
    {"crossing_south.weeks", "The weeks at sea to the south coast, for each face of the die."},
    {"crossing_west.weeks", "The weeks at sea to the western region, for each face of the die."},
    {"crossing_scotland.weeks", "The weeks at sea to Scotland, for each face of the die."},
    {"arrival.rows", "Whether a squadron finds its beach, drifts along the coast or is driven home."},
    {"drift_side.rows", "Which way a squadron drifts."},
    {"drift_distance.miles", "How far a squadron drifts, for each face of the die."},
    {"disembark.rows", "Whether a general lands his troops, and after how many weeks."},
    {"reception.rows", "How the people meet a landing, and how many join it."},
    {"skirmish.rows", "The outcome of a skirmish on the beach."},
    {"small_craft.rows", "Whether a force on a small island finds boats to reach the mainland."},
    {"defend.rows", "The outcome of going defensive."},
    {"manoeuvre.rows", "The outcome of a manoeuvre."},
    {"march_distance.miles", "The length of a march, for each face of the die."},
    {"attack.rows", "The outcome of an attack on a town or a quarter of London."},
    {"shipping.rows", "Whether a held port has ships to seize."},
});

}  // namespace

std::string_view note_on_rule(std::string_view key) {
  for (const auto& [rule, note] : rule_notes) {
    if (rule == key) return note;
  }
  return {};
}

}  // namespace leeward::games
