// The words and short numbers that tables and pictures share.
#pragma once

#include <string>
#include <string_view>

#include "pathcount/problems.hpp"
#include "pathcount/table.hpp"

namespace pathcount {

/// How rows, columns and positions are written: as a judge problem does, or from 0.
class Axes {
 public:
  /// The name may be empty. Throws InputError if it is unknown.
  explicit Axes(std::string_view problem);

  [[nodiscard]] std::string row(Index index) const { return std::to_string(index + rows_.origin); }
  [[nodiscard]] std::string col(Index index) const { return std::to_string(index + cols_.origin); }
  /// Such as "y\x".
  [[nodiscard]] std::string corner() const { return rows_.label + "\\" + cols_.label; }
  [[nodiscard]] std::string position(Position at) const;

 private:
  const Problem* problem_;
  ProblemAxis rows_{"row", 0};
  ProblemAxis cols_{"col", 0};
};

/// "down", "right" or "by (1, 2)".
std::string name_step(Step step);

/// ", modulo 7", or empty.
std::string modulus_clause(Numbers numbers);

/// Four digits, as in "2.048e+600". The number is not 0.
std::string rounded(Approximation number);

}  // namespace pathcount
