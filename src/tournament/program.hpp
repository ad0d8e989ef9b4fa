// Another program, with its standard input and output in our hands.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <span>
#include <string>
#include <string_view>

namespace leeward::tournament {

class Program {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  // The shell runs the command.
  explicit Program(const std::string& command);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  // Ends its input, gives it a moment to leave, and then ends it and all that it started.
  ~Program();

  // These throw std::runtime_error at the deadline. A read gives 0, and a write does nothing, once it has gone.
  std::size_t read(std::span<char> buffer, Deadline deadline) const;
  void write(std::string_view bytes, Deadline deadline) const;

 private:
  bool ready_by(short event, Deadline deadline) const;

  int socket_ = -1;
  pid_t process_ = 0;
};

}  // namespace leeward::tournament
