// A problem as data: what its file says. The parser, the writer, the validator, the generator, the
// shrinker and the checker know a problem only through this.
#pragma once

#include <gmpxx.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pathcount/problems.hpp"

namespace pathcount::problems {

inline constexpr Index unbounded = std::numeric_limits<Index>::max();

/// Both ends are included.
struct Range {
  Index low = 0;
  Index high = unbounded;

  [[nodiscard]] bool contains(Index value) const { return low <= value && value <= high; }
  [[nodiscard]] Index nearest(Index value) const { return std::clamp(value, low, high); }
  bool operator==(const Range&) const = default;
};

/// What the input holds besides its single numbers.
enum class Layout : std::uint8_t {
  sizes_alone,
  /// A row of numbers for each row of cells.
  number_rows,
  /// The same, but row r has only r + 1 cells.
  triangle,
  /// A row of characters for each row of cells.
  glyph_rows,
  /// The positions of the blocked cells.
  listed_cells,
  /// Pairs of neighbouring points between which no path may move.
  closed_roads,
  /// A lower and an upper bound for each term of a sequence.
  sequence_bounds,
};

/// What the value of a cell is.
enum class Values : std::uint8_t {
  /// An index into Spec::cells.
  kinds,
  /// The length of a jump, so that 0 is a dead end and not an open cell.
  jumps,
  weights,
};

/// What one of the single numbers in an input stands for.
enum class Role : std::uint8_t {
  rows,
  cols,
  /// Both the rows and the columns.
  side,
  list_length,
  /// A cell that every path visits, counted from 1 row by row; 0 for none.
  via,
  most_turns,
  divisor,
  /// A horse blocks its own cell and those a knight's move away.
  horse_row,
  horse_col,
  start_row,
  start_col,
  goal_row,
  goal_col,
  /// Its meaning is known only to a reference solution.
  number,
};

struct Field {
  std::string name{};
  Role role = Role::rows;
  bool begins_line = false;
  /// Of a setting. The limits of the others are Spec::rows, cols and items.
  Range limits{};
  /// If not null, it is that coordinate of a cell, counted from the origin, and has no `limits`.
  Index Position::* inside = nullptr;
  /// It comes after the table or the list.
  bool in_footer = false;

  /// Whether it changes the question, and so is kept in Case::settings.
  [[nodiscard]] bool is_setting() const { return role > Role::list_length; }
  /// The values of a setting that have a meaning, in a grid of so many cells.
  [[nodiscard]] Range meaningful(Index cells) const {
    const Index least = role == Role::number ? -max_side : (role == Role::divisor ? 1 : 0);
    return {least, role == Role::via ? cells : max_side};
  }
};

/// The type of a parameter or a result.
enum class Type : std::uint8_t { integer, integers, table, strings };

struct Parameter {
  std::string name{};
  /// Never `integers`.
  Type type = Type::integer;
};

/// The function that a solution defines, where it does not read standard input. Every name is an
/// ASCII identifier.
struct Call {
  /// Whether it is a method of a class `Solution` in Python and C++, as well as in Java and Kotlin.
  bool in_class = false;
  std::string function{};
  /// Spec::fields in order, with at most one table or list of strings among them.
  std::vector<Parameter> parameters{};
  /// `integer` or `integers`.
  Type result = Type::integer;
  /// Whether the judge makes all calls in one process, where this problem differs from its others.
  std::optional<bool> shares_process{};
};

enum class Output : std::uint8_t { count, min, max, reference };

/// How an input is written, and which inputs are legal.
struct Form {
  Layout layout = Layout::sizes_alone;
  /// The single numbers of one case, in the input's order.
  std::vector<Field> fields{};
  /// The name of the number of cases, if the input begins with one.
  std::string cases_name{};
  /// The sizes are the coordinates of the last point, so each is one less than its side.
  bool points = false;
  /// What a listed cell or road is called.
  std::string item{};
  /// Empty for a problem that reads standard input.
  std::optional<Call> call{};

  Values values = Values::kinds;
  /// The cell that each value stands for, from 0, unless the values are weights. Rows write a value
  /// as a number, or as that character of `glyphs`.
  std::vector<Cell> cells{};
  /// The weight of each of `cells`, or empty.
  std::vector<Index> cell_weights{};
  std::string glyphs{};
  /// Here the value 0 is always open. Where an input's 0 is not, this number takes its place.
  int open_number = 0;
  /// What an input adds to the number of every kind of cell.
  int first_number = 0;
  /// If not 0, that end is written so. It has the value 0, is open, and weighs nothing.
  char start_glyph = 0;
  char goal_glyph = 0;

  /// In cells, as are all sizes here. See stated_rows().
  Range rows{1, 1};
  Range cols{1, 1};
  bool square = false;
  Range area{1, unbounded};
  Range value_limits{0, 0};
  /// The length of the list, for the layouts that have one.
  Range items{0, 0};
  bool distinct_items = false;
  Range cases{1, 1};
  /// The cells that are guaranteed to have the value 0.
  std::vector<Position> plain{};
  /// The values that each stand in exactly one cell, anywhere.
  std::vector<int> once{};
  /// The other values are within this part of `value_limits`.
  Range usual_values{0, 0};
  /// If not empty, the only values of the cells that numbers of the input name or, where none do,
  /// of the first and the last cell.
  std::vector<int> ends{};
  /// If not empty, the only values of the cells on an edge, which no number then names.
  std::vector<int> border{};

