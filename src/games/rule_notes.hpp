#pragma once

#include <string_view>

namespace leeward::games {

// What a campaign rule that is no switch does, by its dotted key. Empty for any other key.
std::string_view note_on_rule(std::string_view key);

}  // namespace leeward::games
