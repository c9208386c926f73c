// Seeded random questions for property tests.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <string_view>

#include "pathcount/grid.hpp"

namespace pathcount::testing {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// Both ends included.
  Index between(Index low, Index high);
  bool chance(double probability);
  template <class List>
  auto pick(const List& list) {
    return list[static_cast<std::size_t>(between(0, static_cast<Index>(std::size(list)) - 1))];
  }

  /// Each cell is one of `glyphs` with probability `density`, and otherwise open.
  Grid cells(Index rows, Index cols, std::string_view glyphs, double density);

  void move_ends(Grid& grid);
  void add_region(Grid& grid);
  void add_via(Grid& grid);
  void change_steps(Grid& grid);

  /// Any mix of rules, ends, steps, region and via. Most of them have a path.
  Grid question(Index longest_side);

 private:
  std::mt19937_64 engine_;
};

/// Everything about a question, for the message of a failed test.
std::string describe(const Grid& grid);

}  // namespace pathcount::testing
