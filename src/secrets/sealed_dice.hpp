// Luck that nobody can foresee and that anybody can check afterwards. docs/formats.md gives the method.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace leeward::secrets {

class SealedDice {
 public:
  static constexpr std::size_t secret_digits = 64;

  static SealedDice fresh();
  // Throws BadInput, which does not quote it, unless it has the form of a secret.
  explicit SealedDice(std::string secret);

  // For nobody's eyes until the game is over.
  const std::string& secret() const { return secret_; }
  // For everybody's from the start.
  const std::string& commitment() const { return commitment_; }

  // Seeds, each for one use. To know any number of them tells nothing of another.
  std::uint64_t for_roll(std::uint64_t rolls_before) const { return draw("roll", rolls_before); }
  std::uint64_t for_computer(std::uint64_t steps_before) const { return draw("computer", steps_before); }
  std::uint64_t for_record() const { return draw("seed", 0); }

 private:
  std::uint64_t draw(std::string_view purpose, std::uint64_t count) const;

  std::string secret_;
  std::string commitment_;
};

}  // namespace leeward::secrets
