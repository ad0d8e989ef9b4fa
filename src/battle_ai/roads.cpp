#include "battle_ai/roads.hpp"

namespace leeward::battle_ai {
namespace {

// It does not go further out of its way than this to join a road.
constexpr double furthest_road = 4 * inch;
// Bends and traffic waste a little of every move, so a road must promise to save this much.
constexpr double least_saving = 1 * inch;

// How far along a line it comes nearest to a point.
double milepost_of(const std::vector<Vec>& line, Vec point) {
  double behind = 0;
  double milepost = 0;
  double least = length(point - line[0]);
  for (std::size_t end = 1; end < line.size(); ++end) {
    const Vec stretch = line[end] - line[end - 1];
    const Vec way = direction(stretch);
    const double along = std::clamp(dot(point - line[end - 1], way), 0.0, length(stretch));
    const double off = length(point - line[end - 1] - way * along);
    if (off < least) {
      least = off;
      milepost = behind + along;
    }
    behind += length(stretch);
  }
  return milepost;
}

Vec place_at(const std::vector<Vec>& line, double milepost) {
  for (std::size_t end = 1; end < line.size(); ++end) {
    const Vec stretch = line[end] - line[end - 1];
    if (milepost <= length(stretch)) return line[end - 1] + direction(stretch) * milepost;
    milepost -= length(stretch);
  }
  return line.back();
}

std::vector<Vec> safe_stretch(const State& state, const std::vector<Vec>& line, Vec from, const Journey& journey) {
  std::vector<Vec> places;
  const double start = milepost_of(line, from);
  if (length(place_at(line, start) - from) > furthest_road) return places;
  const double span = milepost_of(line, journey.goal) - start;
  for (int pace = 0; pace * inch <= std::abs(span); ++pace) {
    const Vec at = place_at(line, start + (span < 0 ? -pace : pace) * inch);
    if (length(journey.goal - at) < journey.stop_short || !is_safe_for_marching(state, at)) break;
    places.push_back(at);
  }
  return places;
}

}  // namespace

bool is_safe_for_marching(const State& state, Vec at) {
  // Measured between centres, so with an allowance for the two footprints.
  const double danger = std::max(striking_distance(state), musket_range(state)) + 3 * inch;
  return nearest_enemy(state, at, danger) == no_piece;
}

std::vector<Vec> paying_road(const State& state, Vec from, const Journey& journey, int changes) {
  const battle::Rules::Movement& rules = state.rules().movement;
  const double pace = stride(state) / rules.on_road.hundredths;
  const double reforming = changes * stride(state) * rules.formation_change.chance();
  const double direct = length(journey.goal - from);
  std::vector<Vec> best;
  // Even a straight road with a bridge on it could not make up the time.
  if ((direct - journey.stop_short) * (1 - pace) + stride(state) / 4 < reforming + least_saving) return best;
  double quickest = direct + delay_between(state, from, journey.goal) - least_saving;
  state.scenario->feature_index.each(Bounds::around(from, furthest_road), [&](std::size_t id) {
    const battle::Feature& road = state.scenario->features[id];
    if (road.terrain != battle::Terrain::Road) return;
    std::vector<Vec> places = safe_stretch(state, road.shape.points(), from, journey);
    if (places.size() < 2) return;
    const double time = length(places[0] - from) / 2 + static_cast<double>(places.size() - 1) * inch * pace +
                        reforming + length(journey.goal - places.back()) +
                        delay_between(state, places.back(), journey.goal);
    if (time >= quickest) return;
    quickest = time;
    best = std::move(places);
  });
  return best;
}

std::optional<battle::Move> by_road(const Marshal& marshal, const Journey& journey) {
  const State& state = marshal.state();
  if (state.profile(journey.piece).kind != Kind::Battalion) return std::nullopt;
  const Pose& pose = state.pieces[journey.piece].pose;
  // A column has to re-form whichever way it goes, and a town is left and entered in any formation.
  int changes = 0;
  if (pose.formation != Formation::March) changes = (pose.in_town() ? 0 : 1) + (journey.ends_in_town ? 0 : 1);
  const Vec from = vec(pose.at);
  const std::vector<Vec> places = paying_road(state, from, journey, changes);
  const int whole_move = state.rules().movement.on_road.rounded_down() + (pose.in_town() ? 1 : 0);
  // Anything shorter is no better than going across country.
  const int shortest = state.rules().movement.infantry.rounded_down() / (pose.formation == Formation::March ? 2 : 4);
  for (int place = std::min(whole_move, static_cast<int>(places.size()) - 1); place >= shortest; --place) {
    const Vec to = places[static_cast<std::size_t>(place)];
    const battle::Move move{journey.piece, {rounded(to), tabletop::bearing(to - from), Formation::March}};
    if (marshal.allows(move)) return move;
  }
  return std::nullopt;
}

}  // namespace leeward::battle_ai
