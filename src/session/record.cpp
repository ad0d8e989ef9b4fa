#include "session/record.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "core/bad_input.hpp"
#include "document/number.hpp"
#include "text/prose.hpp"

namespace leeward::session {

Json header_of(const Record& record) {
  // The seed is text, because JavaScript and spreadsheets round numbers as large as it can be.
  Json header{{"kind", "record"},
              {"format", record_format},
              {"game", record.game},
              {"setup", record.setup},
              {"players", record.players_json()},
              {"dice", record.dice_key()},
              {"seed", std::to_string(record.seed)}};
  if (record.budget != Budget{}) header["budget"] = budget_json(record.budget);
  return header;
}

Record record_from_header(const Json& header, const std::string& source) {
  if (!header.is_object() || header.value("kind", Json()) != "record") {
    throw BadInput(fmt::format("{}: this is not the record of a Leeward game", source));
  }
  if (const Json format = header.value("format", Json()); format.is_number() && format > record_format) {
    throw BadInput(fmt::format("{}: record format {} needs a newer Leeward; this one reads format {}", source,
                               format.dump(), record_format));
  }
  Json plain = header;
  plain.erase("kind");
  plain.erase("setup");
  const document::Node tree = document::from_json(plain, source);
  document::Reader reader(tree);
  reader["format"].integer(1, record_format);

  Record record;
  record.game = reader["game"].name();
  record.setup = header.value("setup", Json());
  record.players = {reader["players"]["french"].name(), reader["players"]["british"].name()};
  record.manual_dice = read_manual_dice(reader["dice"]);
  record.seed = read_seed(reader["seed"]);
  record.budget = read_budget(reader["budget"]);
  reader.finish();
  return record;
}

bool read_manual_dice(const document::Field& dice) { return dice.one_of("kind of dice", {"seeded", "manual"}) == 1; }

std::uint64_t read_seed(const document::Field& seed) {
  const std::string digits = seed.name();
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (!digits.empty() && (error != std::errc() || end != digits.data() + digits.size())) {
    seed.fault(fmt::format("must be a whole number from 0 to {}, not {}", UINT64_MAX, text::in_quotes(digits)));
  }
  return number;
}

Budget read_budget(const document::Field& budget) {
  Budget read;
  if (!budget) return read;
  const document::Field seconds = budget["seconds"];
  const document::Field playouts = budget["playouts"];
  if (static_cast<bool>(seconds) == static_cast<bool>(playouts)) {
    budget.fault("must have either seconds or playouts");
  } else if (playouts) {
    read.playouts = playouts.integer(1, Budget::most_playouts);
  } else {
    read.milliseconds =
        static_cast<int>(std::lround(1000 * seconds.number(Budget::least_seconds, Budget::most_seconds)));
  }
  return read;
}

Json budget_json(Budget budget) {
  if (budget.playouts > 0) return {{"playouts", budget.playouts}};
  // A record's seal is over its text, and a whole number is read back as an integer.
  return {{"seconds", document::integer_if_whole(budget.milliseconds / 1000.0)}};
}

}  // namespace leeward::session
