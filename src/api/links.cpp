#include "api/links.hpp"

#include <fmt/format.h>

#include <iterator>
#include <qrcodegen/qrcodegen.hpp>

namespace leeward::api {
namespace {

// An SVG path with a rectangle for each run of dark modules.
Json qr_json(const std::string& url) {
  constexpr int margin = 4;
  const auto code = qrcodegen::QrCode::encodeText(url.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  std::string path;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      const int from = x;
      while (code.getModule(x, y)) ++x;
      if (x > from)
        fmt::format_to(std::back_inserter(path), "M{0} {1}h{2}v1h-{2}z", from + margin, y + margin, x - from);
    }
  }
  return {{"size", code.getSize() + (2 * margin)}, {"path", std::move(path)}};
}

}  // namespace

Json reach_json(const Reach& reach) {
  return {{"url", reach.url}, {"advice", reach.advice.empty() ? Json() : Json(reach.advice)}};
}

Json link_json(const Reach& reach, const std::string& game, const std::string& seat, const std::string& key) {
  const std::string url = fmt::format("{}#/seat/{}/{}", reach.url, game, key);
  return {{"seat", seat}, {"key", key}, {"url", url}, {"qr", qr_json(url)}};
}

}  // namespace leeward::api
