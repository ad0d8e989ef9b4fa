// HTTP, on one thread, with a second for solving. Boost.Beast is slow to compile, so only server.cpp sees it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "api/api.hpp"

namespace leeward::server {

// Tried first when no port is given, so that bookmarks and the browser's settings last from one run to the next.
inline constexpr std::uint16_t usual_port = 1796;

struct Options {
  std::string host = "127.0.0.1";
  std::optional<std::uint16_t> port;
  std::filesystem::path client_folder;
};

struct Address {
  std::string url;
  bool loopback = true;
};

// Serves until SIGINT or SIGTERM.
void serve(store::SavedGames& games, const Options& options, const std::function<void(const Address&)>& on_ready);

}  // namespace leeward::server
