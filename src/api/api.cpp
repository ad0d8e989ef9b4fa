#include "api/api.hpp"

#include <fmt/format.h>

#include <charconv>
#include <vector>

#include "background/back_room.hpp"
#include "core/bad_input.hpp"
#include "games/appraisal.hpp"
#include "games/catalogue.hpp"
#include "games/games.hpp"
#include "session/record_file.hpp"
#include "session/story.hpp"
#include "store/saved_games.hpp"
#include "text/names.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace leeward::api {
namespace {

using store::SavedGame;
using store::SavedGames;

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
    parts.push_back(text.substr(0, end));
  }
  parts.push_back(text);
  return parts;
}

class Call {
 public:
  explicit Call(const Request& request) : request_(request), path_(split(split(request.target, '?').front(), '/')) {}

  // A * in the pattern stands for one part of the path, which `subject` then gives.
  bool is(std::string_view method, std::string_view pattern) {
    const std::vector<std::string_view> wanted = split(pattern, '/');
    if (wanted.size() != path_.size()) return false;
    for (std::size_t part = 0; part < wanted.size(); ++part) {
      if (wanted[part] == "*") {
        subject_ = path_[part];
      } else if (wanted[part] != path_[part]) {
        return false;
      }
    }
    path_is_known_ = true;
    return method == request_.method;
  }

  const std::string& subject() const { return subject_; }
  bool path_is_known() const { return path_is_known_; }
  std::string_view bytes() const { return request_.body; }

  Json body() const {
    if (request_.body.size() > limits::request_bytes) {
      throw BadInput(fmt::format("the request is larger than the limit of {} MB", limits::request_bytes >> 20U));
    }
    Json json = document::parse_json(request_.body, "the request");
    if (!json.is_object()) throw BadInput("the request must be a JSON object");
    return json;
  }

  std::optional<std::string_view> query(std::string_view key) const {
    for (const std::string_view pair : split(split(request_.target, '?').back(), '&')) {
      if (const auto parts = split(pair, '='); parts.size() == 2 && parts[0] == key) return parts[1];
    }
    return std::nullopt;
  }

 private:
  Request request_;
  std::vector<std::string_view> path_;
  std::string subject_;
  bool path_is_known_ = false;
};

Response success(const Json& json, unsigned status = 200) { return {status, json.dump()}; }

Response view_of(const SavedGame& game, Json view, unsigned status = 200) {
  view["id"] = game.id;
  view["revision"] = game.revision;
  return success(view, status);
}

Response created(const SavedGame& game) { return view_of(game, game.session.view(), 201); }

std::optional<std::size_t> count_in_query(const Call& call, std::string_view key) {
  const auto digits = call.query(key);
  if (!digits) return std::nullopt;
  std::size_t count = 0;
  const auto [end, error] = std::from_chars(digits->data(), digits->data() + digits->size(), count);
  if (error != std::errc() || end != digits->data() + digits->size()) {
    throw BadInput(fmt::format("{} must be a whole number", key));
  }
  return count;
}

Response show_game(const SavedGame& game, const Call& call) {
  const std::size_t since = count_in_query(call, "since").value_or(0);
  const std::optional<std::size_t> step = count_in_query(call, "step");
  return view_of(game, step ? game.session.view_after(*step, since) : game.session.view(since));
}

std::size_t since_in(const Json& body) {
  if (!body.contains("since")) return 0;
  if (!body.at("since").is_number_unsigned()) throw BadInput("since must be a whole number");
  return body.at("since").get<std::size_t>();
}

store::Revision revision_in(const Json& body) {
  if (!body.value("revision", Json()).is_number_integer()) throw BadInput("revision: give the one from the last view");
  return body.at("revision").get<store::Revision>();
}

Response act(SavedGames& games, const Call& call) {
  const Json body = call.body();
  if (!body.contains("action")) throw BadInput("action: is missing");
  const std::size_t since = since_in(body);
  const SavedGame& game =
      games.act(call.subject(), revision_in(body), body.at("action"), body.value("quick", Json()) == true);
  return view_of(game, game.session.view(since));
}

Response undo(SavedGames& games, const Call& call) {
  const Json body = call.body();
  const std::size_t since = since_in(body);
  const SavedGame& game = games.undo(call.subject(), revision_in(body));
  return view_of(game, game.session.view(since));
}

Response hurry(SavedGames& games, const Call& call) {
  const std::size_t since = since_in(call.body());
  games.hurry(call.subject());
  const SavedGame& game = games.attend(call.subject());
  return view_of(game, game.session.view(since));
}

Response hint(SavedGames& games, const Call& call) {
  const std::optional<Json> found = games.hint(call.subject(), revision_in(call.body()));
  if (!found) throw background::StillThinking();
  return view_of(games.open(call.subject()), *found);
}

