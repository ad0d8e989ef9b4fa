#include "battle/scenario.hpp"

namespace leeward::battle {

void Scenario::index_terrain() {
  town_index = tabletop::Index<most_towns>(table);
  feature_index = tabletop::Index<most_features>(table);
  for (std::size_t id = 0; id < towns.size(); ++id) town_index.toggle(id, towns[id].box().bounds());
  for (std::size_t id = 0; id < features.size(); ++id) feature_index.toggle(id, features[id].shape.bounds());
}

Ranks Scenario::ranks_of(PieceId piece, Formation formation) const {
  const Profile& profile = pieces[piece];
  if (profile.kind != Kind::Battalion) return {1, 1};
  if (formation == Formation::Line) return {profile.stands, 1};
  const int files = formation == Formation::March ? 1 : std::min(profile.stands, rules.bases.column_frontage);
  return {files, (profile.stands + files - 1) / files};
}

Box Scenario::footprint(PieceId piece, const Pose& pose) const {
  if (pose.in_town()) return towns[pose.town].box();
  const auto sized = [&](int width, int depth) {
    return Box{tabletop::vec(pose.at), tabletop::heading(pose.facing), width / 2.0, depth / 2.0};
  };
  const Rules::Bases& bases = rules.bases;
  switch (pieces[piece].kind) {
    case Kind::Brigadier: return sized(bases.brigadier.hundredths, bases.brigadier.hundredths);
    case Kind::Battery: return sized(bases.battery_width.hundredths, bases.battery_depth.hundredths);
    case Kind::Battalion: break;
  }
  const Ranks stands = ranks_of(piece, pose.formation);
  return sized(stands.files * bases.stand_width.hundredths, stands.ranks * bases.stand_depth.hundredths);
}

}  // namespace leeward::battle