  /// The number that an input writes for a value; and the reverse, for one of written_limits().
  [[nodiscard]] int written(int value) const { return with_open_swapped(value) + first_number; }
  [[nodiscard]] int meant(Index number) const {
    return with_open_swapped(static_cast<int>(number - first_number));
  }
  [[nodiscard]] Range written_limits() const {
    return {value_limits.low + first_number, value_limits.high + first_number};
  }
  [[nodiscard]] int with_open_swapped(int value) const {
    return value == 0 ? open_number : (value == open_number ? 0 : value);
  }
  [[nodiscard]] bool has_list() const {
    return layout == Layout::listed_cells || layout == Layout::closed_roads;
  }
  [[nodiscard]] bool has_rows() const {
    return layout == Layout::number_rows || layout == Layout::triangle ||
           layout == Layout::glyph_rows;
  }
  [[nodiscard]] bool has_jumps() const { return values == Values::jumps; }
  [[nodiscard]] bool has_weights() const {
    return values == Values::weights || !cell_weights.empty();
  }
  [[nodiscard]] bool has_settings() const {
    return std::ranges::any_of(fields, &Field::is_setting);
  }
  [[nodiscard]] bool has_positions() const {
    return std::ranges::any_of(fields, [](const Field& each) { return each.inside != nullptr; });
  }
  /// Whether the problem says where some values stand.
  [[nodiscard]] bool places_values() const {
    return !once.empty() || !ends.empty() || !border.empty();
  }
  /// The number of cells that an input gives for the row, in a grid so wide.
  [[nodiscard]] Index width_of(Index row, Index width) const {
    return layout == Layout::triangle ? row + 1 : width;
  }
  /// The value that asks least of a solution, to which a cell is shrunk.
  [[nodiscard]] int simplest_value() const { return usual_value_near(0); }
  [[nodiscard]] int usual_value_near(Index value) const;
  [[nodiscard]] bool stands_once(int value) const { return std::ranges::count(once, value) > 0; }

  /// The numbers by which the input states sides. A sequence has one row more than it has terms.
  [[nodiscard]] Index stated_rows(Index side) const {
    return side - (points || layout == Layout::sequence_bounds ? 1 : 0);
  }
  [[nodiscard]] Index stated_cols(Index side) const { return side - (points ? 1 : 0); }
  /// Whether the problem itself fixes that side, as in "N rows of 3".
  [[nodiscard]] bool fixes(Role side) const;
  /// The field with the role, if any. A `side` answers to `rows` and `cols` too.
  [[nodiscard]] const Field* field(Role role) const;
};

/// Which paths an input asks about, and what is printed of them.
struct Rules {
  std::vector<Step> steps{step_down, step_right};
  /// Here and in `plain`, a negative row or column counts from the end. See resolve().
  End start = Position{0, 0};
  End goal = Position{-1, -1};
  /// If set, that end is instead the one cell with this value. Fields may place it too.
  std::optional<int> start_value{};
  std::optional<int> goal_value{};
  Conditions conditions{};

  /// What is printed for a case. A count beside a sum is that of the paths which attain it.
  std::vector<Output> outputs{Output::count};
  /// Printed when there is no path: a number for each sum, or words for the whole answer.
  std::string no_path = "0";
  /// Every input is guaranteed to have a path.
  bool has_path = false;

  std::optional<mpz_class> max_answer{};

  /// If not, only a reference solution knows the answers, and the rest of this means nothing.
  [[nodiscard]] bool has_rules() const { return outputs.front() != Output::reference; }
};

/// How the judge treats a solution, beyond the limits in Problem.
struct Judging {
  /// False if a 1 x 1 grid is legal, but the judge's own tests are known to hold none.
  bool tests_single_cell = true;
  /// False if every language has the stated time, whatever its judge usually allows.
  bool gives_extra_time = true;
  /// Replaces the limit and its allowance for Java and Kotlin.
  std::optional<std::uint64_t> jvm_memory_bytes{};
  /// Comes before each case's answer, with "{case}" for its number.
  std::string prefix{};
  /// A number is right if it is off by at most this, or by this share of the answer.
  double tolerance = 0;
};

struct Spec : Form, Rules, Judging {
  Problem about{};
  /// The line of the file on which each sample is.
  std::vector<Index> sample_lines{};

  /// It counts the paths right and down from corner to corner, with no condition on them.
  [[nodiscard]] bool is_plain_count() const;
  /// Throws InputError unless has_rules().
  void require_rules() const;
  /// The prefix of a case, counted from 1.
  [[nodiscard]] std::string prefix_of(std::size_t number) const;
};

/// A position of a Spec, in a grid of that size.
constexpr Position resolve(Position at, Index rows, Index cols) {
  return {at.row < 0 ? rows + at.row : at.row, at.col < 0 ? cols + at.col : at.col};
}

/// The built-in problems, by judge and then by number. It parses them all.
const std::vector<const Spec*>& all_specs();

/// As find_problem() and find_built_in_problem(). A name parses only its own file.
const Spec& find_spec(std::string_view name);
const Spec& find_built_in_spec(std::string_view name);

/// As define_problem().
const Spec& define_spec(std::string_view definition, std::string_view name);

/// With the changes that a copy of the problem has. Throws InputError if no file defined it.
Spec spec_of(const Problem& problem);

/// The problem with a setter's changes. Any change empties the samples' answers, which may no
/// longer hold. Throws InputError if no input would be legal.
Spec vary(Spec spec, const ProblemVariant& variant);

}  // namespace pathcount::problems
