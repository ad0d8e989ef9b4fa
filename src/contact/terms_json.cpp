#include <fmt/format.h>

#include <algorithm>

#include "contact/engagement.hpp"
#include "core/bad_input.hpp"
#include "text/names.hpp"

namespace leeward::contact {
namespace {

constexpr int most_weight = 1000;
constexpr int most_points = 1'000'000;

std::vector<std::string> key_words() { return {"needed", "ignored", "enough"}; }

Clause read_clause(const document::Field& entry) {
  Clause clause{entry["score"].integer(1, campaign::die_faces),
                static_cast<Key>(entry["key"].one_of("use of the key place", key_words()))};
  if (entry["least_points"]) clause.least_points = entry["least_points"].integer(-most_points, most_points);
  return clause;
}

bool has_one_clause_a_row(const Terms& terms, const std::vector<Stake>& stakes) {
  return terms.clauses.size() == stakes.size() && std::all_of(stakes.begin(), stakes.end(), [&](const Stake& stake) {
           return std::any_of(terms.clauses.begin(), terms.clauses.end(),
                              [&](const Clause& clause) { return clause.score == stake.score; });
         });
}

}  // namespace

Json terms_to_json(const Terms& terms) {
  Json clauses = Json::array();
  for (const Clause& clause : terms.clauses) {
    Json entry{{"score", clause.score}, {"key", key_words()[static_cast<std::size_t>(clause.key)]}};
    if (clause.least_points) entry["least_points"] = *clause.least_points;
    clauses.push_back(std::move(entry));
  }
  return {{"version", terms_version},     {"key_place", terms.key_place}, {"hit_given", terms.hit_given},
          {"hit_taken", terms.hit_taken}, {"unit_lost", terms.unit_lost}, {"clauses", std::move(clauses)}};
}

Terms terms_from_json(const Json& json, const battle::Scenario& battle, const std::vector<Stake>& stakes) {
  const document::Node tree = document::from_json(json, "the battle's terms");
  document::Reader reader(tree);
  if (const int version = reader["version"].integer(1, most_points); version > terms_version) {
    throw BadInput(fmt::format("the battle's terms are of version {}, and this Leeward reads only up to {}", version,
                               terms_version));
  }
  Terms terms;
  const std::size_t key = reader["key_place"].one_of("town", text::names_of(battle.towns));
  if (key < battle.towns.size()) terms.key_place = battle.towns[key].name;
  terms.hit_given = reader["hit_given"].integer(0, most_weight);
  terms.hit_taken = reader["hit_taken"].integer(0, most_weight);
  terms.unit_lost = reader["unit_lost"].integer(0, most_weight);
  for (const document::Field& entry : reader["clauses"].list(campaign::die_faces))
    terms.clauses.push_back(read_clause(entry));
  if (reader.sound() && !has_one_clause_a_row(terms, stakes))
    reader["clauses"].fault("must have one clause for each row of the roll");
  reader.finish();
  return terms;
}

}  // namespace leeward::contact
