#include "contact/armies.hpp"

#include <algorithm>
#include <array>

#include "contact/lore.hpp"
#include "text/blanks.hpp"
#include "text/names.hpp"

namespace leeward::contact {
namespace {

constexpr int full_battalion = 4;
constexpr int most_battalions = 8;
constexpr int most_in_a_landing = 5;  // The rest are still in the boats.
constexpr int usual_leadership = 50;

struct Rung {
  int british_stands;
  int british_leadership;
  int french_dismay = 0;  // Taken from their brigadiers.
  int french_stands = full_battalion;
};

constexpr auto ladder = std::to_array<Rung>({
    {2, 20},  {2, 32},  {3, 32},  {4, 35},  {5, 38},  {6, 41},      {7, 41},         {8, 44},
    {9, 44},  {10, 44}, {12, 44}, {14, 44}, {16, 47}, {18, 47},     {20, 47},        {23, 50},
    {26, 50}, {29, 50}, {32, 50}, {36, 53}, {40, 53}, {40, 56, 10}, {44, 56, 18, 3}, {48, 59, 26, 2},
});
static_assert(ladder.size() == highest_rung + 1);

// The units that a force needs for each battalion after its third.
constexpr std::array more_battalions_at{2, 4, 7, 12};
constexpr int momentum_for_grenadiers = 2;
constexpr int momentum_that_tells = 5;
constexpr int stands_for_a_battery = 14;
constexpr int stands_for_two_batteries = 32;
constexpr int british_units_with_guards = 3;

bool is_landing(const Situation& situation) {
  return situation.kind == Kind::Beach || situation.kind == Kind::Skirmish;
}

// Regulars count double, since they are put in the front of any fight.
int regular_battalions(const Situation& situation) {
  const int battalions = french_battalions(situation);
  if (situation.irregulars == 0) return battalions;
  if (situation.regulars == 0) return 0;
  const int weight = 2 * situation.regulars + situation.irregulars;
  return std::clamp((2 * situation.regulars * battalions + weight / 2) / weight, 2, battalions - 1);
}

// Three battalions make one brigade, and more make two.
std::vector<Command> brigaded(const std::vector<Corps>& battalions, const std::vector<std::string>& colonels) {
  const std::size_t first = battalions.size() <= 3 ? battalions.size() : (battalions.size() + 1) / 2;
  std::vector<Command> brigades(first < battalions.size() ? 2 : 1);
  for (std::size_t index = 0; index < battalions.size(); ++index)
    brigades[index < first ? 0 : 1].battalions.push_back(battalions[index]);
  for (std::size_t index = 0; index < brigades.size(); ++index) {
    brigades[index].name = colonels[index] + "'s Brigade";
    brigades[index].brigadier.name = "Colonel " + colonels[index];
  }
  return brigades;
}

std::string with_rank(const std::string& general) {
  return text::fold(general).starts_with("general ") ? clipped(general) : "General " + clipped(general);
}

// In the order in which they turn out: one of each sort before a second of any.
std::vector<Corps> local_corps(const Situation& situation, Lots& lots) {
  const Json& local = names_in(situation.country);
  std::vector<std::string> volunteers = names().at("british").at("volunteers");
  volunteers[0] = text::fill(volunteers[0], {{"town", clipped(situation.town)}});
  std::vector<std::pair<const char*, std::vector<std::string>>> sorts{
      {"militia", lots.shuffled(local.at("militia"))},
      {"volunteer", volunteers},
      {"fencible", lots.shuffled(local.at("fencibles"))},
      {"yeomanry", lots.shuffled(local.at("yeomanry"))}};
  if (lots.one_in(2)) std::swap(sorts[1], sorts[3]);
  if (lots.one_in(3)) std::swap(sorts[0], sorts[2]);
  std::vector<Corps> corps;
  for (std::size_t index = 0; index < most_battalions; ++index) {
    const auto& sort = sorts[index % sorts.size()];
    corps.push_back({sort.second[index / sorts.size()], sort.first});
  }
  return corps;
}

}  // namespace

int french_battalions(const Situation& situation) {
  const int units = situation.regulars + situation.irregulars;
  const auto more =
      std::count_if(more_battalions_at.begin(), more_battalions_at.end(), [&](int needed) { return units >= needed; });
  return std::min(3 + static_cast<int>(more), is_landing(situation) ? most_in_a_landing : most_battalions);
}

int rung_with(double stands) {
  int rung = 0;
  while (rung < highest_rung && ladder[rung].british_stands < stands) ++rung;
  return rung;
}

Host french_host(const Situation& situation, int rung, std::uint64_t variety) {
  Lots lots(variety, Draw::French);
  const Json& french = names().at("french");
  const std::vector<std::string> colonels = lots.shuffled(french.at("colonels"));
  const std::vector<std::string> line = lots.shuffled(french.at("regulars"));
  const std::vector<std::string> bands = lots.shuffled(names_in(situation.country).at("irregulars"));

  const int regulars = regular_battalions(situation);
  const int stands = ladder[rung].french_stands;
  std::vector<Corps> battalions;
  battalions.reserve(french_battalions(situation));
  for (int index = 0; index < french_battalions(situation); ++index) {
    battalions.push_back(index < regulars ? Corps{line[index], "line", stands}
                                          : Corps{bands[index - regulars], "irregular", stands});
  }
  if (regulars > 0 && situation.momentum >= momentum_for_grenadiers)
    battalions.front() = {french.at("grenadiers"), "elite", stands};

  const int rating = is_landing(situation) ? situation.rating.command : situation.rating.tactics;
  Host host{with_rank(situation.general.empty() ? colonels.back() : situation.general),
            usual_leadership + 6 * rating + 2 * std::min(situation.momentum, momentum_that_tells) -
                ladder[rung].french_dismay,
            brigaded(battalions, colonels)};
  host.brigades.front().brigadier.name = host.commander;
  host.brigades.front().name = "Main Body";
  // On the beach the guns are still in the boats.
  if (situation.regulars >= 2 && situation.kind != Kind::Beach)
    host.brigades.front().batteries.push_back({lots.one_of(french.at("batteries"))});
  return host;
}

Host british_host(const Situation& situation, int rung, std::uint64_t variety) {
  Lots lots(variety, Draw::British);
  const Json& british = names().at("british");
  const int stands = ladder[rung].british_stands;
  const int count = std::clamp((stands + 2) / full_battalion, 2, most_battalions);

  std::vector<std::string> line = lots.shuffled(british.at("regulars"));
  std::vector<Corps> battalions;
  for (int index = 0; index < std::min(situation.british_units, count - 1); ++index)
    battalions.push_back({line[index], "line"});
  if (situation.british_units >= british_units_with_guards) battalions.front() = {british.at("guards"), "elite"};
  for (const Corps& corps : local_corps(situation, lots)) battalions.push_back(corps);
  battalions.resize(count);
  for (int index = 0; index < count; ++index) battalions[index].stands = (stands + count - 1 - index) / count;

  const std::string general = lots.one_of(british.at("generals"));
  Host host{with_rank(general), ladder[rung].british_leadership,
            brigaded(battalions, lots.shuffled(british.at("colonels")))};
  const std::vector<std::string> guns = lots.shuffled(british.at("batteries"));
  if (stands >= stands_for_a_battery) host.brigades.front().batteries.push_back({guns[0]});
  if (stands >= stands_for_two_batteries) host.brigades.back().batteries.push_back({guns[1]});
  return host;
}

}  // namespace leeward::contact
