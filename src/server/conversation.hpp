// One connection, from its first request to its last.
#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <string>

#include "server/saving.hpp"
#include "server/server.hpp"
#include "server/turnstile.hpp"

namespace leeward::server {

// What all the connections share. It must outlive them.
struct Site {
  Options options;
  std::string public_origin;
  bool needs_key = false;
  api::Service* service = nullptr;
  Turnstile* turnstile = nullptr;
  Saving* saving = nullptr;
};

// Returns at once. The socket's executor does the rest.
void welcome(boost::asio::ip::tcp::socket socket, const Site& site);

}  // namespace leeward::server
