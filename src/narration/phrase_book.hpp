// The campaign's words, which are kept under data/text.
#pragma once

#include <string_view>

#include "campaign/event.hpp"
#include "document/json.hpp"
#include "text/blanks.hpp"

namespace leeward::narration {

using text::Blanks;
using text::fill;

const Json& words_for(campaign::Roll roll);
const Json& words_for_beach();
const Json& words_for(campaign::Happening happening);
// For what the chronicle tells that is no happening of the rules.
const Json& words_for_aside(std::string_view key);
const Json& army_names();
const Json& rule_book_sections();
// The section that only a game with fights has.
const Json& rule_book_on_fights();

}  // namespace leeward::narration
