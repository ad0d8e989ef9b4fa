// Keeps other sites' pages away from a server on the user's own machine.
#pragma once

#include <optional>
#include <string_view>

#include "api/api.hpp"

namespace leeward::server {

// The headers that say where a request comes from. One that was not sent is empty.
struct Provenance {
  std::string_view host;
  std::string_view origin;
  std::string_view fetch_site;
  std::string_view content_type;
};

// `own_name` is the host that the server was told to listen on, and `public_origin` that of its proxy, if it has one.
std::optional<api::Response> turn_away(const api::Request& request, const Provenance& from, std::string_view own_name,
                                       std::string_view public_origin = {});

// Whether a Host header is that of an origin.
bool is_host_of(std::string_view origin, std::string_view host);

}  // namespace leeward::server
