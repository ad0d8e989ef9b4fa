#include "secrets/sealed_dice.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/bad_input.hpp"
#include "secrets/keys.hpp"

namespace leeward::secrets {

SealedDice SealedDice::fresh() { return SealedDice(random_digits(secret_digits)); }

SealedDice::SealedDice(std::string secret) : secret_(std::move(secret)) {
  if (secret_.size() != secret_digits || secret_.find_first_not_of("0123456789abcdef") != std::string::npos)
    throw BadInput(fmt::format("must be {} hexadecimal digits, in lower case", secret_digits));
  commitment_ = hash_of(secret_);
}

std::uint64_t SealedDice::draw(std::string_view purpose, std::uint64_t count) const {
  return std::stoull(keyed_hash_of(secret_, fmt::format("{} {}", purpose, count)).substr(0, 16), nullptr, 16);
}

}  // namespace leeward::secrets
