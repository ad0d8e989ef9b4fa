// The bytes of an answer.
#pragma once

#include <string>

#include "api/api.hpp"

namespace leeward::server {

// The status line and headers. An answer with a listener has no length, and ends with its connection.
std::string head_of(const api::Response& response, std::string_view target, bool keep_alive);

}  // namespace leeward::server
