// The words of one entry. Each stands alone, with its dice and sums.
#pragma once

#include <string>
#include <string_view>

#include "battle_narration/log.hpp"

namespace leeward::battle_narration {

struct Line {
  std::string text;
  std::optional<Side> side;  // Who did it.
  std::string_view tone = "plain";
  std::string_view style = "line";
};

Line line_of(const Log& log, const Entry& entry);

}  // namespace leeward::battle_narration
