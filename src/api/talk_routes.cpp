// Chat, pointing, and the stream of events that carries them.
#include <algorithm>
#include <cmath>
#include <iterator>

#include "api/routes.hpp"
#include "document/reader.hpp"

namespace leeward::api {
namespace {

constexpr std::size_t lines_in_an_opening = 200;

// In the open, a seat that the enemy does not know of goes by its side's name.
Remark remark_by(const company::Company& company, const Guest& guest, const document::Field& to) {
  const Seat side = company.side_of(guest.seat);
  if (!side) throw Forbidden("a spectator only watches");
  const Seat channel = to.present() && to.one_of("channel", {"team", "all"}) == 1 ? onlooker : side;
  const std::string seat = company.knows_of(channel, guest.seat) ? guest.seat : std::string(key_of(*side));
  return {channel, {seat, company.name_before(channel, guest.seat), ""}};
}

Response say(House& house, const Guest& guest, const Json& body) {
  const store::SharedGame& game = seated(house, guest);
  const document::Node tree = document::from_json(body, "");
  document::Reader reader(tree);
  Remark remark = remark_by(game.company, guest, reader["to"]);
  if (reader["text"].present()) remark.line.text = reader["text"].line(limits::chat_length);
  const std::string request = reader["request"] ? request_id_in(body) : "";
  reader.finish();
  if (remark.line.text.empty()) throw BadInput("text: is empty");
  const store::Chat::Said said = house.games->chat().say(guest.game, remark.channel, remark.line, request);
  if (said.is_new) house.gallery.said(game, {remark.channel, said.line});
  return success(Json::object());
}

Response point(House& house, const Guest& guest, const Json& body) {
  constexpr double off_any_map = 1e7;
  const store::SharedGame& game = seated(house, guest);
  const document::Node tree = document::from_json(body, "");
  document::Reader reader(tree);
  const Remark speaker = remark_by(game.company, guest, reader["to"]);
  Json at = Json::array();
  for (const document::Field& part : reader["at"].list(2))
    at.push_back(std::lround(part.number(-off_any_map, off_any_map)));
  reader.finish();
  if (at.size() != 2) throw BadInput("at: must be a point, as [x, y]");
  house.gallery.pointed(game, speaker, at);
  return success(Json::object());
}

ChatMark mark_in(std::string_view last_event) {
  if (last_event.empty()) return {};
  const std::size_t dot = last_event.find('.');
  const auto open = whole_number(last_event.substr(0, dot));
  const auto team = whole_number(last_event.substr(dot + 1));
  if (dot == std::string_view::npos || last_event.size() > 18 || !open || !team)
    throw BadInput("Last-Event-ID: is not the id of an event");
  return {static_cast<std::int64_t>(*open), static_cast<std::int64_t>(*team)};
}

// It also brings the mark back to the last line, where a backup has been restored and the page is ahead of the game.
std::vector<Remark> missed_in(const store::Chat& chat, const std::string& game, Seat channel, std::int64_t& mark) {
  std::vector<store::ChatLine> lines = chat.lines(game, channel, std::max<std::int64_t>(mark - 1, 0));
  if (lines.empty() && mark > 0) {
    mark = 0;
    lines = chat.lines(game, channel);
  }
  std::vector<Remark> missed;
  for (store::ChatLine& line : lines) {
    if (line.number > mark) missed.push_back({channel, std::move(line)});
  }
  return missed;
}

Response open_stream(House& house, const Guest& guest, ChatMark mark) {
  const store::SharedGame& game = seated(house, guest);
  const Seat side = game.company.side_of(guest.seat);
  const std::vector<Remark> open = missed_in(house.games->chat(), game.id, onlooker, mark.open);
  const std::vector<Remark> team =
      side ? missed_in(house.games->chat(), game.id, side, mark.team) : std::vector<Remark>();
  std::vector<Remark> missed;
  std::merge(open.begin(), open.end(), team.begin(), team.end(), std::back_inserter(missed),
             [](const Remark& one, const Remark& other) { return one.line.at < other.line.at; });
  if (missed.size() > lines_in_an_opening) missed.erase(missed.begin(), missed.end() - lines_in_an_opening);
  Gallery::Opening opening = house.gallery.join(game, guest.seat, mark, missed);
  return {200, std::move(opening.events), "text/event-stream", "", std::move(opening.listener)};
}

}  // namespace

std::optional<Response> route_for_talk(House& house, const Guest& guest, Call& call) {
  if (call.is("GET", "/api/games/*/events")) return open_stream(house, guest, mark_in(call.request().last_event));
  if (call.is("POST", "/api/games/*/chat")) return say(house, guest, call.body());
  if (call.is("POST", "/api/games/*/point")) return point(house, guest, call.body());
  return std::nullopt;
}

}  // namespace leeward::api
