// A key in the forms that people pass round.
#pragma once

#include <string>

#include "api/service.hpp"
#include "document/json.hpp"

namespace leeward::api {

Json reach_json(const Reach& reach);
// The key comes after the #, which a browser sends to no server, so no proxy can log it.
Json link_json(const Reach& reach, const std::string& game, const std::string& seat, const std::string& key);

}  // namespace leeward::api
