#include "cli/progress_bar.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <cmath>
#include <csignal>

#include "cli/figures.hpp"

namespace leeward::cli {
namespace {

// Any thread may be handed the signal.
std::atomic<bool> told_to_stop = false;

constexpr const char* wipe_line = "\r\x1b[K";

std::string time_left(double seconds) {
  if (seconds < 100) return fmt::format("{} s", std::ceil(seconds));
  return seconds < 6000 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.0f} h", seconds / 3600);
}

}  // namespace

ProgressBar::ProgressBar(std::uint64_t total) : total_(total), on_screen_(isatty(STDERR_FILENO) == 1) {
  struct sigaction note_it{};
  note_it.sa_handler = [](int /*signal*/) { told_to_stop = true; };
  note_it.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  sigaction(SIGINT, &note_it, nullptr);
  sigaction(SIGTERM, &note_it, nullptr);
}

ProgressBar::~ProgressBar() {
  if (drawn_) std::fputs(wipe_line, stderr);
}

void ProgressBar::show(std::uint64_t done) {
  if (!on_screen_) return;
  constexpr int width = 24;
  const double share = static_cast<double>(done) / static_cast<double>(total_);
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began_;
  std::string line =
      fmt::format("[{:<{}}] {:3.0f}%  {} games", std::string(static_cast<std::size_t>(share * width), '#'), width,
                  std::floor(share * 100), with_commas(done));
  if (done > 0) line += fmt::format(", {} left", time_left(spent.count() * (1 - share) / share));
  // A line that wrapped could not be wiped.
  if (winsize window{}; ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
    line = line.substr(0, window.ws_col - 1);
  }
  std::fputs((wipe_line + line).c_str(), stderr);
  drawn_ = true;
}

bool ProgressBar::interrupted() { return told_to_stop; }

}  // namespace leeward::cli
