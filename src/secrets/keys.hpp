// Keys that cannot be guessed, and what is kept in their place. All of them are lower-case hexadecimal text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace leeward::secrets {

inline constexpr std::size_t key_digits = 32;

// From the operating system's generator.
std::string random_digits(std::size_t count);
inline std::string fresh_key() { return random_digits(key_digits); }

// SHA-256. A key is too random to search for, so it needs no salt and no slow hash.
std::string hash_of(std::string_view text);
// HMAC-SHA-256.
std::string keyed_hash_of(std::string_view key, std::string_view text);

// The time that it takes tells nothing of where they differ.
bool same(std::string_view one, std::string_view other);

}  // namespace leeward::secrets
