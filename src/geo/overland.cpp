#include "geo/overland.hpp"

#include <tuple>
#include <utility>

namespace leeward::geo {
namespace {

// The next corner at which the shortest way bends, or else the goal. This is the funnel algorithm: the view from
// `from` narrows gate by gate, and when it closes the way must go round the corner that closed it.
Footing next_bend(const Polygon& land, Footing from, Footing goal) {
  Gate gate{from.at, from.at, from.triangle};
  // A gate through `from` itself bounds no view.
  do {
    if (gate.beyond == goal.triangle) return goal;
    gate = land.gate_toward(gate.beyond, goal.triangle);
  } while (turn(from.at, gate.right, gate.left) == 0);

  Footing right{gate.right, gate.beyond};
  Footing left{gate.left, gate.beyond};
  while (gate.beyond != goal.triangle) {
    gate = land.gate_toward(gate.beyond, goal.triangle);
    if (turn(from.at, right.at, gate.left) <= 0) return right;
    if (turn(from.at, left.at, gate.right) >= 0) return left;
    if (turn(from.at, right.at, gate.right) >= 0) right = {gate.right, gate.beyond};
    if (turn(from.at, left.at, gate.left) <= 0) left = {gate.left, gate.beyond};
  }
  if (turn(from.at, right.at, goal.at) < 0) return right;
  if (turn(from.at, left.at, goal.at) > 0) return left;
  return goal;
}

// Adding the legs in one order makes the rounding the same both ways.
bool comes_first(Point one, Point other) { return std::tie(one.x, one.y) < std::tie(other.x, other.y); }

Miles length_of_way(const Polygon& land, Footing here, Footing goal) {
  double total = 0;
  while (here.at != goal.at) {
    const Footing bend = next_bend(land, here, goal);
    total += length(here.at, bend.at);
    here = bend;
  }
  return rounded_up(total);
}

bool within_way(const Polygon& land, Footing from, Footing to, Miles distance) {
  if (!within(from.at, to.at, distance + Miles{1})) return false;
  if (comes_first(to.at, from.at)) std::swap(from, to);
  return length_of_way(land, from, to) <= distance;
}

}  // namespace

Miles shortest_distance(const Polygon& land, Point from, Point to) {
  if (comes_first(to, from)) std::swap(from, to);
  return length_of_way(land, land.footing(from), land.footing(to));
}

std::vector<Point> shortest_way(const Polygon& land, Point from, Point to) {
  const Footing goal = land.footing(to);
  Footing here = land.footing(from);
  std::vector<Point> way{here.at};
  do {
    here = next_bend(land, here, goal);
    way.push_back(here.at);
  } while (here.at != goal.at);
  return way;
}

Point along_shortest_way(const Polygon& land, Point from, Point to, Miles distance) {
  const Footing start = land.footing(from);
  const Footing goal = land.footing(to);
  if (within_way(land, start, goal, distance)) return goal.at;
  const Footing first_bend = start.at == goal.at ? goal : next_bend(land, start, goal);
  // Rounding can put the end of the march in the sea or just out of reach, and then a shorter one is tried.
  for (std::int32_t march = distance.hundredths; march > 0; --march) {
    double left = march;
    Footing here = start;
    Footing bend = first_bend;
    while (bend.at != goal.at && length(here.at, bend.at) < left) {
      left -= length(here.at, bend.at);
      here = std::exchange(bend, next_bend(land, bend, goal));
    }
    const auto end = land.point_near(vec(here.at) + with_length(vec(bend.at) - vec(here.at), left));
    if (end && within_way(land, start, land.footing(*end), distance)) return *end;
  }
  return start.at;
}

}  // namespace leeward::geo
