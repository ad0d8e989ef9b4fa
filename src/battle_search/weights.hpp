// The figures that the searching opponent plays and judges by. docs/battle-opponents.md tells how they were found.
#pragma once

#include "battle_ai/doctrine.hpp"

namespace leeward::battle_search {

// What a battalion that is near the enemy looks for in a place to stand. A sure hit on an enemy is worth 1.
struct Footing {
  double fire_on_a_keeper = 2.5;  // One that keeps it out of its objective.
  double fire_on_a_menace = 2.2;  // One that could strike at its objective.
  double under_fire = 0.41;
  double under_shared_fire = 0.13;  // From an enemy that has another target in any case.
  double open_to_a_charge = 0.37;
  double ready_for_a_keeper = 0.37;  // It could charge in its next move.
  double ready_for_another = 0.12;
  double ready_at_the_last = 2;  // Times more, with one move to come.
  double a_move_from_the_prize = 1.4;
  double haste = 1.9;                  // Times more, with no move to spare.
  double near_enough_the_prize = 2.3;  // Inches.
  double a_move_from_the_ward = 0.57;
  double near_enough_the_ward = 3.4;  // Inches.
  double in_the_enemys_way = 0.2;
  double in_the_way_at_the_last = 2.6;  // Times more, when he has one move to come.
  double masking_a_friend = 0.33;
  double rough_ground = 0.25;
  double standing_still = 0.12;
  double column = 0.085;
  // A garrison gives way to a battalion with so many more dice.
  double relief = 0.6;
};

// Forces are in melee dice, and times in moves.
struct Judgement {
  // Added to a battalion's dice, since it shoots as well when worn as when fresh.
  double muskets = 0.5;
  // A battalion with `spare` moves in hand counts for (spare + last_chance) / (spare + last_chance + long_siege).
  double last_chance = 0.48;
  double long_siege = 2.2;
  // It counts for half at so many moves from the town.
  double far_for_an_attacker = 4.8;
  double far_for_a_guard = 4.6;
  double guard = 0.92;
  double walls = 1.2;  // Added to a garrison.
  double empty_town = 0.56;
  double crowding = 0.16;  // How far a big attack falls short of certainty.
  double enemy_attack = 0.64;
  double enemy_guard = 0.63;
  // The enemy is taken to share himself among the towns, favouring those within about so many moves.
  double enemy_roaming = 1.7;
  double enemy_care = 0.54;  // For a town of his own, beside one to be taken.
  double flank_march = 0.78;
  double runner = 0.49;    // How surely one that is sent to an empty town becomes its garrison.
  double detached = 0.84;  // What is left of a battalion away from its brigadier.
  double inertia = 1.2;    // Times more for a garrison that stays.
  // Three dice more than the enemy has are worth this share of all the points, for each bound to come.
  double numbers = 0.0012;
  // So is each hit on the enemy beyond those on itself, shared among the battalions on the table.
  double wear = 0.0027;
  // What is left to chance beyond each town's own odds, as a share of all the points.
  double fog = 0.091;
  double sharpness = 0.75;
  // No battalion is sent further than this to an empty town, and a town is threatened from as far.
  int longest_errand = 2;
  int alarm = 1;
};

struct Drill {
  battle_ai::Doctrine doctrine;
  Footing footing;
  Judgement judgement;
};

// What it plays by.
const Drill& standard_drill();
// What it scores an unfinished playout by. The best figures to foretell with are not the best to plan with.
const Judgement& appraisal();

}  // namespace leeward::battle_search
