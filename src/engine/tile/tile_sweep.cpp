// The exact sweep for the default steps, without jumps or via. One half sweeps forwards from the
// start and the other backwards from the goal, up to a staircase cut across the middle:
//   paths = the sum, over the cell edges on the cut, of paths to the edge * paths from it.
// The numbers are then half as long, and the halves never wait for each other.
// Time O(cells * bits / lanes); memory O((rows + cols) * bits).
#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>
#include <memory>
#include <mutex>

#include "engine/blocks/corridor.hpp"
#include "engine/offers.hpp"
#include "engine/tile/tile_kernel.hpp"
#include "engine/timings.hpp"
#include "job/team.hpp"
#include "pathcount/error.hpp"

namespace pathcount::engine {
namespace {

constexpr auto side = static_cast<Index>(square_side);
static_assert(side == Corridor::group_rows);

using Square = std::array<Passages, square_side>;

std::uint64_t reversed(std::uint64_t bits) {
  bits = __builtin_bswap64(bits);
  bits = ((bits >> 4U) & 0x0F0F0F0F0F0F0F0FU) | ((bits & 0x0F0F0F0F0F0F0F0FU) << 4U);
  bits = ((bits >> 2U) & 0x3333333333333333U) | ((bits & 0x3333333333333333U) << 2U);
  return ((bits >> 1U) & 0x5555555555555555U) | ((bits & 0x5555555555555555U) << 1U);
}

/// Sweeping backwards is sweeping forwards through the square turned half round, with the ways in
/// and out of each cell exchanged.
void turn_round(Square& square) {
  std::reverse(square.begin(), square.end());
  for (Passages& row : square) {
    row = {reversed(row.left_to_right), reversed(row.top_to_right), reversed(row.left_to_bottom),
           reversed(row.top_to_bottom)};
  }
}

/// The rectangle from the start to the goal as squares of 64 x 64 cells. The cells that fill the
/// last squares are blocked, but for a passage down from the goal.
class Squares {
 public:
  Squares(const Question& question, Method method)
      : question_(&question), corridor_(question, method) {}

  [[nodiscard]] Index rows() const { return (question_->rows() + side - 1) / side; }
  [[nodiscard]] Index cols() const { return (question_->cols() + side - 1) / side; }
  [[nodiscard]] std::size_t goal_bit() const {
    return static_cast<std::size_t>((question_->cols() - 1) % side);
  }
  [[nodiscard]] Span window(Index row) const {
    const Span cells = corridor_.window(row);
    const Index left = question_->grid.start().col;
    return {(cells.first - left) / side, (cells.last - left) / side};
  }

  void load(Index row, Span squares, grid::RowBlock& block) const {
    const Grid& grid = question_->grid;
    const Position origin{grid.start().row + (row * side),
                          grid.start().col + (squares.first * side)};
    GridStorage::copy_rows(grid, origin, std::min(side, grid.goal().row - origin.row + 1),
                           std::min(squares.size() * side, grid.goal().col - origin.col + 1),
                           block);
    // A path leaves a straight start either way, and ends at the goal whatever its rule.
    if (origin == grid.start() && block.cell(0, 0).rule == Rule::straight) {
      block.set(0, 0, {});
    }
    if (row == rows() - 1 && squares.last == cols() - 1) {
      block.set(block.rows() - 1, block.cols() - 1, {});
    }
  }

  [[nodiscard]] Square square(const grid::RowBlock& block, Index word) const {
    const Index width = std::min(side, block.cols() - (word * side));
    const std::uint64_t inside = ~std::uint64_t{0} >> (side - width);
    Square square{};
    for (Index row = 0; row < block.rows(); ++row) {
      const auto bits = [&](grid::Plane plane) {
        return block.uses(plane) ? block.bits(plane, row)[word] : 0;
      };
      const std::uint64_t right =
          inside & ~(bits(grid::Plane::blocked) | bits(grid::Plane::no_right));
      const std::uint64_t down =
          inside & ~(bits(grid::Plane::blocked) | bits(grid::Plane::no_down));
      const std::uint64_t turning = ~bits(grid::Plane::straight);
      square[static_cast<std::size_t>(row)] = {right, down & turning, right & turning, down};
    }
    if (block.origin().col + (word * side) + width - 1 == question_->grid.goal().col) {
      std::fill(square.begin() + block.rows(), square.end(),
                Passages{.top_to_bottom = std::uint64_t{1} << goal_bit()});
    }
    return square;
  }

