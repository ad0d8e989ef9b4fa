// One trip to the disk takes milliseconds, so requests that arrive together share one.
#pragma once

#include <boost/asio/any_io_executor.hpp>
#include <boost/asio/awaitable.hpp>
#include <memory>
#include <optional>

#include "api/service.hpp"

namespace leeward::server {

class Saving {
 public:
  Saving(api::Service& service, boost::asio::any_io_executor executor)
      : service_(&service), executor_(std::move(executor)) {}

  // It ends once all that has been done so far is on the disk. If that fails, it gives what to answer instead.
  boost::asio::awaitable<std::optional<api::Response>> done();

 private:
  struct Batch;

  void save_after(int turns);

  api::Service* service_;
  boost::asio::any_io_executor executor_;
  std::shared_ptr<Batch> batch_;
};

}  // namespace leeward::server
