#include "cli/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "core/bad_input.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace leeward::cli {
namespace {

std::optional<std::uint64_t> plain_digits(std::string_view digits) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  return number;
}

// A comma counts only between thousands, since "1,5" may be meant as one and a half.
std::optional<std::uint64_t> grouped_digits(std::string digits) {
  std::replace(digits.begin(), digits.end(), '_', ',');
  std::string bare = digits;
  std::erase(bare, ',');
  const std::optional<std::uint64_t> number = plain_digits(bare);
  return number && (bare == digits || with_commas(*number) == digits) ? number : std::nullopt;
}

std::optional<std::uint64_t> digits_and_exponent(const std::string& typed) {
  const std::size_t mark = typed.find_first_of("eE");
  std::optional<std::uint64_t> number = grouped_digits(typed.substr(0, mark));
  if (!number || mark == std::string::npos) return number;
  const std::optional<std::uint64_t> zeros = plain_digits(typed.substr(mark + 1));
  if (!zeros || *zeros > 19) return std::nullopt;
  for (std::uint64_t zero = 0; zero < *zeros; ++zero) {
    if (__builtin_mul_overflow(*number, 10, &*number)) return std::nullopt;
  }
  return number;
}

std::string as_fraction(const analysis::Figure& figure) {
  const std::optional<analysis::Fraction>& exact = figure.exact();
  return exact ? fmt::format("{}/{}", exact->numerator, exact->denominator) : "";
}

std::string unless_whole(const analysis::Figure& figure) {
  const std::string fraction = as_fraction(figure);
  return fraction.ends_with("/1") ? "" : fraction;
}

}  // namespace

std::uint64_t whole_number(std::string_view flag, std::string_view typed, std::uint64_t least, std::uint64_t most) {
  const std::optional<std::uint64_t> number = digits_and_exponent(text::tidy_line(typed));
  if (number && *number >= least && *number <= most) return *number;
  throw BadInput(fmt::format("{} must be a whole number from {} to {}, not {}", flag, with_commas(least),
                             with_commas(most), text::in_quotes(typed)));
}

int small_number(std::string_view flag, std::string_view typed, int least, int most) {
  return static_cast<int>(whole_number(flag, typed, least, most));
}

std::string with_commas(std::uint64_t number) {
  return number < 1000 ? std::to_string(number) : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string as_percent(double chance) {
  constexpr double least_shown = 0.00005;
  if (chance > 0 && chance < least_shown) return "<0.01%";
  if (chance < 1 && chance > 1 - least_shown) return ">99.99%";
  return fmt::format("{:.2f}%", 100 * chance);
}

void put_mean(Json& answer, const char* key, const analysis::Figure& mean) {
  answer[key] = mean.value();
  answer["exact"][key] = mean.exact() ? Json(as_fraction(mean)) : Json();
}

// Rounding can carry a long sum just past 1.
void put_chance(Json& answer, const char* key, const analysis::Figure& chance) {
  put_mean(answer, key, chance);
  answer[key] = std::min(chance.value(), 1.0);
}

Row chance_row(std::string label, const analysis::Figure& chance) {
  return {std::move(label), as_percent(chance.value()), unless_whole(chance)};
}

Row mean_row(std::string label, const analysis::Figure& mean) {
  return {std::move(label), fmt::format("{:.3f}", mean.value()), unless_whole(mean)};
}

std::string csv_field(const std::string& value) {
  if (value.find_first_of(",\"") == std::string::npos) return value;
  std::string quoted = "\"";
  for (const char letter : value) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

void print_table(const std::vector<Row>& rows, std::string_view alignment) {
  std::vector<std::size_t> widths(alignment.size());
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], text::length(row[column]));
    }
  }
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - text::length(row[column]), ' ');
      line += "  " + (alignment[column] == 'l' ? row[column] + padding : padding + row[column]);
    }
    line.erase(line.find_last_not_of(' ') + 1);
    fmt::print("{}\n", line);
  }
}

}  // namespace leeward::cli
