#include "protocol/engine.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "cli/commands.hpp"
#include "cli/request.hpp"

namespace leeward::cli {
namespace {

std::size_t read_standard_input(std::span<char> buffer) {
  for (;;) {
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "cannot read standard input");
  }
}

}  // namespace

void serve_bot(const Arguments& arguments) {
  protocol::Engine engine(threads_asked_for(arguments));
  protocol::LineReader lines(read_standard_input);
  while (const std::optional<protocol::Line> line = lines.next()) {
    std::fputs(protocol::as_line(engine.answer(*line)).c_str(), stdout);
    if (std::fflush(stdout) != 0 || engine.told_to_quit()) return;
  }
}

}  // namespace leeward::cli
