// Numbers on their way in from the command line, and on their way out.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/fraction.hpp"
#include "document/json.hpp"

namespace leeward::cli {

// Takes "1000000", "1,000,000", "1_000_000" or "1e6". Throws BadInput, naming the flag and the range.
std::uint64_t whole_number(std::string_view flag, std::string_view typed, std::uint64_t least, std::uint64_t most);
int small_number(std::string_view flag, std::string_view typed, int least, int most);

// "1,000,000"
std::string with_commas(std::uint64_t number);
// "44.35%". Only a certainty is 100.00% and only an impossibility 0.00%.
std::string as_percent(double chance);

// These set answer[key], and answer["exact"][key] to the fraction or null.
void put_chance(Json& answer, const char* key, const analysis::Figure& chance);
void put_mean(Json& answer, const char* key, const analysis::Figure& mean);

// In quotes, if it needs them.
std::string csv_field(const std::string& value);

using Row = std::vector<std::string>;

// A label, a percentage or a decimal, and a fraction if that tells any more.
Row chance_row(std::string label, const analysis::Figure& chance);
Row mean_row(std::string label, const analysis::Figure& mean);

// `alignment` has an 'l' or an 'r' for each column. A row may stop short.
void print_table(const std::vector<Row>& rows, std::string_view alignment);

}  // namespace leeward::cli
