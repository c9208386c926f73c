// The question: cells and their rules, a start, a goal, a step set, a region and cells to stop on.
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
#include <vector>

namespace pathcount {

using Index = std::int64_t;

/// The longest side, jump or component of a step.
inline constexpr Index max_side = (Index{1} << 31) - 1;
inline constexpr std::size_t max_steps = 16;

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

/// Changes laid over a grid, as the command's options are laid over a file.
struct Overrides {
  std::optional<Position> start{};
  std::optional<Position> goal{};
  std::optional<std::vector<Step>> steps{};
  /// Two different rules for one cell are an error.
  std::vector<std::pair<Position, Cell>> cells{};
  /// These two add to what the grid has.
  std::vector<Position> via{};
  std::vector<Inequality> within{};
};

class StoredRows;

/// A value type. Copies share the rows that a reader or GridBuilder made. Every function that
/// takes a position or size throws InputError when it is out of range.
class Grid {
 public:
  /// An open grid. It takes memory only for the cells that are set afterwards.
  Grid(Index rows, Index cols);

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

  [[nodiscard]] Position start() const { return start_; }
  [[nodiscard]] Position goal() const { return goal_; }
  void set_start(Position at);
  void set_goal(Position at);

  /// In descending order, so the default set is down, then right.
  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
  [[nodiscard]] bool has_default_steps() const;
  /// From 1 to max_steps distinct, non-zero, non-negative steps.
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

  /// Leaves the grid unchanged if it throws.
  void apply(const Overrides& overrides);

 private:
  friend class GridStorage;
  void require_inside(Position at, std::string_view what) const;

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
};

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

}  // namespace pathcount
