#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "cli/commands.hpp"
#include "cli/request.hpp"
#include "server/server.hpp"
#include "store/saved_games.hpp"
#include "text/unicode.hpp"

namespace leeward::cli {
namespace {

// Without a desktop, xdg-open would start a text browser in this terminal.
bool has_desktop() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets the environment.
  const auto is_set = [](const char* variable) { return std::getenv(variable) != nullptr; };
  return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("BROWSER");
}

// In a session of its own, so that Ctrl-C here leaves the browser running. The URL is printed whether or not it opens.
void open_browser(std::string url) {
  std::signal(SIGCHLD, SIG_IGN);
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_RDWR, 0);
  }
  posix_spawn_file_actions_addclosefrom_np(&quiet, STDERR_FILENO + 1);
  posix_spawnattr_t apart;
  posix_spawnattr_init(&apart);
  sigset_t usual;
  sigfillset(&usual);
  posix_spawnattr_setsigdefault(&apart, &usual);
  posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

  std::string opener = "xdg-open";
  const std::array<char*, 3> argv{opener.data(), url.data(), nullptr};
  posix_spawnp(nullptr, opener.c_str(), &quiet, &apart, argv.data(), environ);
  posix_spawnattr_destroy(&apart);
  posix_spawn_file_actions_destroy(&quiet);
}

std::string host_link(const std::string& url, const std::string& key) { return url + "#/host/" + key; }

// Under systemd, whatever is printed is logged.
bool output_is_logged() {
  struct stat output{};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets the environment.
  const char* journal = std::getenv("JOURNAL_STREAM");
  return journal != nullptr && fstat(STDOUT_FILENO, &output) == 0 &&
         fmt::format("{}:{}", output.st_dev, output.st_ino) == journal;
}

// Only its hash is kept, so a key can be shown on the first start alone.
std::string first_host_key(store::SavedGames& games, const server::Address& address) {
  if (!address.needs_key || games.keys().has_host_key() || output_is_logged()) return "";
  return games.keys().issue_host_key();
}

void announce(const server::Address& address, const std::string& home, const std::string& key, bool as_json) {
  Json json{{"url", address.url}};
  std::string words = "Leeward is at " + address.url + "\n";
  if (address.needs_key && address.reach.advice.empty()) {
    json["public_url"] = address.reach.url;
    words += "Friends reach it at " + address.reach.url + "\n";
  }
  if (!key.empty()) {
    json["host_key"] = key;
    words += "The host's link, which is shown only this once: " + host_link(home, key) + "\n";
  }
  fmt::print("{}", as_json ? json.dump() + "\n" : words);
  std::fflush(stdout);
}

}  // namespace

void serve(const Arguments& arguments) {
  const std::filesystem::path folder = data_folder(arguments);
  store::SavedGames games(folder);
  const server::Options options{arguments.host, arguments.port, arguments.client, arguments.public_url};
  server::serve(games, options, [&](const server::Address& address) {
    const std::string key = first_host_key(games, address);
    const std::string& home = options.public_url.empty() ? address.url : address.reach.url;
    announce(address, home, key, arguments.json);
    fmt::print(stderr, "Games are saved in {}. Press Ctrl-C to stop.\n", text::tidy_line(folder.string()));
    if (address.needs_key) {
      fmt::print(stderr, "Making, listing and deleting games needs the host's key. For a new one: leeward host-key\n");
      if (!address.reach.advice.empty()) fmt::print(stderr, "{}\n", address.reach.advice);
    }
    if (!arguments.no_open && has_desktop()) open_browser(key.empty() ? home : host_link(home, key));
  });
}

void replace_host_key(const Arguments& arguments) {
  store::SavedGames games(data_folder(arguments));
  const std::string key = games.keys().issue_host_key();
  if (arguments.json) {
    fmt::print("{}\n", Json{{"host_key", key}}.dump());
    return;
  }
  fmt::print("The host's key is now {}\nOpen the server's address with {} after it. Any earlier key is void.\n", key,
             host_link("/", key));
}

}  // namespace leeward::cli
