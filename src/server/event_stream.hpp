#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <memory>
#include <string>
#include <vector>

#include "api/listener.hpp"
#include "server/turnstile.hpp"

namespace leeward::server {

// Sends `opening`, and then the listener's events and a heartbeat, until either end has had enough. Returns at once.
void stream_events(boost::asio::ip::tcp::socket socket, std::string opening, std::shared_ptr<api::Listener> listener,
                   std::vector<Turnstile::Ticket> tickets);

}  // namespace leeward::server
