// The quick geometry against slow and plain ways of getting the same answers.
#include <cmath>
#include <numbers>

#include "battle/field.hpp"
#include "battle/sight.hpp"
#include "core/generator.hpp"

namespace leeward::battle::test {
namespace {

Box random_box(Generator& chance, double spread) {
  const auto up_to = [&](double most) { return static_cast<double>(chance.below(static_cast<std::uint64_t>(most))); };
  const int facing = static_cast<int>(chance.below(2) == 0 ? 90 * chance.below(4) : chance.below(360));
  return {{up_to(spread), up_to(spread)}, tabletop::heading(facing), 25 + up_to(200), 25 + up_to(100)};
}

double gap_by_corners(const Box& a, const Box& b) {
  double least = 1e9;
  for (const Vec corner : a.corners()) least = std::min(least, gap(b, corner));
  for (const Vec corner : b.corners()) least = std::min(least, gap(a, corner));
  return overlap(a, b) ? 0 : least;
}

TEST(Geometry, HeadingsAreTrueAndEachHasItsOwnBearing) {
  for (int degrees = 0; degrees < 360; ++degrees) {
    EXPECT_NEAR(tabletop::heading(degrees).x, std::sin(degrees * std::numbers::pi / 180), 1e-14);
    EXPECT_NEAR(tabletop::heading(degrees).y, std::cos(degrees * std::numbers::pi / 180), 1e-14);
    EXPECT_EQ(tabletop::bearing(tabletop::heading(degrees) * 700), degrees);
  }
}

TEST(Geometry, TheGapBetweenBoxesIsThatOfTheirNearestCorner) {
  Generator chance(1, Stream::Dice, 0);
  for (int trial = 0; trial < 20'000; ++trial) {
    const Box a = random_box(chance, 900);
    const Box b = random_box(chance, 900);
    ASSERT_NEAR(gap(a, b), gap_by_corners(a, b), 1e-5) << trial;
    if (overlap(a, b)) {
      ASSERT_FALSE(overlap(a.shifted(way_off(a, b)), b)) << trial;
    }
  }
}

TEST(Geometry, AConcaveOutlineDoesNotHoldItsBay) {
  const auto horseshoe = tabletop::Shape::outline(
      {spot(0, 0), spot(0, 9), spot(3, 9), spot(3, 3), spot(6, 3), spot(6, 9), spot(9, 9), spot(9, 0)});
  EXPECT_TRUE(horseshoe.contains(spot(1, 8)));
  EXPECT_FALSE(horseshoe.contains(spot(4.5, 6)));
  EXPECT_FALSE(horseshoe.meets(Box{spot(4.5, 6), {0, 1}, 100, 100}.corners()));
  EXPECT_TRUE(horseshoe.meets(Box{spot(4.5, 6), {0, 1}, 200, 100}.corners()));
  EXPECT_TRUE(horseshoe.meets(Box{spot(4.5, 1.5), {0, 1}, 50, 50}.corners()));
}

// Tries a ray to each of many points round the target.
bool seen_by_rays(const Box& firer, const Box& target, const std::vector<Box>& others) {
  const std::array<Vec, 4> corners = target.corners();
  for (std::size_t point = 0; point < 160; ++point) {
    const Vec from = corners[point / 40];
    const Vec aim = from + (corners[(point / 40 + 1) % 4] - from) * (static_cast<double>(point % 40) / 40);
    const Vec offset = aim - firer.front_centre();
    const double ahead = dot(offset, firer.forward);
    if (ahead <= 1 || std::abs(cross(offset, firer.forward)) - firer.half_width >= ahead - 1) continue;
    const Box ray{firer.front_centre() + offset * 0.5, direction(offset), 0.01, length(offset) / 2};
    if (std::none_of(others.begin(), others.end(), [&](const Box& other) { return overlap(ray, other); })) return true;
  }
  return false;
}

TEST(Geometry, SightAgreesWithCastingRays) {
  Generator chance(2, Stream::Dice, 0);
  int seen = 0;
  int hidden = 0;
  int through_a_chink = 0;
  for (int trial = 0; trial < 600; ++trial) {
    Field field;
    std::vector<Box> boxes;
    field.brigade(french, 1, 1);
    while (boxes.size() < 7) {
      const Pose start{{static_cast<int>(2000 + chance.below(1300)), static_cast<int>(2000 + chance.below(1300))},
                       static_cast<std::int16_t>(chance.below(360))};
      const Box box = field.footprint(field.battalion(start), start);
      if (std::all_of(boxes.begin(), boxes.end(), [&](const Box& other) { return gap(box, other) > 2; })) {
        boxes.push_back(box);
      } else {
        field.pieces.pop_back();
        --field.brigades.back().end;
      }
    }
    const Bearing found = bearing_on(State(field), 1, boxes[1], 2);
    if (seen_by_rays(boxes[0], boxes[1], {boxes.begin() + 2, boxes.end()})) {
      ASSERT_EQ(found, Bearing::Clear) << trial;
      ++seen;
    } else if (found != Bearing::OutOfArc) {
      ++(found == Bearing::Clear ? through_a_chink : hidden);
    }
  }
  EXPECT_GT(seen, 50);
  EXPECT_GT(hidden, 30);
  EXPECT_LT(through_a_chink, seen / 15);
}

}  // namespace
}  // namespace leeward::battle::test
