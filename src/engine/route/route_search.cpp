// The shortest routes through a map without weights, by any steps: a breadth-first search in which
// only the cells of the frontier hold a number, and the inner loop has no branch on the map.
// Open and blocked cells. Time O(cells * steps) additions; memory 4 bytes a cell.
#include <algorithm>
#include <cmath>
#include <type_traits>

#include "arith/arithmetic.hpp"
#include "engine/offers.hpp"
#include "engine/timings.hpp"
#include "grid/ends.hpp"
#include "platform/large_array.hpp"

namespace pathcount::engine {
namespace {

/// Blocked cells lie around the map, so that no step leaves the array. Rows share the border
/// between them.
double marks_needed(const Grid& grid, Step border) {
  return static_cast<double>(grid.rows() + (2 * border.rows) + 1) *
         static_cast<double>(grid.cols() + border.cols);
}

/// A mark for each cell: unseen, blocked, or its number in the order in which cells are reached.
class Marks {
 public:
  static constexpr std::uint32_t unseen = 0;
  static constexpr std::uint32_t blocked = 1;

  Marks(const Grid& grid, Step border, job::Monitor& monitor)
      : border_(border),
        stride_(grid.cols() + border_.cols),
        size_(static_cast<std::size_t>(marks_needed(grid, border))),
        marks_(size_) {
    std::fill_n(data(), index_of({}), blocked);
    GridStorage::for_each_block(grid, [&](const grid::RowBlock& block) {
      monitor.check();
      for (Index row = 0; row < block.rows(); ++row) {
        fill_row(block.bits(grid::Plane::blocked, row), grid.cols(),
                 data() + index_of({block.origin().row + row, 0}));
      }
    });
    std::fill(data() + index_of({grid.rows(), 0}), data() + size_, blocked);
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  std::uint32_t* data() { return marks_.data(); }
  [[nodiscard]] Index offset_of(Step step) const { return (step.rows * stride_) + step.cols; }
  [[nodiscard]] Index index_of(Position at) const {
    return ((at.row + border_.rows) * stride_) + border_.cols + at.col;
  }
  [[nodiscard]] Position cell_at(Index index) const {
    return {((index - border_.cols) / stride_) - border_.rows, (index - border_.cols) % stride_};
  }

 private:
  void fill_row(const std::uint64_t* bits, Index cols, std::uint32_t* marks) const {
    static constexpr auto marks_of_byte = [] {
      std::array<std::array<std::uint32_t, 8>, 256> table{};
      for (std::size_t bit = 0; bit < 8 * table.size(); ++bit) {
        table[bit / 8][bit % 8] = ((bit / 8) >> (bit % 8)) & blocked;
      }
      return table;
    }();
    const auto byte_at = [&](Index col) {
      return bits != nullptr ? (bits[col / 64] >> (col % 64)) & 255U : 0;
    };
    const Index whole = cols / 8 * 8;
    for (Index col = 0; col < whole; col += 8) {
      std::copy_n(marks_of_byte[byte_at(col)].begin(), 8, marks + col);
    }
    if (whole < cols) {
      std::copy_n(marks_of_byte[byte_at(whole)].begin(), cols - whole, marks + whole);
    }
    std::fill_n(marks + cols, border_.cols, blocked);
  }

  Step border_;
  Index stride_;
  std::size_t size_;
  platform::LargeArray<std::uint32_t> marks_;
};

template <class Arithmetic>
class RouteSearch {
  using Value = typename Arithmetic::Value;

 public:
  RouteSearch(const Arithmetic& arithmetic, const Question& question, job::Monitor& monitor)
      : arithmetic_(arithmetic),
        grid_(&question.grid),
        monitor_(&monitor),
        marks_(question.grid, question.reach(), monitor) {
    for (const Step step : grid_->steps()) {
      const bool has_corners = question.has_corners(step);
      moves_.push_back({marks_.offset_of(step), has_corners ? marks_.offset_of({step.rows, 0}) : 0,
                        has_corners ? step.cols : 0});
    }
  }

  Answer run() {
    begin_at_starts();
    const auto cells = static_cast<double>(marks_.size());
    for (Index stops = 1; next_mark_ > first_mark_; ++stops) {
      if (const std::optional<Value> paths = at_goals()) {
        return {.value = arithmetic_.number(*paths), .best_sum = arith::to_integer(stops)};
      }
      monitor_->report(next_mark_ / cells);
      if (grid_->conditions().clear_corners) {
        advance<true>();
      } else {
        advance<false>();
      }
    }
    return {arithmetic_.number({})};
  }

 private:
  /// Offsets to where a step lands, and to the two cells that must be clear, or 0.
  struct Move {
    Index to;
    Index beside_column;
    Index beside_row;
  };
  /// The cell marked first_mark_ + i is entry `spare + i`. The spare entries take what lands on a
  /// blocked or earlier cell, one for each step.
  struct Frontier {
    std::vector<std::uint32_t> cells;
    std::vector<Value> paths;
  };
  static constexpr std::uint32_t spare = max_steps;

  void begin_at_starts() {
    frontier_ = {std::vector<std::uint32_t>(spare), std::vector<Value>(spare)};
    const grid::Ends starts = grid::Ends::starts_of(*grid_);
    for (Index row = starts.bounds().first.row; row <= starts.bounds().last.row; ++row) {
      starts.for_each_in(row, {0, grid_->cols() - 1}, [&](Index col) {
        if (const Index index = marks_.index_of({row, col});
            marks_.data()[index] == Marks::unseen) {
          marks_.data()[index] = next_mark_++;
          frontier_.cells.push_back(static_cast<std::uint32_t>(index));
          frontier_.paths.push_back(arithmetic_.one());
        }
      });
    }
  }

