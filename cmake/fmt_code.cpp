// Distributions have no archive of fmt, but its headers hold the same code. Taking the address of
// what other units call makes the compiler keep it. Anything missed comes from the shared library.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

std::string (*kept_vformat)(fmt::string_view, fmt::format_args) = fmt::vformat;
auto* kept_thousands_separator = fmt::detail::thousands_sep_impl<char>;
auto* kept_decimal_point = fmt::detail::decimal_point_impl<char>;
