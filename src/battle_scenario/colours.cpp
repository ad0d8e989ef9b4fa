#include "battle_scenario/colours.hpp"

#include <fmt/format.h>

#include "text/names.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace leeward::battle_scenario {
namespace {

struct Colour {
  std::string_view name;
  std::string_view code;
};

constexpr std::array palette{Colour{"yellow", "#f0c93a"}, Colour{"sky", "#7cc4ee"},   Colour{"white", "#f4f1e8"},
                             Colour{"orange", "#ee8f2e"}, Colour{"pink", "#ee9cc0"},  Colour{"green", "#2f9e6b"},
                             Colour{"buff", "#d9bf8c"},   Colour{"black", "#2a2a2a"}, Colour{"purple", "#8a5cb8"},
                             Colour{"grey", "#9aa0a6"},   Colour{"red", "#c0392b"},   Colour{"blue", "#2f5fb3"}};
// Red and blue are the armies' own.
constexpr std::size_t colours_dealt = palette.size() - 2;

}  // namespace

std::string read_colour(const Field& field) {
  std::string code = text::without_case_or_accents(field.line());
  if (!code.starts_with('#')) return std::string(palette[field.one_of("colour", text::names_of(palette))].code);
  if (code.size() != 7 || code.find_first_not_of("0123456789abcdef", 1) != std::string::npos)
    field.fault(
        fmt::format(R"(must be a name such as "yellow" or a code such as "#f0c93a", not {})", text::in_quotes(code)));
  return code;
}

std::string usual_colour(Side side, std::size_t rank) {
  const std::size_t first = side == Side::French ? 0 : colours_dealt / 2;
  return std::string(palette[(first + rank) % colours_dealt].code);
}

}  // namespace leeward::battle_scenario
