// What a path must remember of its last moves: its heading, and how much of a word that it must
// avoid it has just spelt. This is the Aho-Corasick automaton of those words, over the steps.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "pathcount/grid.hpp"

namespace pathcount::grid {

/// Its states are numbered from 0, which is that of a path with no moves.
class RecentMoves {
 public:
  static constexpr std::uint32_t none = UINT32_MAX;

  /// Throws InputError if a word has a letter that no step has.
  RecentMoves(const Grid& grid, bool keeps_heading);

  [[nodiscard]] std::size_t size() const { return headings_.size(); }
  /// `none` if the step completes a word.
  [[nodiscard]] std::uint32_t next(std::uint32_t state, std::size_t step) const {
    return next_[(state * steps_) + step];
  }
  /// The index of the last step, or `none` in state 0.
  [[nodiscard]] std::uint32_t heading(std::uint32_t state) const { return headings_[state]; }

 private:
  static constexpr std::uint32_t unset = none - 1;

  std::uint32_t extend(std::uint32_t state, std::size_t step);
  void fill_unset_moves();

  std::size_t steps_;
  std::vector<std::uint32_t> next_;
  std::vector<std::uint32_t> headings_{none};
};

}  // namespace pathcount::grid
