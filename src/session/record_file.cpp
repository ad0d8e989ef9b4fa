#include "session/record_file.hpp"

#include <fmt/format.h>

#include "core/bad_input.hpp"
#include "core/limits.hpp"

namespace leeward::session {
namespace {

// FNV-1a, over compact JSON with sorted keys, so that re-indenting a file breaks no seal.
class Sealer {
 public:
  std::string seal(const Json& part) {
    for (const char byte : part.dump()) hash_ = (hash_ ^ static_cast<unsigned char>(byte)) * 0x100000001b3ULL;
    return fmt::format("{:08x}", (hash_ >> 32U) ^ (hash_ & 0xffffffffULL));
  }

 private:
  std::uint64_t hash_ = 0xcbf29ce484222325ULL;
};

Json take_member(Json& object, const char* key) {
  if (!object.is_object() || !object.contains(key)) return {};
  Json member = std::move(object[key]);
  object.erase(key);
  return member;
}

}  // namespace

std::string write_record(const Record& record) {
  const Json header = header_of(record);
  Sealer sealer;
  std::string file = "{\n";
  for (const char* key : {"kind", "format", "game", "players", "dice", "seed", "sealed_dice", "budget", "setup"}) {
    if (header.contains(key)) file += fmt::format("  \"{}\": {},\n", key, header.at(key).dump());
  }
  file += fmt::format("  \"setup_seal\": \"{}\",\n  \"steps\": [", sealer.seal(header));
  for (std::size_t index = 0; index < record.steps.size(); ++index) {
    Json step = record.steps[index];
    step["seal"] = sealer.seal(record.steps[index]);
    file += fmt::format("{}\n    {}", index == 0 ? "" : ",", step.dump());
  }
  return file + fmt::format("\n  ],\n  \"final_seal\": \"{}\"\n}}\n", sealer.seal(record.steps.size()));
}

RecordFile read_record(std::string_view bytes, const std::string& source) {
  Json header = document::parse_json(bytes, source);
  Json steps = take_member(header, "steps");
  const Json setup_seal = take_member(header, "setup_seal");
  const Json final_seal = take_member(header, "final_seal");

  RecordFile file{record_from_header(header, source), {}};
  if (!steps.is_array()) throw BadInput(fmt::format("{}: its list of steps is missing", source));
  if (steps.size() > limits::steps) throw BadInput(fmt::format("{}: more than {} steps", source, limits::steps));

  Sealer sealer;
  if (setup_seal != sealer.seal(header)) {
    throw BadInput(fmt::format("{}: its scenario, rules, players or seed were edited after it was saved", source));
  }
  for (Json& step : steps) {
    const Json seal = take_member(step, "seal");
    file.record.steps.push_back(std::move(step));
    if (seal == sealer.seal(file.record.steps.back())) continue;
    file.broken_seal =
        fmt::format("step {}: it was edited, added or moved after the record was saved", file.record.steps.size());
    return file;
  }
  if (final_seal != sealer.seal(steps.size())) {
    file.broken_seal = fmt::format("the record is cut short after step {}, or its final seal was edited", steps.size());
  }
  return file;
}

}  // namespace leeward::session
