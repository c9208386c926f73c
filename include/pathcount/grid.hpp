// The question: cells with their rules and weights, ends, steps, a region and conditions on paths.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "pathcount/weights.hpp"

namespace pathcount {

using Index = std::int64_t;

/// The longest side, jump or component of a step.
inline constexpr Index max_side = (Index{1} << 31) - 1;
inline constexpr std::size_t max_steps = 24;

/// Counted from 0 at the top left, and ordered row by row.
struct Position {
  Index row = 0;
  Index col = 0;
  auto operator<=>(const Position&) const = default;
};

struct Step {
  Index rows = 0;
  Index cols = 0;
  auto operator<=>(const Step&) const = default;
};

inline constexpr Step step_down{1, 0};
inline constexpr Step step_right{0, 1};

enum class Rule : std::uint8_t { open, blocked, straight, jump, dead_end, right_only, down_only };

struct Cell {
  Rule rule = Rule::open;
  /// The length of the jump, at least 1. It is 0 under every other rule.
  Index jump = 0;

  /// A jump of 0 is a dead end. Throws InputError unless 0 <= length <= max_side.
  static Cell jump_of(Index length);
  bool operator==(const Cell&) const = default;
};

/// The cells with row_factor * row + col_factor * col <= bound.
struct Inequality {
  Index row_factor = 0;
  Index col_factor = 0;
  Index bound = 0;
  bool operator==(const Inequality&) const = default;
};

/// The columns from first to last, both included. It is empty when first > last.
struct Span {
  Index first = 0;
  Index last = -1;
  [[nodiscard]] Index size() const { return first > last ? 0 : last - first + 1; }
  [[nodiscard]] bool contains(Index col) const { return first <= col && col <= last; }
  bool operator==(const Span&) const = default;
};

/// The cells of the first or last row or column, or all cells.
enum class Side : std::uint8_t { top, bottom, left, right, any };

/// Where paths may start, or end.
using End = std::variant<Position, Side>;

enum class Order : std::uint8_t { rising, falling };
enum class Keep : std::uint8_t { min, max };

/// Both bounds are included.
struct Interval {
  Index least = 0;
  Index most = 0;
  bool operator==(const Interval&) const = default;
};
using Turns = Interval;

struct SumInterval {
  std::optional<mpq_class> least{};
  mpq_class most{};
  bool operator==(const SumInterval&) const = default;
};

/// A cost or a factor.
struct StepValue {
  /// A step's letter, its "R,C", or "all" for the steps that are not named.
  std::string step{};
  mpq_class value{};
  bool operator==(const StepValue&) const = default;
};

/// What paths can be told apart by, as they are counted.
enum class By : std::uint8_t { moves, turns, sum };

/// What a path must satisfy besides the rules of its cells. See docs/rules.md. A question is
/// refused if they have no meaning together, or with the grid's steps and weights.
struct Conditions {
  /// Every move lands on a strictly greater, or smaller, weight.
  std::optional<Order> order{};
  /// Of the paths that all else keeps, only those of least or greatest sum.
  std::optional<Keep> keep{};
  /// A diagonal step needs both cells beside it unblocked.
  bool clear_corners = false;
  /// Words that the letters of a path never spell.
  std::vector<std::string> avoid{};
  std::optional<Turns> turns{};
  std::optional<Index> divisible_by{};
  /// The step by which paths are taken to have reached their start.
  std::optional<Step> heading{};
  /// The weights only order the moves, and every cell adds 1 to a sum.
  bool order_only = false;
  /// With it, steps may return, and a path may pass through its goal.
  std::optional<Interval> moves{};
  std::optional<SumInterval> sum{};
  /// What each move, and each turn, adds to a sum.
  std::vector<StepValue> cost{};
  std::optional<mpq_class> turn_cost{};
  /// The sum is over moves alone: each adds its length times the mean weight of its ends.
  bool distance = false;
  /// A path counts as the product of its moves' factors.
  std::vector<StepValue> factor{};
  /// No path stops on a cell twice, so steps may return.
  bool simple = false;
  /// The same, and a path stops on every unblocked cell.
  bool cover = false;
  /// With either of those, closed loops of three cells or more are counted in place of paths.
  bool loops = false;
  bool operator==(const Conditions&) const = default;
};

class Grid;

/// A set of cells, in one bit a cell. Copies share it.
class Mask {
 public:
  /// The blocked cells of the grid.
  explicit Mask(const Grid& grid);

