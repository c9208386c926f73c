#include "grid/state/recent_moves.hpp"

#include <algorithm>
#include <queue>
#include <utility>

#include "grid/rules.hpp"
#include "pathcount/error.hpp"

namespace pathcount::grid {

RecentMoves::RecentMoves(const Grid& grid, bool keeps_heading)
    : steps_(grid.steps().size()), next_(steps_, unset) {
  const std::string letters = letters_of(grid);
  for (const std::string& word : grid.conditions().avoid) {
    if (const auto bad = word.find_first_not_of(letters); bad != std::string::npos) {
      throw InputError(
          "unknown-letter",
          {"no step has the letter {}, which is in {}", word[bad], Setting{"avoid", word}},
          {"write each move as one of the letters {}", letters});
    }
    std::uint32_t state = 0;
    for (std::size_t at = 0; at + 1 < word.size() && state != none; ++at) {
      state = extend(state, letters.find(word[at]));
    }
    if (state != none) {
      next_[(state * steps_) + letters.find(word.back())] = none;
    }
  }
  for (std::size_t step = 0; keeps_heading && step < steps_; ++step) {
    extend(0, step);
  }
  fill_unset_moves();
}

std::uint32_t RecentMoves::extend(std::uint32_t state, std::size_t step) {
  if (next(state, step) == unset) {
    next_[(state * steps_) + step] = static_cast<std::uint32_t>(size());
    headings_.push_back(static_cast<std::uint32_t>(step));
    next_.resize(size() * steps_, unset);
  }
  return next(state, step);
}

// Shorter states come first, each with the state of its longest proper suffix.
void RecentMoves::fill_unset_moves() {
  std::queue<std::pair<std::uint32_t, std::uint32_t>> pending;
  for (pending.emplace(0, 0); !pending.empty(); pending.pop()) {
    const auto [state, suffix] = pending.front();
    for (std::size_t step = 0; step < steps_; ++step) {
      const std::uint32_t after_suffix = state == 0 ? 0 : next(suffix, step);
      std::uint32_t& after = next_[(state * steps_) + step];
      if (after == unset || after_suffix == none) {
        after = after_suffix;
      } else if (after != none) {
        pending.emplace(after, after_suffix);
      }
    }
  }
  // A shorter word hides these states, so no path is ever in one.
  std::replace(next_.begin(), next_.end(), unset, none);
}

}  // namespace pathcount::grid
