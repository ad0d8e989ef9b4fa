#include "server/saving.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace leeward::server {

struct Saving::Batch {
  explicit Batch(const boost::asio::any_io_executor& executor)
      : bell(executor, boost::asio::steady_timer::time_point::max()) {}

  boost::asio::steady_timer bell;  // It never expires: to cancel it wakes all who wait.
  std::optional<api::Response> failure;
};

boost::asio::awaitable<std::optional<api::Response>> Saving::done() {
  // Enough for a request that has already arrived to be read, and to join the batch.
  constexpr int turns_of_the_loop = 6;
  if (!batch_ && !service_->has_unsaved()) co_return service_->settle();
  if (!batch_) {
    batch_ = std::make_shared<Batch>(executor_);
    save_after(turns_of_the_loop);
  }
  const std::shared_ptr<Batch> batch = batch_;
  boost::system::error_code rung;
  co_await batch->bell.async_wait(boost::asio::redirect_error(boost::asio::use_awaitable, rung));
  co_return batch->failure;
}

// NOLINTBEGIN(misc-no-recursion): the handler runs later, from the event loop.
void Saving::save_after(int turns) {
  if (turns > 0) {
    boost::asio::post(executor_, [this, turns] { save_after(turns - 1); });
    return;
  }
  const std::shared_ptr<Batch> batch = std::exchange(batch_, nullptr);
  batch->failure = service_->settle();
  batch->bell.cancel();
}
// NOLINTEND(misc-no-recursion)

}  // namespace leeward::server