  [[nodiscard]] std::optional<Value> at_goals() {
    if (!grid_->has_several_goals()) {
      const std::uint32_t mark = marks_.data()[marks_.index_of(grid_->goal())];
      return mark >= first_mark_ ? std::optional(frontier_.paths[spare + mark - first_mark_])
                                 : std::nullopt;
    }
    std::optional<Value> total;
    for (std::size_t entry = spare; entry < spare + next_mark_ - first_mark_; ++entry) {
      if (grid_->is_goal(marks_.cell_at(frontier_.cells[entry]))) {
        arithmetic_.add(total ? *total : total.emplace(), frontier_.paths[entry]);
      }
    }
    return total;
  }

  template <bool ClearCorners>
  void advance() {
    const std::size_t end = spare + next_mark_ - first_mark_;
    first_mark_ = next_mark_;
    // In batches, so that the next frontier needs little room beyond what it fills.
    constexpr std::size_t batch = 1024;
    for (std::size_t entry = spare; entry < end; entry += batch) {
      const std::size_t last = std::min(end, entry + batch);
      const std::size_t room = spare + next_mark_ - first_mark_ + ((last - entry) * moves_.size());
      next_.cells.resize(std::max(room, next_.cells.size()));
      next_.paths.resize(next_.cells.size());
      spread<ClearCorners>(entry, last);
      monitor_->check();
    }
    std::for_each(frontier_.paths.data(), frontier_.paths.data() + end, Arithmetic::clear);
    std::swap(frontier_, next_);
  }

  /// Inlined, the loop would lose registers to its caller, and take up to half as long again.
  template <bool ClearCorners>
  [[gnu::noinline]] void spread(std::size_t first, std::size_t last) {
    const Arithmetic arithmetic = arithmetic_;
    const std::span<const Move> moves = moves_;
    const std::uint32_t* const from_cells = frontier_.cells.data();
    const Value* const from_paths = frontier_.paths.data();
    std::uint32_t* const marks = marks_.data();
    std::uint32_t* const cells = next_.cells.data();
    Value* const paths = next_.paths.data();
    const std::uint32_t first_mark = first_mark_;
    std::uint32_t next_mark = next_mark_;
    for (std::size_t entry = first; entry < last; ++entry) {
      const Index from = from_cells[entry];
      const std::conditional_t<std::is_integral_v<Value>, Value, const Value&> own =
          from_paths[entry];
      for (std::uint32_t step = 0; const Move& move : moves) {
        const bool barred = ClearCorners && (marks[from + move.beside_column] == Marks::blocked ||
                                             marks[from + move.beside_row] == Marks::blocked);
        const Index to = barred ? from : from + move.to;
        const std::uint32_t is_new = marks[to] == Marks::unseen ? 1 : 0;
        const std::uint32_t mark = marks[to] | (next_mark & (0 - is_new));
        marks[to] = mark;
        next_mark += is_new;
        const std::uint32_t is_next = 0 - static_cast<std::uint32_t>(mark >= first_mark);
        const std::uint32_t landing = ((spare + mark - first_mark) & is_next) | (step++ & ~is_next);
        cells[landing] = static_cast<std::uint32_t>(to);
        if (std::is_integral_v<Value> || landing >= spare) {
          arithmetic.add(paths[landing], own);
        }
      }
    }
    next_mark_ = next_mark;
  }

  Arithmetic arithmetic_;
  const Grid* grid_;
  job::Monitor* monitor_;
  Marks marks_;
  std::vector<Move> moves_;
  Frontier frontier_;
  /// Its paths are 0 until `advance` fills it.
  Frontier next_;
  std::uint32_t first_mark_ = Marks::blocked + 1;
  std::uint32_t next_mark_ = first_mark_;
};

}  // namespace

void offer_route_search(const Question& question, Offers& offers) {
  // The search always counts, which it does most cheaply modulo 1.
  const Numbers numbers = offers.wanted == Wanted::count ? question.numbers : Numbers::modulo(1);
  const Grid& grid = question.grid;
  const double marks = marks_needed(grid, question.reach());
  const auto steps = static_cast<double>(grid.steps().size());
  // A term passes through at most one addition for each step into each cell of its path.
  const double roundings = marks * (steps + 1);
  if (grid.conditions().keep != Keep::min || marks >= 0x1p32 - 64 ||
      (numbers.kind() == Numbers::Kind::approximate &&
       roundings * arith::Scaled<long double>::rounding > question.tolerance)) {
    return;
  }
  // The frontier of a map is about as long as its sides, and so is a route.
  const auto sides = static_cast<double>(grid.rows() + grid.cols());
  const double bits = numbers.kind() == Numbers::Kind::exact ? sides * std::log2(steps) / 4 : 0;
  const double addition = numbers.kind() == Numbers::Kind::modular
                              ? 0
                              : timing::route_addition + (bits * timing::route_bit);
  const double frontier = std::min(marks, 2 * sides) + grid::Ends::starts_of(grid).size();
  const job::Cost cost{marks * steps * (timing::route_step + addition),
                       (marks * 4) + (frontier * 2 * (48 + (bits / 8)))};
  offers.add(cost, [&question, numbers](job::Monitor& monitor) {
    return arith::with_arithmetic(numbers, [&](const auto& arithmetic) {
      return RouteSearch(arithmetic, question, monitor).run();
    });
  });
}

}  // namespace pathcount::engine