std::string file_name(const SavedGame& game, std::string_view extension) {
  std::string stem = document::normal_key(game.session.game().title());
  std::erase_if(stem, [](char c) { return (c & 0x80) != 0; });
  std::replace(stem.begin(), stem.end(), '_', '-');
  return fmt::format("leeward-{}.{}", stem.empty() ? "game" : stem, extension);
}

Response download_chronicle(const SavedGame& game, const Call& call) {
  const bool html = text::index_of("format", call.query("format").value_or("text"), {"text", "html"}) == 1;
  const Json story = game.session.story();
  if (html) return {200, session::story_as_html(story), "text/html; charset=utf-8", file_name(game, "html")};
  return {200, session::story_as_text(story), "text/plain; charset=utf-8", file_name(game, "txt")};
}

std::optional<Response> route_for_one_game(SavedGames& games, Call& call) {
  const auto game = [&]() -> const SavedGame& { return games.open(call.subject()); };
  if (call.is("GET", "/api/games/*")) return show_game(games.attend(call.subject()), call);
  if (call.is("POST", "/api/games/*/actions")) return act(games, call);
  if (call.is("POST", "/api/games/*/undo")) return undo(games, call);
  if (call.is("POST", "/api/games/*/hurry")) return hurry(games, call);
  if (call.is("POST", "/api/games/*/hint")) return hint(games, call);
  if (call.is("POST", "/api/games/*/again")) {
    return created(games.add(games::rematch(game().session, store::fresh_seed())));
  }
  if (call.is("POST", "/api/games/*/locate")) return success(game().session.game().locate(call.body()));
  if (call.is("GET", "/api/games/*/chart")) return success(game().session.game().chart());
  if (call.is("GET", "/api/games/*/rules")) return success(game().session.game().rule_book());
  if (call.is("GET", "/api/games/*/chronicle")) return download_chronicle(game(), call);
  if (call.is("GET", "/api/games/*/record")) {
    const SavedGame& saved = game();
    return Response{200, session::write_record(saved.session.record()), "application/json", file_name(saved, "json")};
  }
  if (!call.is("DELETE", "/api/games/*")) return std::nullopt;
  games.remove(call.subject());
  return success(Json::object());
}

std::optional<Response> route_for_adviser(SavedGames& games, Call& call) {
  if (call.is("POST", "/api/games/*/advice")) {
    const SavedGame& game = games.open(call.subject());
    return view_of(game, game.session.advice(call.body()));
  }
  if (call.is("POST", "/api/games/*/weigh")) {
    const Json body = call.body();
    if (!body.contains("action")) throw BadInput("action: is missing");
    return success(games.open(call.subject()).session.weigh(body.at("action")));
  }
  if (call.is("GET", "/api/games/*/hindsight")) return success(games.open(call.subject()).session.post_mortem());
  if (call.is("GET", "/api/odds/rules/*")) return success(games::changeable_rules(call.subject()));
  if (call.is("POST", "/api/odds")) return success(games::appraise(call.body()));
  return std::nullopt;
}

Response route(SavedGames& games, Call call) {
  if (call.is("GET", "/api/catalogue")) {
    static const Response catalogue = success(games::catalogue());
    return catalogue;
  }
  if (call.is("GET", "/api/chart")) return success(games::usual_chart());
  if (call.is("GET", "/api/rules/*")) return success(games::rule_book_of(call.subject()));
  if (call.is("GET", "/api/games")) return success({{"games", games.list()}});
  if (call.is("POST", "/api/games")) return created(games.add(games::new_game(call.body(), store::fresh_seed())));
  if (call.is("POST", "/api/games/import"))
    return created(games.add(games::open_record_file(call.bytes(), "the record")));
  if (auto response = route_for_one_game(games, call)) return std::move(*response);
  if (auto response = route_for_adviser(games, call)) return std::move(*response);
  return call.path_is_known() ? failure(405, "that route does not take that method")
                              : failure(404, "there is no such route");
}

}  // namespace

Response failure(unsigned status, std::string_view message) {
  return success({{"error", text::as_sentence(text::tidy_paragraphs(message))}}, status);
}

Response respond(SavedGames& games, const Request& request) {
  try {
    return route(games, Call(request));
  } catch (const background::StillThinking&) {
    return success({{"thinking", true}}, still_thinking);
  } catch (const Stale& error) {
    return failure(409, error.what());
  } catch (const NotFound& error) {
    return failure(404, error.what());
  } catch (const BadInput& error) {
    return failure(400, error.what());
  } catch (const std::exception& error) {
    return failure(500, error.what());
  }
}

}  // namespace leeward::api