 private:
  const Question* question_;
  Corridor corridor_;
};

/// One half of the sweep. It numbers squares from its own corner, and has those whose row and
/// column add up to less than `diagonals`.
class Half {
 public:
  Half(const Squares& squares, bool backwards, const job::Team& team)
      : squares_(&squares),
        backwards_(backwards),
        diagonals_((squares.rows() + squares.cols() - (backwards ? 1 : 0)) / 2),
        down_(static_cast<std::size_t>(std::min(squares.cols(), diagonals_ + 1))),
        wavefront_(team) {
    const std::size_t first = backwards ? square_side - 1 - squares.goal_bit() : 0;
    down_side(0)[first / tile_side].set_one(first % tile_side);
    for (Index row = 0; row < rows(); ++row) {
      work_ += row_work(row);
    }
  }

  [[nodiscard]] double work() const { return work_; }
  [[nodiscard]] double work_done() const { return work_done_.load(std::memory_order_relaxed); }
  [[nodiscard]] std::string_view instruction_set() const { return instruction_set_; }

  /// Sweeps rows until none is left to claim.
  void help(const std::function<void()>& report) {
    grid::RowBlock block;
    for (Index row = next_row_++; row < rows(); row = next_row_++) {
      const job::Wavefront::Turn turn = wavefront_.turn(row);
      sweep_row(row, turn, block, report);
      turn.finish();
    }
  }

  /// The sides on the cut that both halves reached: this one's and the other's.
  [[nodiscard]] std::vector<std::pair<const SquareSide*, const SquareSide*>> meet(
      const Half& other) const {
    std::vector<std::pair<const SquareSide*, const SquareSide*>> pairs;
    for (std::size_t col = 0; col < down_.size(); ++col) {
      const std::size_t facing = static_cast<std::size_t>(squares_->cols()) - 1 - col;
      if (down_[col] && facing < other.down_.size() && other.down_[facing]) {
        pairs.emplace_back(down_[col].get(), other.down_[facing].get());
      }
    }
    for (const auto& [row, across] : across_) {
      if (const auto facing = other.across_.find(squares_->rows() - 1 - row);
          facing != other.across_.end()) {
        pairs.emplace_back(&across, &facing->second);
      }
    }
    return pairs;
  }

 private:
  [[nodiscard]] Index rows() const { return std::min(squares_->rows(), diagonals_); }

  /// Turns this half's squares into the grid's, and back.
  [[nodiscard]] Index flip_row(Index row) const {
    return backwards_ ? squares_->rows() - 1 - row : row;
  }
  [[nodiscard]] Span flip(Span cols) const {
    const Index last = squares_->cols() - 1;
    return backwards_ ? Span{last - cols.last, last - cols.first} : cols;
  }
  [[nodiscard]] Span window(Index row) const { return flip(squares_->window(flip_row(row))); }
  [[nodiscard]] Span own_squares(Index row) const {
    return {window(row).first, std::min(window(row).last, diagonals_ - 1 - row)};
  }

  /// Numbers lengthen with the distance from the corner.
  [[nodiscard]] double row_work(Index row) const {
    const Span cols = own_squares(row);
    return static_cast<double>(cols.size()) *
           static_cast<double>((2 * row) + cols.first + cols.last + 2);
  }

  SquareSide& down_side(Index col) {
    auto& made = down_[static_cast<std::size_t>(col)];
    if (!made) {
      made = std::make_unique<SquareSide>();
    }
    return *made;
  }

  void sweep_row(Index row, const job::Wavefront::Turn& turn, grid::RowBlock& block,
                 const std::function<void()>& report) {
    const Span cols = own_squares(row);
    if (cols.size() == 0) {
      return;
    }
    squares_->load(flip_row(row), flip(cols), block);
    const bool is_last = row + 1 == squares_->rows();
    const Index first_needed_below = is_last ? squares_->cols() - 1 : window(row + 1).first;
    SquareSide across;
    std::string_view used;
    for (Index col = cols.first; col <= cols.last; ++col) {
      Square square = squares_->square(block, backwards_ ? cols.last - col : col - cols.first);
      if (backwards_) {
        turn_round(square);
      }
      turn.wait_for(col + 1);
      used = sweep_square(square, down_side(col), across);
      if (col < first_needed_below) {
        down_[static_cast<std::size_t>(col)].reset();
      }
      turn.publish(col + 1);
      report();
    }
    turn.wait_for_end();
    if (cols.last < window(row).last) {
      across_.emplace(row, std::move(across));
    }
    instruction_set_ = used;
    work_done_.store(work_done() + row_work(row), std::memory_order_relaxed);
  }

