#include "server/replies.hpp"

#include <fmt/format.h>

#include <boost/beast/http/status.hpp>

namespace leeward::server {
namespace {

constexpr std::string_view safeguards =
    "Content-Security-Policy: default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'\r\n"
    "X-Content-Type-Options: nosniff\r\n"
    "Cross-Origin-Resource-Policy: same-origin\r\n"
    "Referrer-Policy: same-origin\r\n";

}  // namespace

std::string head_of(const api::Response& response, std::string_view target, bool keep_alive) {
  namespace http = boost::beast::http;
  // The bundler puts a hash of each asset's contents in its name.
  const bool unchanging = response.status == 200 && target.starts_with("/assets/");
  std::string head =
      fmt::format("HTTP/1.1 {} {}\r\nCache-Control: {}\r\nContent-Type: {}\r\n{}", response.status,
                  std::string_view(http::obsolete_reason(http::int_to_status(response.status))),
                  unchanging ? "max-age=31536000, immutable" : "no-store", response.content_type, safeguards);
  if (!response.download_as.empty())
    head += fmt::format("Content-Disposition: attachment; filename=\"{}\"\r\n", response.download_as);
  if (response.status == 401) head += "WWW-Authenticate: Bearer\r\n";
  if (response.status == 429 || response.status == 503) head += "Retry-After: 1\r\n";
  // Without this, nginx would hold events back until it had a buffer full.
  head += response.listener ? "X-Accel-Buffering: no\r\n" : fmt::format("Content-Length: {}\r\n", response.body.size());
  if (!keep_alive) head += "Connection: close\r\n";
  return head + "\r\n";
}

}  // namespace leeward::server
