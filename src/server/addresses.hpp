// Where the server is, and who is calling it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "api/service.hpp"

namespace leeward::server {

// "https://host" or "https://host:port", as a browser would send it. Throws BadInput.
std::string origin_of_public_url(std::string_view url);

// `address` is the one listened on. `public_origin` may be empty.
api::Reach reach_of(const std::string& address, std::uint16_t port, const std::string& public_origin);

std::string url_of(const std::string& host, std::uint16_t port);

bool is_loopback(const std::string& address);

// What limits are counted by: an IPv4 address, or the /64 of an IPv6 one, since a household has all of that.
std::string client_at(const std::string& address);
// From X-Forwarded-For. Only its last address is our proxy's word, and the rest are the client's.
std::string client_behind_proxy(std::string_view forwarded_for);

}  // namespace leeward::server
