#include "server/saving.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <exception>
#include <utility>

namespace leeward::server {

struct Saving::Batch {
  explicit Batch(const boost::asio::any_io_executor& executor)
      : bell(executor, boost::asio::steady_timer::time_point::max()) {}

  boost::asio::steady_timer bell;  // It never expires: to cancel it wakes all who wait.
  std::optional<api::Response> failure;
};

boost::asio::awaitable<std::optional<api::Response>> Saving::done() {
  if (!gathering_) {
    if (!on_its_way_ && !service_->has_unsaved()) co_return service_->settle();
    gathering_ = std::make_shared<Batch>(executor_);
    if (!on_its_way_) boost::asio::post(executor_, [this] { start_next(); });
  }
  const std::shared_ptr<Batch> batch = gathering_;
  boost::system::error_code rung;
  co_await batch->bell.async_wait(boost::asio::redirect_error(boost::asio::use_awaitable, rung));
  co_return batch->failure;
}

// NOLINTBEGIN(misc-no-recursion): a batch that ends at once leaves no other to start.
void Saving::start_next() {
  if (!gathering_) return;
  on_its_way_ = std::exchange(gathering_, nullptr);
  const bool wrote = service_->has_unsaved();
  on_its_way_->failure = service_->commit();
  if (!wrote || on_its_way_->failure) {
    finish();
    return;
  }
  boost::asio::post(disk_, [this] {
    try {
      flusher_->flush();
      boost::asio::post(executor_, [this] { finish(); });
    } catch (const std::exception&) {
      boost::asio::post(executor_, [fault = std::current_exception()] { std::rethrow_exception(fault); });
    }
  });
}

void Saving::finish() {
  service_->publish();
  std::exchange(on_its_way_, nullptr)->bell.cancel();
  start_next();
}
// NOLINTEND(misc-no-recursion)

}  // namespace leeward::server
