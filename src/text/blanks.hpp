// Phrases with blanks to fill.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace leeward::text {

using Blanks = std::map<std::string, std::string, std::less<>>;

// Fills each {blank} of a phrase, with a capital where it starts a sentence. What goes in is never read as a blank
// itself.
std::string fill(std::string_view phrase, const Blanks& blanks);

}  // namespace leeward::text
