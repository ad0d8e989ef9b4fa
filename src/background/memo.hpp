// The last few results of some long work.
#pragma once

#include <algorithm>
#include <exception>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "background/back_room.hpp"
#include "core/bad_input.hpp"

namespace leeward::background {

// Safe to share between threads. It must outlive any BackRoom that works for it.
template <typename Result>
class Memo {
 public:
  // No two memos may have one name.
  Memo(std::string name, std::size_t capacity) : name_(std::move(name)), capacity_(capacity) {}

  // The key must settle the result, and the work must own all that it uses. What the work throws is thrown from here.
  std::shared_ptr<const Result> get(const std::string& key, const std::function<Result()>& work) {
    std::optional<Entry> entry = recall(key);
    if (!entry) {
      // NOLINTNEXTLINE(misc-const-correctness): in a template it cannot see that the room is changed.
      if (BackRoom* room = BackRoom::of_this_thread()) {
        room->hand_over(name_ + key, [this, key, work] { keep_if_new(key, work); });
        throw StillThinking();
      }
      entry = attempt(key, work);
      if (entry->lasting) keep(*entry);
    }
    if (entry->failure) std::rethrow_exception(entry->failure);
    return entry->result;
  }

 private:
  struct Entry {
    std::string key;
    std::shared_ptr<const Result> result{};
    std::exception_ptr failure{};
    bool lasting = true;  // Bad input will be as bad next time. Any other failure is told once, and then tried again.
  };

  static Entry attempt(const std::string& key, const std::function<Result()>& work) {
    try {
      return {key, std::make_shared<const Result>(work())};
    } catch (const BadInput&) {
      return {key, nullptr, std::current_exception()};
    } catch (const std::exception&) {
      return {key, nullptr, std::current_exception(), false};
    }
  }

  auto find(const std::string& key) {
    return std::find_if(recent_.begin(), recent_.end(), [&](const Entry& entry) { return entry.key == key; });
  }

  std::optional<Entry> recall(const std::string& key) {
    const std::scoped_lock lock(mutex_);
    const auto found = find(key);
    if (found == recent_.end()) return std::nullopt;
    recent_.splice(recent_.begin(), recent_, found);
    Entry entry = *found;
    if (!entry.lasting) recent_.pop_front();
    return entry;
  }

  void keep(Entry entry) {
    const std::scoped_lock lock(mutex_);
    if (find(entry.key) != recent_.end()) return;
    recent_.push_front(std::move(entry));
    if (recent_.size() > capacity_) recent_.pop_back();
  }

  // Other work may have needed the same result while this waited its turn.
  void keep_if_new(const std::string& key, const std::function<Result()>& work) {
    const std::optional<Entry> known = recall(key);
    keep(known ? *known : attempt(key, work));
  }

  std::string name_;
  std::size_t capacity_;
  std::mutex mutex_;
  std::list<Entry> recent_;  // The last used first.
};

}  // namespace leeward::background
