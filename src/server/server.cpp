#include "server/server.hpp"

#include <fmt/format.h>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/this_coro.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <chrono>

#include "background/back_room.hpp"
#include "core/bad_input.hpp"
#include "server/addresses.hpp"
#include "server/conversation.hpp"
#include "store/saved_games.hpp"
#include "text/prose.hpp"

namespace leeward::server {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

constexpr std::chrono::milliseconds between_busy_rounds{20};
constexpr std::chrono::milliseconds between_idle_rounds{100};

asio::awaitable<void> accept_all(tcp::acceptor acceptor, const Site* site) {
  asio::steady_timer pause(acceptor.get_executor());
  for (;;) {
    boost::system::error_code error;
    tcp::socket socket = co_await acceptor.async_accept(asio::redirect_error(asio::use_awaitable, error));
    if (error) {
      // Out of file descriptors, most likely: let some connections end.
      pause.expires_after(std::chrono::milliseconds(100));
      co_await pause.async_wait(asio::use_awaitable);
      continue;
    }
    welcome(std::move(socket), *site);
  }
}

asio::awaitable<void> make_rounds(const Site* site) {
  asio::steady_timer pause(co_await asio::this_coro::executor);
  for (;;) {
    const bool busy = site->service->attend();
    // A move that could not be saved is made again in a later round.
    co_await site->saving->done();
    site->turnstile->forget_idle(std::chrono::steady_clock::now());
    pause.expires_after(busy ? between_busy_rounds : between_idle_rounds);
    co_await pause.async_wait(asio::use_awaitable);
  }
}

tcp::acceptor listen(asio::io_context& context, const Options& options) {
  boost::system::error_code error;
  const auto found = tcp::resolver(context).resolve(options.host, "0", error);
  if (error || found.empty())
    throw BadInput(fmt::format("--host: {} is not an address of this machine", text::in_quotes(options.host)));
  const asio::ip::address address = found.begin()->endpoint().address();
  const std::uint16_t port = options.port.value_or(usual_port);
  try {
    return {context, tcp::endpoint(address, port)};
  } catch (const boost::system::system_error& fault) {
    // A proxy would not find another port.
    if (!options.port && options.public_url.empty() && fault.code() == asio::error::address_in_use)
      return {context, tcp::endpoint(address, 0)};
    throw std::runtime_error(
        fmt::format("cannot listen on {} port {}: {}", address.to_string(), port, fault.code().message()));
  }
}

}  // namespace

void serve(store::SavedGames& games, const Options& options, const std::function<void(const Address&)>& on_ready) {
  background::BackRoom back_room;  // NOLINT(misc-const-correctness): it is reached through this thread.
  // These three come before the context, whose connections use them until it is destroyed.
  Turnstile turnstile(make_room_for_connections());
  std::optional<api::Service> service;
  Site site{options, options.public_url.empty() ? "" : origin_of_public_url(options.public_url)};

  asio::io_context context(1);
  tcp::acceptor acceptor = listen(context, options);
  const asio::ip::address address = acceptor.local_endpoint().address();
  const std::uint16_t port = acceptor.local_endpoint().port();
  const auto reach = [host = address.to_string(), port, &site] { return reach_of(host, port, site.public_origin); };
  site.needs_key = !address.is_loopback() || !site.public_origin.empty();
  site.service = &service.emplace(games, api::Hosting{site.needs_key, reach});
  site.turnstile = &turnstile;

  asio::signal_set signals(context, SIGINT, SIGTERM);
  signals.async_wait([&](const boost::system::error_code& /*error*/, int /*signal*/) { context.stop(); });
  asio::co_spawn(context, accept_all(std::move(acceptor), &site), asio::detached);
  asio::co_spawn(context, make_rounds(&site), asio::detached);
  on_ready({url_of(address.is_unspecified() ? "localhost" : address.to_string(), port), address.is_loopback(),
            site.needs_key, reach()});
  games.serve_many();
  const store::Flusher flusher = games.flush_apart();
  Saving saving(*site.service, flusher, context.get_executor());
  site.saving = &saving;
  // However the loop ends, connections that are being destroyed must not set each other writing.
  const std::unique_ptr<api::Service, void (*)(api::Service*)> closing(site.service,
                                                                       [](api::Service* open) { open->close(); });
  context.run();
}

}  // namespace leeward::server
