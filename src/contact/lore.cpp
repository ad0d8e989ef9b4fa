#include "contact/lore.hpp"

#include "document/toml.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace leeward::contact {

const Json& names() {
  static const Json file = document::to_json(document::built_in_toml("contacts/names.toml"));
  return file;
}

const Json& names_in(const std::string& country) {
  const Json& countries = names().at("countries");
  const std::string key = text::fold(country);
  return countries.at(countries.contains(key) ? key : "england");
}

const Json& extra_sheets() {
  static const Json file = document::to_json(document::built_in_toml("contacts/sheets.toml"));
  return file;
}

const Json& phrases_for(Kind kind) {
  static const Json file = document::to_json(document::built_in_toml("contacts/words.toml"));
  return file.at(key_of(kind));
}

std::string clipped(const std::string& name) {
  constexpr std::size_t longest = 56;
  return text::tidy_line(text::first_characters(name, longest));
}

std::vector<std::string> Lots::shuffled(const Json& list) {
  std::vector<std::string> drawn = list;
  for (std::size_t left = drawn.size(); left > 1; --left) std::swap(drawn[left - 1], drawn[below(left)]);
  return drawn;
}

}  // namespace leeward::contact
