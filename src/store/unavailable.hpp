#pragma once

#include <stdexcept>

namespace leeward::store {

// The disk is full, say, or another program has the database locked. Nothing has changed, and a later try may succeed.
struct Unavailable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace leeward::store