  [[nodiscard]] Index rows() const { return rows_; }
  [[nodiscard]] Index cols() const { return cols_; }
  /// The position must be inside.
  [[nodiscard]] bool contains(Position at) const {
    return ((bits(at.row)[at.col / 64] >> (at.col % 64)) & 1U) != 0;
  }
  /// Column c is bit c % 64 of word c / 64, and later bits are 0. The word after a row may be read.
  [[nodiscard]] const std::uint64_t* bits(Index row) const {
    return words_->data() + (row * ((cols_ + 63) / 64));
  }

 private:
  Index rows_;
  Index cols_;
  std::shared_ptr<const std::vector<std::uint64_t>> words_;
};

/// Changes laid over a grid, as the command's options are laid over a file.
struct Overrides {
  std::optional<std::vector<Step>> steps{};
  /// Two different rules for one cell are an error.
  std::vector<std::pair<Position, Cell>> cells{};
  /// These two add to what the grid has.
  std::vector<Position> via{};
  std::vector<Inequality> within{};
  /// Unless empty, these replace the grid's.
  std::vector<End> starts{};
  std::vector<End> goals{};
  std::optional<Weights> weights{};
  /// Each one that is set replaces the grid's.
  Conditions conditions{};
  /// The names of conditions that the grid is to lose. See conditions.hpp.
  std::vector<std::string> lifted{};
  /// These serve as `cells`, `via`, `starts` and `goals` do. Each has the grid's size.
  std::vector<std::pair<Mask, Rule>> masks{};
  std::optional<Mask> via_mask{};
  std::optional<Mask> start_mask{};
  std::optional<Mask> goal_mask{};

  /// Takes the weights and the blocked cells of a grid that was read only for those.
  void take_weights(const Grid& table);
};

class StoredRows;
namespace grid {
class Ends;
}

/// A value type. Copies share the rows that a reader or GridBuilder made. Every function that
/// takes a position or size throws InputError when it is out of range.
class Grid {
 public:
  /// An open grid. It takes memory only for the cells that are set afterwards.
  Grid(Index rows, Index cols);
  Grid(const Grid&);
  Grid(Grid&&) noexcept;
  Grid& operator=(const Grid&);
  Grid& operator=(Grid&&) noexcept;
  ~Grid();

  [[nodiscard]] Index rows() const { return rows_; }
  [[nodiscard]] Index cols() const { return cols_; }
  [[nodiscard]] bool contains(Position at) const {
    return at.row >= 0 && at.row < rows_ && at.col >= 0 && at.col < cols_;
  }

  /// The cell as a path meets it: blocked when it is outside the region.
  [[nodiscard]] Cell cell(Position at) const;
  /// Costs O(log k) time and 80 bytes. To fill a whole grid, use GridBuilder.
  void set(Position at, Cell cell);
  /// False only if no cell has the rule. The region does not count as blocked cells.
  [[nodiscard]] bool may_use(Rule rule) const;

  /// Of several, the first start and the last goal in row order.
  [[nodiscard]] Position start() const { return start_; }
  [[nodiscard]] Position goal() const { return goal_; }
  void set_start(Position at);
  void set_goal(Position at);

  /// Distinct and sorted, positions first. Ends that are one cell in all become that position.
  [[nodiscard]] std::vector<End> starts() const;
  [[nodiscard]] std::vector<End> goals() const;
  [[nodiscard]] bool has_several_starts() const { return starts_ != nullptr; }
  [[nodiscard]] bool has_several_goals() const { return goals_ != nullptr; }
  [[nodiscard]] bool is_start(Position at) const;
  [[nodiscard]] bool is_goal(Position at) const;
  void set_starts(std::vector<End> ends);
  void set_goals(std::vector<End> ends);