  const Squares* squares_;
  bool backwards_;
  Index diagonals_;
  std::vector<std::unique_ptr<SquareSide>> down_;
  std::map<Index, SquareSide> across_;
  job::Wavefront wavefront_;
  std::atomic<Index> next_row_ = 0;
  double work_ = 0;
  std::atomic<double> work_done_ = 0;
  std::string_view instruction_set_;
};

/// The two halves number a side from opposite ends.
mpz_class product_across(const SquareSide& forwards, const SquareSide& backwards) {
  mpz_class sum;
  mpz_class to;
  mpz_class from;
  for (std::size_t at = 0; at < square_side; ++at) {
    const std::size_t facing = square_side - 1 - at;
    forwards[at / tile_side].export_to(at % tile_side, to);
    backwards[facing / tile_side].export_to(facing % tile_side, from);
    mpz_addmul(sum.get_mpz_t(), to.get_mpz_t(), from.get_mpz_t());
  }
  return sum;
}

Answer sweep(const Question& question, Method method, int threads, job::Monitor& monitor) {
  const Squares squares(question, method);
  job::Team team(threads);
  Half forwards(squares, false, team);
  Half backwards(squares, true, team);
  const auto report = [&] {
    if (team.failed()) {
      throw Cancelled();
    }
    monitor.report((forwards.work_done() + backwards.work_done()) /
                   (forwards.work() + backwards.work()));
  };
  team.run([&](int member) {
    (member % 2 == 0 ? forwards : backwards).help(report);
    (member % 2 == 0 ? backwards : forwards).help(report);
  });

  const auto cut = forwards.meet(backwards);
  mpz_class total;
  std::mutex adding;
  team.for_each(cut.size(), [&](std::size_t index) {
    report();
    const mpz_class part = product_across(*cut[index].first, *cut[index].second);
    const std::scoped_lock lock(adding);
    total += part;
  });
  return {Number(total), forwards.instruction_set(), threads};
}

}  // namespace

void offer_tile_sweep(const Question& question, Offers& offers) {
  const auto rows = static_cast<double>(question.rows());
  const auto cols = static_cast<double>(question.cols());
  // Outside a region every count is 0, so a cell there costs its visit but has no digits.
  const double visited = Corridor(question, offers.method).mean_width();
  const double width = Corridor(question, Method::band).mean_width();
  const auto cells = [&](double across) { return (rows + 4) * (std::min(cols, across + 32) + 4); };
  const auto cut = [&](double across) { return 2 * std::min({rows, cols, across + 64}); };
  const bool mixed = question.uses(Rule::straight) || question.uses(Rule::right_only) ||
                     question.uses(Rule::down_only);
  const double bits = question.count_bits();
  const double seconds =
      (cells(visited) * timing::tile_cell) +
      (cells(width) * bits * (mixed ? timing::tile_mixed_bit : timing::tile_plain_bit)) +
      (question.length() * timing::tile_line) +
      (cut(width) * std::pow(bits / 128, timing::word_product_power) * timing::word_product);
  const int threads = question.threads_for(seconds);
  // Each half holds the cut, and a row of numbers of half the length for the squares below.
  // A side that a region has passed over keeps its room.
  const double kept_for_below = rows > side ? std::min(cols, 2 * (visited + side)) : 0;
  const double numbers = kept_for_below + (1.5 * cut(visited)) + (2.0 * side * threads);
  const job::Cost cost{on_threads(seconds, threads),
                       (numbers * (200 + (bits / 2 / digit_bits * 8 * 1.25))) +
                           (cols * threads * std::min(rows, 64.0) / 4)};
  offers.add(cost, [&question, method = offers.method, threads](job::Monitor& monitor) {
    return sweep(question, method, threads, monitor);
  });
}

}  // namespace pathcount::engine
