// Shows a long job's progress on standard error, if that is a terminal, and notes a request to stop.
#pragma once

#include <chrono>
#include <cstdint>

namespace leeward::cli {

class ProgressBar {
 public:
  // From now on the first SIGINT or SIGTERM is only noted. A second ends the program as usual.
  explicit ProgressBar(std::uint64_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  // Wipes the bar.
  ~ProgressBar();

  void show(std::uint64_t done);
  static bool interrupted();

 private:
  std::uint64_t total_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  bool on_screen_;
  bool drawn_ = false;
};

}  // namespace leeward::cli
