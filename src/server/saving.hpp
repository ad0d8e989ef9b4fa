// One trip to the disk takes milliseconds. It is made on another thread, and all that is done meanwhile shares the
// next.
#pragma once

#include <boost/asio/any_io_executor.hpp>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/thread_pool.hpp>
#include <memory>
#include <optional>

#include "api/service.hpp"
#include "store/flusher.hpp"

namespace leeward::server {

class Saving {
 public:
  Saving(api::Service& service, const store::Flusher& flusher, boost::asio::any_io_executor executor)
      : service_(&service), flusher_(&flusher), executor_(std::move(executor)) {}

  // It ends once all that has been done so far is on the disk. If that was undone instead, it gives what to answer.
  boost::asio::awaitable<std::optional<api::Response>> done();

 private:
  struct Batch;

  void start_next();
  void finish();

  api::Service* service_;
  const store::Flusher* flusher_;
  boost::asio::any_io_executor executor_;
  std::shared_ptr<Batch> gathering_;
  std::shared_ptr<Batch> on_its_way_;
  boost::asio::thread_pool disk_{1};
};

}  // namespace leeward::server
