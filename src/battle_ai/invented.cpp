#include "battle_ai/invented.hpp"

#include <stdexcept>

#include "battle_ai/measures.hpp"
#include "core/generator.hpp"

namespace leeward::battle_ai {
namespace {

using battle::Terrain;
using tabletop::Shape;

// Its lengths are in inches.
class Inventor {
 public:
  Inventor(const battle::Scenario& model, std::uint64_t seed) : model_(model), lots_(seed, Stream::Dice, 1796) {
    made_.title = "Invented battle " + std::to_string(seed);
    made_.rules = model.rules;
  }

  battle::Scenario invent() {
    edge_ = 90 * between(0, 3);
    width_ = between(48, 90);
    depth_ = between(36, 54);
    made_.table = strip(0, depth_);
    made_.attacker = between(0, 1) == 0 ? Side::French : Side::British;
    made_.bounds = depth_ / 8 + between(2, 4);
    const bool meeting = between(0, 2) == 0;
    made_.armies[made_.attacker].zone = strip(0, 6);
    made_.armies[made_.defender()].zone = strip(meeting ? depth_ - 6 : 11, depth_);
    add_towns(meeting);
    add_terrain();
    const int brigades_each = between(2, 3);
    add_army(made_.attacker, brigades_each, 4, 3);
    add_army(made_.defender(), brigades_each, meeting ? 4 : 3, depth_ - 3);
    made_.index_terrain();
    return std::move(made_);
  }

 private:
  int between(int least, int most) { return least + static_cast<int>(lots_.below(most - least + 1)); }

  // `along` the attacker's edge, and `out` from it.
  Vec place(double along, double out) const {
    if (edge_ >= 180) out = depth_ - out;
    return (edge_ % 180 == 0 ? Vec{along, out} : Vec{out, along}) * inch;
  }
  Bounds strip(int from, int to) const {
    return Bounds::around(place(0, from)).joined(Bounds::around(place(width_, to)));
  }

  void add_towns(bool meeting) {
    const int count = between(3, 5);
    int total = 0;
    for (int index = 0; index < count; ++index) {
      const Vec at = place((index + 0.5) * width_ / count, between(15, depth_ - 12));
      const int points = 5 * between(1, 3);
      const std::optional<Side> owner = meeting ? std::nullopt : std::optional(made_.defender());
      made_.towns.push_back({"Town " + std::to_string(index + 1), rounded(at), Inches::whole(4), points, owner});
      total += points;
    }
    made_.points_to_win = total / 2 + 1;
  }

  void add_terrain() {
    for (int count = between(2, 6); count > 0; --count) {
      const int along = between(4, width_ - 4);
      const Vec at = place(along, between(10, depth_ - 6));
      const Vec across{between(2, 4) * inch, 0};
      const Vec up{0, 3 * inch};
      made_.features.push_back(
          {"", count % 3 == 0 ? Terrain::Hill : Terrain::Wood,
           Shape::outline({at - across - up, at - across + up, at + across + up, at + across - up})});
    }
    const Vec source = place(0, between(8, depth_));
    const Vec mouth = place(width_, between(8, depth_));
    made_.features.push_back({"", Terrain::Stream, Shape::band({source, mouth}, inch)});
    made_.features.push_back({"", Terrain::Road, Shape::band({place(width_ / 2.0, 0), vec(made_.towns[1].at)}, inch)});
  }

  void add_army(Side side, int brigades, int battalions, int out) {
    for (int index = 0; index < brigades; ++index) {
      const auto stand = [&](int file, Formation formation) {
        return Pose{rounded(place(2 + index * 15 + file * 2.5, out)), static_cast<std::int16_t>(edge_), formation};
      };
      battle::Brigade& brigade = made_.brigades.emplace_back();
      brigade.name = "Brigade " + std::to_string(made_.brigades.size());
      brigade.side = side;
      brigade.brigadier = made_.piece_count();
      add_piece(Kind::Brigadier, "Brigadier ", {stand(0, Formation::Line).at});
      for (int file = 1; file <= battalions; ++file)
        add_piece(Kind::Battalion, "Battalion ", stand(file, Formation::Assault));
      if (index == 0) add_piece(Kind::Battery, "Battery ", stand(battalions + 1, Formation::Line));
      brigade.end = made_.piece_count();
    }
  }

  // To the last brigade.
  void add_piece(Kind kind, const std::string& title, const Pose& start) {
    const auto usual = std::find_if(model_.pieces.begin(), model_.pieces.end(), [&](const battle::Profile& piece) {
      return piece.kind == kind && (kind != Kind::Battalion || piece.grade == "line");
    });
    if (usual == model_.pieces.end()) throw std::invalid_argument("the model lacks a battery or a line battalion");
    battle::Profile& added = made_.pieces.emplace_back(*usual);
    added.name = title + std::to_string(made_.pieces.size());
    added.side = made_.brigades.back().side;
    added.brigade = static_cast<BrigadeId>(made_.brigades.size() - 1);
    added.start = start;
  }

  const battle::Scenario& model_;
  Generator lots_;
  battle::Scenario made_;
  int edge_ = 0;  // The way that the attacker faces.
  int width_ = 0;
  int depth_ = 0;
};

}  // namespace

battle::Scenario invented_battle(const battle::Scenario& model, std::uint64_t seed) {
  return Inventor(model, seed).invent();
}

}  // namespace leeward::battle_ai
