#include "text/blanks.hpp"

#include <stdexcept>

#include "text/prose.hpp"

namespace leeward::text {

std::string fill(std::string_view phrase, const Blanks& blanks) {
  std::string filled;
  for (std::size_t open = 0; (open = phrase.find('{')) != std::string_view::npos;) {
    const std::size_t close = phrase.find('}', open);
    const auto blank = blanks.find(phrase.substr(open + 1, close - open - 1));
    if (blank == blanks.end()) throw std::logic_error("a phrase has an unknown blank: " + std::string(phrase));
    filled.append(phrase.substr(0, open));
    filled.append(filled.empty() || filled.ends_with(". ") ? capitalised(blank->second) : blank->second);
    phrase.remove_prefix(close + 1);
  }
  return filled.append(phrase);
}

}  // namespace leeward::text
