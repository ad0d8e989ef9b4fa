// The values that a battle's files are made of, as a wargamer writes them.
#pragma once

#include <map>
#include <string>

#include "battle/scenario.hpp"
#include "document/reader.hpp"

namespace leeward::battle_scenario {

using document::Field;

inline constexpr int longest_table = 720;  // Inches.

Inches read_inches(const Field& field, double least, double most);
// [east, north], in inches from the south-west corner. It may lie off the table.
tabletop::Point read_point(const Field& field);
// Degrees clockwise from north, or a point of the compass.
std::int16_t read_facing(const Field& field);
// "French" or "France".
Side read_side(const Field& field);

// A variant cannot leave out what its base gives, so "", [] and false stand for nothing.
bool given(const Field& field);
bool says_none(const Field& field);

// "2.5 inches"
std::string in_inches(double hundredths);
// "the table, which is 72 by 48 inches"
std::string the_table(const tabletop::Bounds& table);

// Tells whether all that has been read since it was made is sound, so that one fault does not bring on others.
class Watch {
 public:
  explicit Watch(const Field& field) : field_(field), before_(field.faults_so_far()) {}
  bool sound() const { return field_.faults_so_far() == before_; }

 private:
  Field field_;
  std::size_t before_;
};

// Orders and the chronicle go by name, so no two things of a sort may share one.
class Roster {
 public:
  std::string enrol(const Field& name);

 private:
  std::map<std::string, std::string> origins_;
};

}  // namespace leeward::battle_scenario
