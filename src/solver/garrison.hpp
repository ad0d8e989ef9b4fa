// The forces on the island that France uses as a base, in a form that can key a table.
#pragma once

#include <array>
#include <cstdint>

namespace leeward::solver {

struct Garrison {
  static constexpr std::size_t most_forces = 8;
  static constexpr std::size_t most_kinds = 63;

  // One force: an index into the kinds that the base can hold, and whether it may still act this turn.
  struct Member {
    std::uint8_t code = 0;

    static Member of(std::size_t kind, bool active) {
      return {static_cast<std::uint8_t>((kind + 1) * 2 + (active ? 1 : 0))};
    }
    std::size_t kind() const { return code / 2U - 1; }
    bool active() const { return code % 2 == 1; }
  };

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

  std::uint64_t key() const {
    std::uint64_t bits = static_cast<std::uint64_t>(turns_left) << 2U | (port_held ? 2U : 0U) | (planning ? 1U : 0U);
    for (const Member member : members) bits = bits << 7U | member.code;
    return bits;
  }

  int turns_left = 0;
  bool planning = false;  // The turn's expedition is still to be sent.
  bool port_held = false;
  std::size_t size = 0;
  std::array<Member, most_forces> members{};  // In falling order of code.
};

}  // namespace leeward::solver
