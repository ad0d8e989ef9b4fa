#include "server/event_stream.hpp"

#include <netinet/tcp.h>

#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <chrono>

namespace leeward::server {
namespace {

constexpr std::chrono::seconds heartbeat{10};

// It lives for as long as the socket or the timer has work for it.
class EventStream : public std::enable_shared_from_this<EventStream> {
 public:
  using Socket = boost::asio::ip::tcp::socket;
  using Error = boost::system::error_code;

  EventStream(Socket socket, std::shared_ptr<api::Listener> listener, std::vector<Turnstile::Ticket> tickets)
      : socket_(std::move(socket)),
        pulse_(socket_.get_executor()),
        tickets_(std::move(tickets)),
        listener_(std::move(listener)) {}

  void open(std::string opening) {
    bound_the_kernel();
    listener_->on_news([weak = weak_from_this()] {
      if (const auto self = weak.lock()) self->flush();
    });
    send(std::move(opening));
    beat();
    // A reader has nothing more to say, so whatever comes is its leaving.
    socket_.async_read_some(boost::asio::buffer(&unwanted_, 1),
                            [self = shared_from_this()](const Error&, std::size_t) { self->close(); });
  }

 private:
  // It would keep megabytes for a slow reader, and try a vanished phone for a quarter of an hour.
  void bound_the_kernel() {
    constexpr int buffer_bytes = limits::unread_event_bytes;
    setsockopt(socket_.native_handle(), SOL_SOCKET, SO_SNDBUF, &buffer_bytes, sizeof buffer_bytes);
#ifdef TCP_USER_TIMEOUT
    constexpr unsigned milliseconds = 1000U * limits::seconds_of_patience;
    setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_USER_TIMEOUT, &milliseconds, sizeof milliseconds);
#endif
  }

  // NOLINTBEGIN(misc-no-recursion): each handler runs later, from the event loop.
  void send(std::string bytes) {
    in_flight_ = std::move(bytes);
    boost::asio::async_write(socket_, boost::asio::buffer(in_flight_),
                             [self = shared_from_this()](const Error& error, std::size_t) { self->sent(error); });
  }

  void sent(const Error& error) {
    std::string().swap(in_flight_);
    beats_stuck_ = 0;
    if (error) {
      close();
    } else {
      flush();
    }
  }

  void flush() {
    if (!in_flight_.empty()) return;
    if (std::string news = listener_->take(); !news.empty()) {
      send(std::move(news));
    } else if (listener_->ended()) {
      close();
    }
  }

  void beat() {
    pulse_.expires_after(heartbeat);
    pulse_.async_wait([self = shared_from_this()](const Error& error) {
      if (error || !self->socket_.is_open()) return;
      if (!self->in_flight_.empty() && ++self->beats_stuck_ * heartbeat.count() >= limits::seconds_of_patience) {
        self->close();
        return;
      }
      self->beat();
      self->listener_->tell(":\n\n");
    });
  }
  // NOLINTEND(misc-no-recursion)

  void close() {
    Error ignored;
    socket_.close(ignored);  // NOLINT(bugprone-unused-return-value)
    pulse_.cancel();
  }

  Socket socket_;
  boost::asio::steady_timer pulse_;
  std::vector<Turnstile::Ticket> tickets_;
  std::shared_ptr<api::Listener> listener_;
  std::string in_flight_;
  int beats_stuck_ = 0;
  char unwanted_ = 0;
};

}  // namespace

void stream_events(boost::asio::ip::tcp::socket socket, std::string opening, std::shared_ptr<api::Listener> listener,
                   std::vector<Turnstile::Ticket> tickets) {
  std::make_shared<EventStream>(std::move(socket), std::move(listener), std::move(tickets))->open(std::move(opening));
}

}  // namespace leeward::server
