// A new shared game.
#include "company/computer.hpp"
#include "company/course.hpp"
#include "company/troops.hpp"
#include "document/reader.hpp"
#include "text/names.hpp"

namespace leeward::company {
namespace {

// The games read a key in any spelling, so "Seed" must be seen for what it is.
Json with_normal_keys(const Json& request) {
  if (!request.is_object()) throw BadInput("a new game is asked for with a JSON object");
  Json normal = Json::object();
  for (const auto& entry : request.items()) normal[document::normal_key(entry.key())] = entry.value();
  return normal;
}

bool names_an_opponent(const Json& request, Side side) {
  const auto player = request.find(key_of(side));
  return player != request.end() && player->is_string() &&
         !text::same_name(player->get<std::string>(), session::human) &&
         !text::same_name(player->get<std::string>(), session::nobody);
}

Minutes seated_for(const Position& now, const document::Field& shared) {
  Minutes minutes;
  if (now.campaign != nullptr) {
    if (shared["seats"]) shared["seats"].fault("is for a battle, and this is a campaign");
    minutes.roster =
        campaign_roster(*now.campaign->scenario, shared["staff"] ? shared["staff"].integer(0, most_staff) : 0);
  } else {
    if (shared["staff"]) shared["staff"].fault("is for a campaign, and this is a battle");
    const Grouping grouping =
        shared["seats"] ? static_cast<Grouping>(shared["seats"].one_of("kind of seat", {"side", "division", "brigade"}))
                        : Grouping::Division;
    std::vector<ChairIndex> leaders;
    minutes.roster = battle_roster(*now.table, grouping, leaders);
    minutes.field = fresh_field(
        *now.table, {minutes.roster.commander_of(Side::French), minutes.roster.commander_of(Side::British)}, 0);
    minutes.field.leaders = std::move(leaders);
  }
  minutes.correspondence.resize(minutes.roster.chairs.size());
  return minutes;
}

}  // namespace

Json game_request(const Json& asked) {
  const Json request = with_normal_keys(asked);
  if (!request.value("shared", Json()).is_object()) throw BadInput("shared: must be a JSON object");
  if (request.contains("seed"))
    throw BadInput("seed: a shared game takes none, since whoever knew it would know the dice");
  if (request.value("dice", Json("seeded")) != "seeded")
    throw BadInput("dice: in a shared game the program rolls them");
  Json plain = request;
  plain.erase("shared");
  for (const Side side : both_sides) {
    if (!request.contains(key_of(side)) || names_an_opponent(request, side))
      plain[std::string(key_of(side))] = session::human;
  }
  return plain;
}

Company::Company(const Json& asked, session::Session& session) {
  const Json request = with_normal_keys(asked);
  const Position now(session);
  Json ours{{"shared", request.value("shared", Json::object())}};
  for (const Side side : both_sides) {
    if (names_an_opponent(request, side)) ours[std::string(key_of(side))] = request.at(key_of(side));
  }
  const document::Node tree = document::from_json(ours, "");
  document::Reader reader(tree);
  minutes_ = seated_for(now, reader["shared"]);
  const std::vector<std::string>& opponents = opponents_for(now);
  for (Chair& chair : minutes_.roster.chairs) {
    for (const document::Field& named :
         {reader[key_of(chair.side)], reader["shared"]["computer"][document::normal_key(chair.id)]}) {
      if (named) chair.computer = opponents[named.one_of("opponent", opponents)];
    }
  }
  reader.finish();
  go_on(minutes_, session, false);
  session.pack();
}

}  // namespace leeward::company
