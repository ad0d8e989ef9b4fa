// The forces on the island that France uses as a base, in a form that can key a table.
#pragma once

#include <array>
#include <cstdint>

#include "campaign/force.hpp"

namespace leeward::solver {

struct Garrison {
  static constexpr std::size_t most_forces = 8;
  static constexpr std::size_t most_kinds = 63;

  // What a force may still do this turn. One that has sought shipping ranks above one that has yet to.
  enum class Readiness : std::uint8_t { Waiting, MaySeekShipping, NoShipping, HasShipping };

  // One force: an index into the kinds that the base can hold, and its readiness.
  struct Member {
    std::uint8_t code = 0;

    static Member of(std::size_t kind, Readiness readiness) {
      return {static_cast<std::uint8_t>((kind + 1) * 4 + static_cast<std::size_t>(readiness))};
    }
    static Member of(std::size_t kind, bool active) {
      return of(kind, active ? Readiness::NoShipping : Readiness::Waiting);
    }
    std::size_t kind() const { return code / 4U - 1; }
    Readiness readiness() const { return static_cast<Readiness>(code % 4); }
    bool active() const { return readiness() != Readiness::Waiting; }

    friend bool operator==(const Member&, const Member&) = default;
  };

  struct Hash {
    std::size_t operator()(const Garrison& garrison) const {
      std::uint64_t bits = 0;
      for (const Member member : garrison.members) bits = bits << 8U | member.code;
      bits += static_cast<std::uint64_t>(garrison.turns_left) * 2 + (garrison.planning ? 1U : 0U);
      return static_cast<std::size_t>((bits ^ bits >> 32U) * 0x9e3779b97f4a7c15U >> 32U);
    }
  };

  static Readiness readiness_of(const campaign::Force& force) {
    if (force.standing == campaign::Standing::Waiting) return Readiness::Waiting;
    if (force.shipping == campaign::Shipping::None) return Readiness::NoShipping;
    return force.shipping == campaign::Shipping::Ready ? Readiness::HasShipping : Readiness::MaySeekShipping;
  }

  Garrison with(Member member) const {
    Garrison more = *this;
    std::size_t place = more.size++;
    for (; place > 0 && more.members[place - 1].code < member.code; --place)
      more.members[place] = more.members[place - 1];
    more.members[place] = member;
    more.port_held = true;
    return more;
  }

  Garrison without(std::size_t index) const {
    Garrison fewer = *this;
    for (; index + 1 < size; ++index) fewer.members[index] = members[index + 1];
    fewer.members[--fewer.size] = {};
    return fewer;
  }

  friend bool operator==(const Garrison&, const Garrison&) = default;

  int turns_left = 0;
  bool planning = false;  // The turn's expedition is still to be sent.
  bool port_held = false;
  std::uint8_t size = 0;
  std::array<Member, most_forces> members{};  // In falling order of code.
};

}  // namespace leeward::solver
