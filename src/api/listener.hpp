// The events that wait to be sent to one open page.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "core/limits.hpp"

namespace leeward::api {

class Listener {
 public:
  // It is called whenever there is news, and must not destroy any listener.
  void on_news(std::function<void()> wake) { wake_ = std::move(wake); }

  // A reader that has fallen too far behind is cut off. It loses nothing, since a new stream opens with what it missed.
  void tell(std::string_view event) {
    if (ended_ || event.empty()) return;
    if (unread_.size() + event.size() > limits::unread_event_bytes) {
      ended_ = true;
    } else {
      unread_ += event;
    }
    if (wake_) wake_();
  }

  void end() {
    ended_ = true;
    if (wake_) wake_();
  }

  std::string take() { return std::exchange(unread_, {}); }
  // Nothing will follow what there is to take.
  bool ended() const { return ended_; }

 private:
  std::function<void()> wake_;
  std::string unread_;
  bool ended_ = false;
};

}  // namespace leeward::api
