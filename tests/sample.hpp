// Sanitizers make play some twenty times slower, so under them the seeded tests play fewer games.
#pragma once

#include <cstdint>

namespace leeward {

#ifdef __SANITIZE_ADDRESS__
inline constexpr bool sanitized = true;
#else
inline constexpr bool sanitized = false;
#endif

constexpr std::uint64_t sample(std::uint64_t games) { return sanitized ? games / 8 : games; }

}  // namespace leeward
