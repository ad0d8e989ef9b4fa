#include "tournament/program.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace leeward::tournament {
namespace {

constexpr std::chrono::seconds time_to_leave{1};

bool worth_trying_again() { return errno == EINTR || errno == EAGAIN; }

}  // namespace

// A socket, because writing to a closed pipe would raise SIGPIPE. In a group of its own, so that Ctrl-C lets it finish
// the game in hand.
Program::Program(const std::string& command) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "it could not be started");
  }
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, ends[1], STDOUT_FILENO);
  posix_spawnattr_t apart;
  posix_spawnattr_init(&apart);
  posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETPGROUP);

  std::array<std::string, 3> words{"/bin/sh", "-c", command};
  const std::array<char*, 4> argv{words[0].data(), words[1].data(), words[2].data(), nullptr};
  const int error = posix_spawn(&process_, argv[0], &streams, &apart, argv.data(), environ);
  posix_spawnattr_destroy(&apart);
  posix_spawn_file_actions_destroy(&streams);
  close(ends[1]);
  socket_ = ends[0];
  if (error == 0) return;
  close(socket_);
  throw std::system_error(error, std::generic_category(), "it could not be started");
}

Program::~Program() {
  shutdown(socket_, SHUT_WR);
  const Deadline deadline = std::chrono::steady_clock::now() + time_to_leave;
  std::array<char, 4096> last_words{};
  for (bool open = true; open && ready_by(POLLIN, deadline);) {
    open = recv(socket_, last_words.data(), last_words.size(), MSG_DONTWAIT) > 0;
  }
  close(socket_);
  kill(-process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

bool Program::ready_by(short event, Deadline deadline) const {
  for (;;) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    if (left.count() <= 0) return false;
    pollfd watched{socket_, event, 0};
    if (poll(&watched, 1, static_cast<int>(left.count())) > 0) return true;
  }
}

std::size_t Program::read(std::span<char> buffer, Deadline deadline) const {
  for (;;) {
    if (!ready_by(POLLIN, deadline)) throw std::runtime_error("it did not decide in time: see --patience");
    const ssize_t count = recv(socket_, buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (!worth_trying_again()) return 0;
  }
}

void Program::write(std::string_view bytes, Deadline deadline) const {
  while (!bytes.empty()) {
    if (!ready_by(POLLOUT, deadline)) throw std::runtime_error("it did not read its input in time: see --patience");
    const ssize_t count = send(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count < 0 && !worth_trying_again()) return;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

}  // namespace leeward::tournament
