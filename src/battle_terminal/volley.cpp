#include "battle_terminal/volley.hpp"

#include <fmt/format.h>

#include "battle_terminal/reports.hpp"
#include "core/bad_input.hpp"
#include "text/prose.hpp"

namespace leeward::battle_terminal {
namespace {

// A town's name stands for its garrison.
const Thing& read_target(Phrase& phrase, const Scene& scene) {
  Things targets = enemies_of(scene, words(scene.view(), "to_act"));
  std::erase_if(targets,
                [](const Thing* thing) { return thing->is_brigade() || thing->json->at("kind") == "brigadier"; });
  for (const Thing* town : scene.all(Thing::Sort::Town)) targets.push_back(town);
  const Thing& target = phrase.need_thing("enemy unit", targets);
  if (!target.is_town()) return target;
  const Thing* garrison = scene.garrison_of(target);
  if (garrison == nullptr) throw BadInput(fmt::format("there is nobody in {}", target.name));
  return *garrison;
}

Things read_units(Phrase& phrase, const Scene& scene) {
  Things own = forces_of(scene, words(scene.view(), "to_act"));
  if (phrase.take({"all"})) {
    std::erase_if(own, [](const Thing* thing) { return thing->is_piece(); });
  } else {
    own = phrase.need_things("unit of yours", own);
  }
  Things units = scene.pieces_of(own);
  std::erase_if(units, [](const Thing* piece) {
    return piece->json->at("kind") == "brigadier" || piece->json->at("lost") == true;
  });
  if (units.empty()) throw BadInput("name a battalion, a battery or a brigade");
  return units;
}

}  // namespace

const Json* Volley::firer(int unit) const {
  for (const Json& each : scene_->decision().at("firers")) {
    if (each.at("unit") == unit) return &each;
  }
  return nullptr;
}

const Json* Volley::option(int unit, int target) const {
  const Json* able = firer(unit);
  if (able == nullptr) return nullptr;
  for (const Json& each : able->at("options")) {
    if (each.at("target") == target) return &each;
  }
  return nullptr;
}

std::string Volley::text() const {
  std::string out;
  for (const Json& shot : shots_) {
    const Json* terms = option(shot.at("unit"), shot.at("target"));
    if (terms == nullptr) continue;
    out +=
        fmt::format("  {} at {}: {} ({})\n", scene_->piece(shot.at("unit")).label(),
                    scene_->piece(shot.at("target")).label(), text::percent(terms->at("chance")), words(*terms, "sum"));
  }
  return shots_.empty() ? "  No shot is chosen.\n" : out;
}

std::string Volley::targets() const {
  std::string out;
  for (const Json& each : scene_->decision().at("firers")) {
    std::vector<std::string> options;
    for (const Json& terms : each.at("options")) {
      options.push_back(fmt::format("{} {} at {}\"", scene_->piece(terms.at("target")).label(),
                                    text::percent(terms.at("chance")), inches(terms.at("range"))));
    }
    out += flowed(fmt::format("  {}:", scene_->piece(each.at("unit")).label()), options);
  }
  return out;
}

void Volley::amend(Phrase& phrase) {
  const bool only = phrase.take({"only"});
  const Things units = read_units(phrase, *scene_);
  const bool holds = phrase.take({"hold fire", "hold", "holds"});
  phrase.take({"fire", "fires"});
  const Thing* target = !holds && phrase.take({"at", "on"}) ? &read_target(phrase, *scene_) : nullptr;
  phrase.finish();

  Json amended = Json::array();
  for (const Json& shot : shots_) {
    const auto takes_it = [&](const Thing* unit) { return shot.at("unit") == unit->id; };
    if (!only && std::none_of(units.begin(), units.end(), takes_it)) amended.push_back(shot);
  }
  const std::size_t kept = amended.size();
  for (const Thing* unit : units) {
    const Json* able = firer(unit->id);
    if (holds || able == nullptr || (target != nullptr && option(unit->id, target->id) == nullptr)) continue;
    const Json& usual = able->at("best").is_null() ? able->at("options").at(0).at("target") : able->at("best");
    amended.push_back({{"unit", unit->id}, {"target", target ? Json(target->id) : usual}});
  }
  if (!holds && amended.size() == kept)
    throw BadInput("there is no such shot: type \"targets\" to see those that there are");
  shots_ = std::move(amended);
}

Json standing_order(Phrase& phrase, const Scene& scene) {
  Things units = read_units(phrase, scene);
  Json action{{"do", "order"}};
  phrase.take({"to"});
  if (phrase.take({"fire at will", "at will"})) {
    action["order"] = "at_will";
  } else if (phrase.take({"hold fire", "hold"})) {
    action["order"] = "hold_fire";
  } else if (phrase.take({"save rounds", "save"})) {
    action["order"] = "save_rounds";
    std::erase_if(units, [](const Thing* unit) { return unit->json->at("kind") != "battery"; });
    if (units.empty()) throw BadInput("only a battery has rounds to save");
  } else if (phrase.take({"fire at", "at"})) {
    action["order"] = "at_target";
    action["target"] = read_target(phrase, scene).id;
  } else {
    throw BadInput(R"(a standing order is "at will", "at" a target, "save rounds" or "hold fire")");
  }
  phrase.finish();
  for (const Thing* unit : units) action["units"].push_back(unit->id);
  return action;
}

}  // namespace leeward::battle_terminal
