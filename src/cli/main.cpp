#include <csignal>
#include <cstdio>

#include "cli/command_line.hpp"
#include "core/bad_input.hpp"
#include "text/unicode.hpp"

namespace leeward::cli {
namespace {

constexpr int exit_bad_input = 2;
constexpr int exit_fault = 1;

int report(const std::exception& error, int status) {
  std::fputs(("leeward: " + text::tidy_paragraphs(error.what()) + "\n").c_str(), stderr);
  return status;
}

}  // namespace
}  // namespace leeward::cli

int main(int argc, char** argv) {
  using namespace leeward::cli;
  // A limit on the size of files is then an error to report, as a full disk is, and does not end the program.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const int status = CommandLine().run(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
      throw std::runtime_error("cannot write to standard output");
    return status;
  } catch (const leeward::BadInput& error) {
    return report(error, exit_bad_input);
  } catch (const std::exception& error) {
    return report(error, exit_fault);
  }
}