  /// In descending order, so the default set is down, then right.
  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
  [[nodiscard]] bool has_default_steps() const;
  /// From 1 to max_steps distinct, non-zero steps.
  void set_steps(std::vector<Step> steps);

  /// The cells on which a path must stop, distinct and in row order.
  [[nodiscard]] const std::vector<Position>& via() const { return via_; }
  void add_via(Position at);
  void clear_via() { via_.clear(); }

  /// The region is the cells that satisfy every inequality and lie in their row's span.
  [[nodiscard]] bool has_region() const { return !within_.empty() || row_spans_ != nullptr; }
  /// The region's part of a row. Costs O(inequalities).
  [[nodiscard]] Span span(Index row) const;
  [[nodiscard]] const std::vector<Inequality>& within() const { return within_; }
  /// Empty unless they were set.
  [[nodiscard]] std::span<const Span> row_spans() const;
  void add_within(Inequality inequality) { within_.push_back(inequality); }
  /// One span for each row.
  void set_row_spans(std::vector<Span> spans);

  [[nodiscard]] const std::optional<Weights>& weights() const { return weights_; }
  /// 1 if the grid has no weights. Throws InputError unless it is whole: see Weights::amount.
  [[nodiscard]] std::int64_t weight(Position at) const;
  /// The table must have the grid's size.
  void set_weights(std::optional<Weights> weights);

  [[nodiscard]] const Conditions& conditions() const { return conditions_; }
  void set_conditions(Conditions conditions);

  /// No weights or conditions, one start, one goal, and at most 16 steps, none of them negative.
  /// Version 1 of the JSON form holds exactly these grids.
  [[nodiscard]] bool is_basic() const;

  /// Leaves the grid unchanged if it throws.
  void apply(const Overrides& overrides);

 private:
  friend class GridStorage;
  friend class grid::Ends;

  void adopt_starts(const grid::Ends& ends);
  void adopt_goals(const grid::Ends& ends);

  Index rows_;
  Index cols_;
  std::shared_ptr<const StoredRows> stored_;
  std::map<Position, Cell> edits_;
  unsigned edited_rules_ = 0;
  Position start_;
  Position goal_;
  std::vector<Step> steps_{step_down, step_right};
  std::vector<Position> via_;
  std::vector<Inequality> within_;
  std::shared_ptr<const std::vector<Span>> row_spans_;
  /// Null where there is one cell.
  std::shared_ptr<const grid::Ends> starts_;
  std::shared_ptr<const grid::Ends> goals_;
  std::optional<Weights> weights_;
  Conditions conditions_;
};

/// Down, right, left and up; and those with the four diagonals.
std::vector<Step> four_steps();
std::vector<Step> eight_steps();

/// Builds a grid row by row, in one bit a cell for each rule in use and one byte a cell for jumps.
class GridBuilder {
 public:
  explicit GridBuilder(Index cols);
  GridBuilder(GridBuilder&&) noexcept;
  GridBuilder& operator=(GridBuilder&&) noexcept;
  ~GridBuilder();

  /// One glyph a cell, `S` and `G` included. A row that throws InputError is not added.
  void add_row(std::string_view glyphs);
  void add_row(std::span<const Cell> cells);
  [[nodiscard]] Grid finish() &&;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// A grid from rows of glyphs, such as {"....", ".#..", "...."}.
Grid make_grid(const std::vector<std::string>& rows);

/// "(2, 3)".
std::string to_string(Position at);
/// "open", "blocked", "straight", "jump", "dead end", "right only" or "down only".
std::string_view to_string(Rule rule);
/// The character of a cell in a map. Empty for a jump longer than 9.
std::optional<char> glyph_of(Cell cell);
/// The enumerator's name.
std::string_view to_string(Side side);
std::string_view to_string(Order order);
std::string_view to_string(Keep keep);

}  // namespace pathcount
