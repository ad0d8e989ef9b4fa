#include "cli/sweep.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/bad_input.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace leeward::cli {
namespace {

constexpr std::size_t most_sweep_values = 200;

void add_value(Sweep& sweep, std::string value) {
  if (sweep.values.size() == most_sweep_values) {
    throw BadInput(fmt::format("--sweep takes at most {} values", most_sweep_values));
  }
  sweep.values.push_back(std::move(value));
}

void add_range(Sweep& sweep, const std::string& range) {
  const auto number = [&](std::size_t from, std::size_t to) {
    return text::parse_number(text::tidy_line(range.substr(from, to - from)));
  };
  const std::size_t dots = range.find("..");
  const std::size_t colon = range.find(':', dots);
  const std::optional<double> first = number(0, dots);
  const std::optional<double> last = number(dots + 2, colon);
  const std::optional<double> step = colon == std::string::npos ? 1 : number(colon + 1, std::string::npos);
  if (!first || !last || !step || *step <= 0 || *last < *first) {
    throw BadInput(
        fmt::format("--sweep: a range runs upward, as in 1..7 or 0..60:20, and {} does not", text::in_quotes(range)));
  }
  // The slack lets 0..0.3:0.1 reach its end.
  for (int index = 0; *first + index * *step <= *last + 1e-9; ++index) {
    add_value(sweep, fmt::format("{}", std::round((*first + index * *step) * 1e9) / 1e9));
  }
}

// A comma inside brackets or quotes belongs to its value.
std::vector<std::string> comma_separated(std::string_view list) {
  std::vector<std::string> items(1);
  int depth = 0;
  bool quoted = false;
  for (const char letter : list) {
    if (letter == '"') quoted = !quoted;
    if (!quoted && (letter == '[' || letter == '{')) ++depth;
    if (!quoted && (letter == ']' || letter == '}')) --depth;
    if (letter == ',' && depth == 0 && !quoted) {
      items.emplace_back();
    } else {
      items.back() += letter;
    }
  }
  return items;
}

}  // namespace

Sweep read_sweep(const std::string& typed) {
  const auto malformed = [&] {
    return BadInput(
        fmt::format("--sweep takes KEY=VALUES, such as turns=3,5,7 or turns=1..7, not {}", text::in_quotes(typed)));
  };
  const std::size_t equals = typed.find('=');
  Sweep sweep{text::tidy_line(typed.substr(0, equals)), {}};
  if (equals == std::string::npos || sweep.key.empty()) throw malformed();
  for (const std::string& item : comma_separated(typed.substr(equals + 1))) {
    const std::string value = text::tidy_line(item);
    if (value.empty()) throw malformed();
    if (value.find("..") < value.find_first_of("[{\"")) {
      add_range(sweep, value);
    } else {
      add_value(sweep, value);
    }
  }
  return sweep;
}

}  // namespace leeward::cli
