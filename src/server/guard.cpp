#include "server/guard.hpp"

#include <arpa/inet.h>

#include <string>

#include "text/unicode.hpp"

namespace leeward::server {
namespace {

std::string name_without_port(std::string_view host) {
  std::string name = text::without_case_or_accents(host);
  const std::size_t colon = name.rfind(':');
  if (colon != std::string::npos && name.find_first_not_of("0123456789", colon + 1) == std::string::npos)
    name.erase(colon);
  return name;
}

// DNS rebinding needs a name that its author controls, so a bare address is safe and an unknown name is not.
bool is_our_host(std::string_view host, std::string_view own_name) {
  const std::string name = name_without_port(host);
  in6_addr address{};
  if (name.starts_with('[') && name.ends_with(']')) {
    return inet_pton(AF_INET6, name.substr(1, name.size() - 2).c_str(), &address) == 1;
  }
  return name == "localhost" || name == text::without_case_or_accents(own_name) ||
         inet_pton(AF_INET, name.c_str(), &address) == 1;
}

}  // namespace

bool is_host_of(std::string_view origin, std::string_view host) {
  return !origin.empty() && name_without_port(origin.substr(origin.rfind('/') + 1)) == name_without_port(host);
}

std::optional<api::Response> turn_away(const api::Request& request, const Provenance& from, std::string_view own_name,
                                       std::string_view public_origin) {
  if (!is_our_host(from.host, own_name) && !is_host_of(public_origin, from.host))
    return api::failure(403, "this server does not answer to that host name");

  const bool foreign_origin =
      !from.origin.empty() && from.origin != public_origin && from.origin != "http://" + std::string(from.host);
  // A link from another site may open the page, but nothing on another site may call the API.
  const bool foreign_fetch =
      request.target.starts_with("/api") && (from.fetch_site == "cross-site" || from.fetch_site == "same-site");
  if (foreign_origin || foreign_fetch) return api::failure(403, "requests from other sites' pages are refused");

  // A form on another site cannot send this type.
  if (request.method == "POST" && !text::without_case_or_accents(from.content_type).starts_with("application/json")) {
    return api::failure(415, "the Content-Type must be application/json");
  }
  return std::nullopt;
}

}  // namespace leeward::server
