// HTTP, on one thread, with others for solving and thinking. Boost.Beast is slow to compile, so this does not show it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "api/api.hpp"
#include "api/service.hpp"

namespace leeward::server {

// Tried first when no port is given, so that bookmarks and the browser's settings last from one run to the next.
inline constexpr std::uint16_t usual_port = 1796;

struct Options {
  std::string host = "127.0.0.1";
  std::optional<std::uint16_t> port;
  std::filesystem::path client_folder;
  std::string public_url{};  // Of a proxy on this machine.
};

struct Address {
  std::string url;
  bool loopback = true;
  bool needs_key = false;
  api::Reach reach{};
};

// Serves until SIGINT or SIGTERM.
void serve(store::SavedGames& games, const Options& options, const std::function<void(const Address&)>& on_ready);

}  // namespace leeward::server
