// One copy of what many games have in common, for as long as any of them holds it.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

namespace leeward::session {

// Safe to share between threads.
template <typename Thing>
class Pool {
 public:
  // The key must settle what `make` gives.
  template <typename Make>
  std::shared_ptr<const Thing> get(const std::string& key, const Make& make) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(things_, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<const Thing>& known = things_[key];
    std::shared_ptr<const Thing> thing = known.lock();
    if (!thing) known = thing = std::make_shared<const Thing>(make());
    return thing;
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<const Thing>> things_;
};

}  // namespace leeward::session
