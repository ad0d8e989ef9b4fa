// A copy of the saved games, as they stood at one moment, that may be made while a server is writing to them.
#pragma once

#include <cstdint>
#include <filesystem>

namespace leeward::store {

// The copy takes its name only when it is whole, checked and on the disk. Returns how many games it holds.
// Throws BadInput if the name is taken, unless `replace` is set and the file is an earlier copy.
std::int64_t back_up(const std::filesystem::path& folder, const std::filesystem::path& copy, bool replace);

}  // namespace leeward::store
