// Keeps long work off a thread that must go on answering.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <stdexcept>
#include <string>
#include <thread>

namespace leeward::background {

// What was asked for is being worked out. Nothing has changed, so ask again.
struct StillThinking : std::runtime_error {
  StillThinking() : std::runtime_error("that is still being worked out") {}
};

// While one stands, a Memo that is asked on the thread that opened it hands its work over and throws StillThinking.
class BackRoom {
 public:
  static constexpr std::size_t most_waiting = 8;

  BackRoom();
  BackRoom(const BackRoom&) = delete;
  BackRoom& operator=(const BackRoom&) = delete;
  // Waits for the work in hand, and drops the rest.
  ~BackRoom();

  // Null on a thread that does its own work.
  static BackRoom* of_this_thread();
  // For work that may run for minutes to call now and then. It throws once its room is closing.
  static void leave_if_closing();

  // Whatever was last asked for is done next, so work that nobody waits for sinks, and at last drops out.
  // The work must not throw.
  void hand_over(const std::string& name, std::function<void()> work);

 private:
  struct Job {
    std::string name;
    std::function<void()> work;
  };

  void work_until_closed();

  std::mutex mutex_;
  std::condition_variable bell_;
  std::list<Job> waiting_;
  std::string in_hand_;
  std::atomic<bool> closing_ = false;
  std::thread clerk_;  // Not started until there is work.
};

}  // namespace leeward::background
