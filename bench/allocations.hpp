#pragma once

#include <cstdint>

namespace leeward::bench {

// The calls of operator new so far.
std::uint64_t allocations_on_this_thread();

}  // namespace leeward::bench
