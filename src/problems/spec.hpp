// A judge problem as data. The readers, the writer, the validator, the generator and the shrinker
// know a problem only through this.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pathcount/problems.hpp"

namespace pathcount::problems {

/// What follows the sizes in the input.
enum class Layout : std::uint8_t {
  /// A row of numbers for each row of cells.
  number_rows,
  /// A row of characters for each row of cells.
  glyph_rows,
  /// The positions of the blocked cells.
  listed_cells,
  /// Pairs of neighbouring points between which no path may move.
  closed_roads,
  /// A lower and an upper bound for each term of a sequence. These have no Case.
  sequence_bounds,
};

/// Which sizes the input states, in order.
enum class Sizes : std::uint8_t { none, side, rows_cols, cols_rows };

/// The function that a solution defines, where it does not read standard input.
struct Call {
  /// Whether it is a method of a class `Solution` in Python and C++, as well as in Java and Kotlin.
  bool in_class = false;
  std::string function{};
  /// The sizes, which are integers, and then one table of integers. The result is an `int`.
  std::vector<std::string> parameters{};
};

struct Spec {
  Problem about{};

  Layout layout = Layout::number_rows;
  Sizes sizes = Sizes::rows_cols;
  /// The problem's names for the sizes in order, and then for the length of its list, if stated.
  /// Sizes that are not stated have names all the same.
  std::vector<std::string> header{};
  /// Empty for a problem that reads standard input.
  std::optional<Call> call{};
  /// The cell that each value of a Mark stands for, from 0. Rows write the value as a number, or as
  /// that character of `glyphs`.
  std::vector<Cell> cells{};
  std::string glyphs{};
  /// What a listed cell or road is called.
  std::string item{};

  /// In cells, as are all sizes here. See stated_side().
  Index min_side = 1;
  Index max_side = 1;
  /// Whether the start and the goal may be one cell.
  bool single_cell = true;
  /// The length of the list, for the layouts that have one.
  Index min_items = 0;
  Index max_items = 0;
  bool distinct_items = false;
  /// Whether that corner is guaranteed to have the value 0.
  bool plain_start = false;
  bool plain_goal = false;
  std::optional<mpz_class> max_answer{};

  /// What a solution may use, before the allowance for its language.
  double seconds = 2;
  std::uint64_t memory_bytes = std::uint64_t{512} << 20;

  [[nodiscard]] bool has_list() const {
    return layout == Layout::listed_cells || layout == Layout::closed_roads;
  }
  /// Whether cells hold jump lengths, so that the value 0 is a dead end and not an open cell.
  [[nodiscard]] bool has_jumps() const { return cells.size() > 1 && cells[1].rule == Rule::jump; }
  /// The number by which the input states a side: roads, not points, are counted in closed_roads.
  [[nodiscard]] Index stated_side(Index side) const {
    return layout == Layout::closed_roads ? side - 1 : side;
  }
  /// The same for the rows, of which a sequence has one more than it has terms.
  [[nodiscard]] Index stated_rows(Index rows) const {
    return layout == Layout::sequence_bounds ? rows - 1 : stated_side(rows);
  }
  /// The sizes that the input states, in its order.
  [[nodiscard]] std::vector<Index> stated_sizes(Index rows, Index cols) const;
  [[nodiscard]] const std::string& rows_name() const;
  [[nodiscard]] const std::string& cols_name() const;
  /// Whether the header ends with the length of the list.
  [[nodiscard]] bool states_length() const { return has_list() && !call; }
};

const std::vector<Spec>& all_specs();

/// By name or alias. Throws InputError, with the nearest name.
const Spec& find_spec(std::string_view name);

/// Each limit and guarantee, as a short phrase.
std::vector<std::string> describe_limits(const Spec& spec);
std::string describe_answer_bound(const mpz_class& max_answer);

/// The problem with a setter's changes. The samples are left as they are, so their answers may no
/// longer hold. Throws InputError if no input would be legal.
Spec vary(Spec spec, const ProblemVariant& variant);

}  // namespace pathcount::problems
