#include "session/record.hpp"

#include <fmt/format.h>

#include <charconv>
#include <climits>
#include <cmath>

#include "core/bad_input.hpp"
#include "document/number.hpp"
#include "text/prose.hpp"

namespace leeward::session {
namespace {

void read_sealed_dice(const document::Field& sealed, Record& record) {
  const std::size_t faults = sealed.faults_so_far();
  if (sealed["format"].integer(1, INT_MAX) > sealed_dice_format) sealed["format"].fault("needs a newer Leeward");
  const std::string commitment = sealed["commitment"].name();
  const std::string secret = sealed["secret"].name();
  if (sealed.faults_so_far() != faults) return;
  sealed["secret"].attempt([&] { record.sealed_dice.emplace(secret); });
  if (!record.sealed_dice) return;
  if (record.sealed_dice->commitment() != commitment) {
    sealed["secret"].fault("is not the one that the commitment was made to");
  } else if (record.sealed_dice->for_record() != record.seed) {
    sealed.fault("they do not give the record's seed");
  } else if (record.manual_dice) {
    sealed.fault("they cannot be manual dice too");
  }
}

}  // namespace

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
  if (record.sealed_dice) {
    header["sealed_dice"] = {{"format", sealed_dice_format},
                             {"commitment", record.sealed_dice->commitment()},
                             {"secret", record.sealed_dice->secret()}};
  }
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
  if (reader["sealed_dice"]) read_sealed_dice(reader["sealed_dice"], record);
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
