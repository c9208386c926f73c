// The notations of the command's options. Each function throws InputError on anything else.
#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "pathcount/grid.hpp"

namespace pathcount {

/// "1000000007", "1,000,000,007", "1e9+7", "10^9+7" or "2^61-1", from 0 to 2^64 - 1.
std::uint64_t parse_number(std::string_view text);

/// The same without the bound: digits of any length, or terms with exponents up to 128.
mpz_class parse_big_number(std::string_view text);

/// Exactly `count` numbers below 2^63, separated by commas, such as "2,3" or "1e6,0,5".
std::vector<Index> parse_numbers(std::string_view text, std::size_t count);

/// "R,C".
Position parse_position(std::string_view text);

/// "ROWSxCOLS", as an open grid.
Grid parse_size(std::string_view text);

/// "R,C", where either part may be negative.
Step parse_step(std::string_view text);

/// "R,C R,C ...", "four" or "eight".
std::vector<Step> parse_steps(std::string_view text);

/// "R,C", "top", "bottom", "left", "right" or "any".
End parse_end(std::string_view text);

/// "N", "A..B" or "..B".
Turns parse_turns(std::string_view text);

/// A linear inequality in r and c, such as "3r - 5c < 75". A chain ("-75 < 3r - 5c < 75") or an
/// equation gives several, as does "|r - c| <= 3". Fractions and decimals are exact.
std::vector<Inequality> parse_inequality(std::string_view text);

/// A number of bytes, such as "512M", "1.5GiB" or "4096". Units are powers of 1024.
std::uint64_t parse_bytes(std::string_view text);

}  // namespace pathcount
