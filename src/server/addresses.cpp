#include "server/addresses.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

#include "core/bad_input.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace leeward::server {
namespace {

// An IPv4 address is held in its mapped form.
using AddressBytes = std::array<unsigned char, 16>;
constexpr AddressBytes mapped_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};
constexpr AddressBytes own_ipv6{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
constexpr std::size_t ipv4_at = 12;

std::optional<AddressBytes> bytes_of_address(const std::string& address) {
  AddressBytes bytes = mapped_prefix;
  if (inet_pton(AF_INET, address.c_str(), &bytes[ipv4_at]) == 1) return bytes;
  if (inet_pton(AF_INET6, address.substr(0, address.find('%')).c_str(), bytes.data()) == 1) return bytes;
  return std::nullopt;
}

bool is_ipv4(const AddressBytes& bytes) {
  return std::equal(bytes.begin(), bytes.begin() + ipv4_at, mapped_prefix.begin());
}

// A phone cannot reach the network of a container or a virtual machine, and is seldom on this machine's VPN.
int promise_of(const ifaddrs& card, std::string_view address) {
  const std::string_view name = card.ifa_name;
  constexpr std::array<std::string_view, 8> inward{"docker", "br-", "veth", "virbr", "vbox", "vmnet", "lx", "podman"};
  if (std::any_of(inward.begin(), inward.end(), [&](std::string_view start) { return name.starts_with(start); }))
    return 0;
  if ((card.ifa_flags & IFF_POINTOPOINT) != 0 || address.starts_with("169.254.")) return 1;
  return name.starts_with("wl") ? 3 : 2;
}

std::string lan_address() {
  ifaddrs* cards = nullptr;
  if (getifaddrs(&cards) != 0) return "";
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(cards, freeifaddrs);
  std::string best;
  int best_promise = 0;
  for (const ifaddrs* card = cards; card != nullptr; card = card->ifa_next) {
    if (card->ifa_addr == nullptr || card->ifa_addr->sa_family != AF_INET) continue;
    if ((card->ifa_flags & IFF_RUNNING) == 0 || (card->ifa_flags & IFF_LOOPBACK) != 0) continue;
    sockaddr_in found{};
    std::memcpy(&found, card->ifa_addr, sizeof found);
    std::array<char, INET_ADDRSTRLEN> written{};
    inet_ntop(AF_INET, &found.sin_addr, written.data(), written.size());
    if (const int promise = promise_of(*card, written.data()); promise > best_promise) {
      best_promise = promise;
      best = written.data();
    }
  }
  return best;
}

}  // namespace

std::string origin_of_public_url(std::string_view url) {
  std::string origin = text::without_case_or_accents(url);
  if (origin.ends_with('/')) origin.pop_back();
  const bool secure = origin.starts_with("https://");
  const std::size_t host_at = secure ? 8 : 7;
  const bool sound =
      (secure || origin.starts_with("http://")) && origin.size() > host_at && origin.size() <= 270 &&
      text::length(url) == url.size() && origin[host_at] != ':' &&
      origin.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-:[]", host_at) == std::string::npos;
  if (!sound) {
    throw BadInput(fmt::format("--public-url: {} must be like https://games.example.org, in ASCII and with no path",
                               text::in_quotes(url)));
  }
  if (origin.ends_with(secure ? ":443" : ":80")) origin.erase(origin.rfind(':'));
  return origin;
}

std::string url_of(const std::string& host, std::uint16_t port) {
  if (host.find(':') != std::string::npos) return fmt::format("http://[{}]:{}/", host, port);
  return fmt::format("http://{}:{}/", host, port);
}

api::Reach reach_of(const std::string& address, std::uint16_t port, const std::string& public_origin) {
  if (!public_origin.empty()) return {public_origin + "/"};
  if (is_loopback(address)) {
    return {url_of(address, port),
            "Only this computer can open these links. For friends on your network, stop Leeward and start it again "
            "with: leeward serve --host 0.0.0.0"};
  }
  if (address != "0.0.0.0" && address != "::") return {url_of(address, port)};
  if (const std::string found = lan_address(); !found.empty()) return {url_of(found, port)};
  return {url_of("localhost", port),
          "This computer is on no network that a phone can reach. Join one, or give its address with --public-url."};
}

bool is_loopback(const std::string& address) {
  const std::optional<AddressBytes> bytes = bytes_of_address(address);
  return bytes && (is_ipv4(*bytes) ? (*bytes)[ipv4_at] == 127 : *bytes == own_ipv6);
}

std::string client_at(const std::string& address) {
  const std::optional<AddressBytes> bytes = bytes_of_address(address);
  if (!bytes) return "unknown";
  if (is_ipv4(*bytes)) return fmt::format("{}", fmt::join(bytes->begin() + ipv4_at, bytes->end(), "."));
  return fmt::format("{:02x}", fmt::join(bytes->begin(), bytes->begin() + 8, ""));
}

std::string client_behind_proxy(std::string_view forwarded_for) {
  return client_at(std::string(forwarded_for.substr(forwarded_for.find_last_of(", \t") + 1)));
}

}  // namespace leeward::server
