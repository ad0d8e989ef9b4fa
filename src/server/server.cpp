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
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <chrono>

#include "background/back_room.hpp"
#include "core/bad_input.hpp"
#include "core/limits.hpp"
#include "server/client_files.hpp"
#include "server/guard.hpp"
#include "text/prose.hpp"

namespace leeward::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using HttpRequest = http::request<http::string_body>;
using HttpResponse = http::response<http::string_body>;

constexpr std::chrono::seconds patience{60};
constexpr std::chrono::seconds parting_patience{2};
constexpr std::chrono::milliseconds time_to_think{40};
// Browsers send every cookie that any program has ever set for localhost.
constexpr std::uint32_t header_bytes = 64 * 1024;

constexpr const char* content_policy =
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

struct Site {
  store::SavedGames* games;
  const Options* options;
};

api::Response answer(const Site& site, const HttpRequest& message) {
  const std::string_view method =
      message.method() == http::verb::head ? "GET" : std::string_view(message.method_string());
  const api::Request request{method, message.target(), message.body()};
  const Provenance from{message[http::field::host], message[http::field::origin], message["Sec-Fetch-Site"],
                        message[http::field::content_type]};
  if (auto refusal = turn_away(request, from, site.options->host)) return std::move(*refusal);
  if (request.target.starts_with("/api/")) return api::respond(*site.games, request);
  return client_file(request, site.options->client_folder);
}

// A client that has not offered to ask again (RFC 7240) is kept waiting, while others are answered.
asio::awaitable<api::Response> considered_answer(Site site, const HttpRequest* message) {
  const bool will_ask_again = (*message)["Prefer"].contains("respond-async");
  asio::steady_timer pause(co_await asio::this_coro::executor);
  for (;;) {
    api::Response response = answer(site, *message);
    if (response.status != api::still_thinking || will_ask_again) co_return response;
    pause.expires_after(time_to_think);
    co_await pause.async_wait(asio::use_awaitable);
  }
}

api::Response answer_unreadable(const beast::error_code& error) {
  if (error == http::error::body_limit) {
    return api::failure(413, fmt::format("that is larger than the limit of {} MB", limits::record_bytes >> 20U));
  }
  if (error == http::error::header_limit) return api::failure(431, "the request's headers are too long");
  return api::failure(400, "that is not an HTTP request");
}

HttpResponse as_http(api::Response response, const HttpRequest& request, bool keep_alive) {
  HttpResponse message(static_cast<http::status>(response.status), 11);
  // The bundler puts a hash of each asset's contents in its name.
  const bool unchanging = response.status == 200 && request.target().starts_with("/assets/");
  message.set(http::field::cache_control, unchanging ? "max-age=31536000, immutable" : "no-store");
  message.set(http::field::content_type, response.content_type);
  message.set("Content-Security-Policy", content_policy);
  message.set("X-Content-Type-Options", "nosniff");
  message.set("Cross-Origin-Resource-Policy", "same-origin");
  if (!response.download_as.empty()) {
    message.set(http::field::content_disposition, fmt::format("attachment; filename=\"{}\"", response.download_as));
  }
  message.keep_alive(keep_alive);
  message.content_length(response.body.size());
  if (request.method() != http::verb::head) message.body() = std::move(response.body);
  return message;
}

// Closing with input unread would reset the connection, and the client might never see why it was refused.
asio::awaitable<void> part(beast::tcp_stream* stream) {
  beast::error_code error;
  stream->socket().shutdown(tcp::socket::shutdown_send, error);  // NOLINT(bugprone-unused-return-value)
  stream->expires_after(parting_patience);
  std::string unread(header_bytes, '\0');
  while (!error)
    co_await stream->async_read_some(asio::buffer(unread), asio::redirect_error(asio::use_awaitable, error));
}

asio::awaitable<void> converse(beast::tcp_stream stream, Site site) {
  beast::flat_buffer buffer;
  beast::error_code error;
  const auto or_error = [&error] { return asio::redirect_error(asio::use_awaitable, error); };
  for (bool keep_alive = true; keep_alive && !error;) {
    http::request_parser<http::string_body> parser;
    parser.body_limit(limits::record_bytes);
    parser.header_limit(header_bytes);
    stream.expires_after(patience);
    co_await http::async_read(stream, buffer, parser, or_error());
    const bool unreadable = error.category() == make_error_code(http::error::bad_method).category();
    if (error && (!unreadable || error == http::error::end_of_stream)) co_return;

    keep_alive = !error && parser.keep_alive();
    api::Response reply;
    if (error) {
      reply = answer_unreadable(error);
    } else {
      reply = co_await considered_answer(site, &parser.get());
    }
    const HttpResponse response = as_http(std::move(reply), parser.get(), keep_alive);
    stream.expires_after(patience);
    co_await http::async_write(stream, response, or_error());
  }
  co_await part(&stream);
}

asio::awaitable<void> accept_all(tcp::acceptor acceptor, Site site) {
  asio::steady_timer pause(acceptor.get_executor());
  for (;;) {
    beast::error_code error;
    tcp::socket socket = co_await acceptor.async_accept(asio::redirect_error(asio::use_awaitable, error));
    if (error) {
      // Out of file descriptors, most likely: let some connections end.
      pause.expires_after(std::chrono::milliseconds(100));
      co_await pause.async_wait(asio::use_awaitable);
      continue;
    }
    socket.set_option(tcp::no_delay(true), error);  // NOLINT(bugprone-unused-return-value)
    asio::co_spawn(acceptor.get_executor(), converse(beast::tcp_stream(std::move(socket)), site), asio::detached);
  }
}

tcp::acceptor listen(asio::io_context& context, const Options& options) {
  beast::error_code error;
  const auto found = tcp::resolver(context).resolve(options.host, "0", error);
  if (error || found.empty())
    throw BadInput(fmt::format("--host: {} is not an address of this machine", text::in_quotes(options.host)));
  const asio::ip::address address = found.begin()->endpoint().address();
  const std::uint16_t port = options.port.value_or(usual_port);
  try {
    return {context, tcp::endpoint(address, port)};
  } catch (const boost::system::system_error& fault) {
    if (!options.port && fault.code() == asio::error::address_in_use) return {context, tcp::endpoint(address, 0)};
    throw std::runtime_error(
        fmt::format("cannot listen on {} port {}: {}", address.to_string(), port, fault.code().message()));
  }
}

Address address_of(const tcp::endpoint& endpoint) {
  const asio::ip::address address = endpoint.address();
  std::string host = address.is_v6() ? fmt::format("[{}]", address.to_string()) : address.to_string();
  if (address.is_unspecified()) host = "localhost";
  return {fmt::format("http://{}:{}/", host, endpoint.port()), address.is_loopback()};
}

}  // namespace

void serve(store::SavedGames& games, const Options& options, const std::function<void(const Address&)>& on_ready) {
  background::BackRoom back_room;  // NOLINT(misc-const-correctness): it is reached through this thread.
  asio::io_context context(1);
  tcp::acceptor acceptor = listen(context, options);
  const Address address = address_of(acceptor.local_endpoint());
  asio::signal_set signals(context, SIGINT, SIGTERM);
  signals.async_wait([&](const beast::error_code& /*error*/, int /*signal*/) { context.stop(); });
  asio::co_spawn(context, accept_all(std::move(acceptor), {&games, &options}), asio::detached);
  on_ready(address);
  context.run();
}

}  // namespace leeward::server
