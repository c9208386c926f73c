// The best path by short steps that go down or to the right, over open and blocked cells, such as a
// seam through an image. It sweeps the rows from the last, and notes each cell's winning move.
// Time O(cells * steps / lanes), and O(cells) for each step along a row; memory a byte a cell.
#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/aligned_vector.hpp"
#include "engine/best/rounded_question.hpp"
#include "engine/best/seam_kernel.hpp"
#include "engine/offers.hpp"
#include "engine/timings.hpp"
#include "platform/large_array.hpp"

namespace pathcount::engine {
namespace {

constexpr Index longest_seam_step = seam_group;

/// Of a row of the ring, with a margin for a step on either side.
Index seam_stride(Window area) { return ((area.cols() / seam_group) + 3) * seam_group; }

/// Rows and columns count from the area's corner.
template <class Real>
class SeamSweep {
 public:
  SeamSweep(const RoundedQuestion& question, Window area)
      : question_(&question),
        area_(area),
        cols_(area.cols()),
        stride_(seam_stride(area)),
        ring_rows_(question.reach.rows + 1),
        sums_(static_cast<std::size_t>(ring_rows_ * stride_), no_path),
        weights_(sums_.size()),
        last_winners_(static_cast<std::size_t>(stride_)),
        winners_(static_cast<std::size_t>(area.rows() * cols_)) {}

  Answer run(job::Monitor& monitor) {
    grid::RowBlock block;
    const Index height = grid::RowBlock::full_height(cols_);
    for (Index end = area_.rows(); end > 0; end -= height) {
      const Index top = std::max<Index>(end - height, 0);
      GridStorage::copy_rows(question_->grid(), cell_at(top, 0), end - top, cols_, block);
      for (Index row = end - 1; row >= top; --row) {
        sweep_row(row, block.bits(grid::Plane::blocked, row - top));
      }
      monitor.report(1 - (static_cast<double>(top) / static_cast<double>(area_.rows())));
    }
    Answer answer = std::isinf(best_sum_) ? Answer{} : question_->answer_along(walk());
    answer.instruction_set = instruction_set_;
    return answer;
  }

 private:
  static constexpr Real no_path = std::numeric_limits<Real>::infinity();

  [[nodiscard]] Position cell_at(Index row, Index col) const {
    return {area_.first.row + row, area_.first.col + col};
  }
  [[nodiscard]] Index in_ring(Index row) const { return (row % ring_rows_ * stride_) + seam_group; }

  void sweep_row(Index row, const std::uint64_t* blocked) {
    const grid::Moves& moves = question_->moves;
    const Position first = cell_at(row, 0);
    const Span cols{first.col, area_.last.col};
    Real* const sums = sums_.data() + in_ring(row);
    Real* const weights = weights_.data() + in_ring(row);
    question_->rates.with_weights(
        [&, from = (first.row * moves.grid().cols()) + first.col, count = cols_](auto weight_of) {
          for (Index col = 0; col < count; ++col) {
            weights[col] = static_cast<Real>(weight_of(from + col));
          }
        });
    const bool has_goals = first.row >= moves.goal_bounds().first.row;
    if (has_goals) {
      std::fill_n(sums, cols_, no_path);
      moves.for_each_goal(first.row, cols, [&](Index col) { sums[col - first.col] = 0; });
    }
    leaving_.clear();
    along_.clear();
    for (Real code = 0; const auto& [step, rates, has_corners] : question_->by_letter) {
      const Index to = in_ring(row + step.rows) + step.cols;
      (step.rows > 0 ? leaving_ : along_)
          .push_back({sums_.data() + to, weights_.data() + to, static_cast<Real>(rates.own),
                      static_cast<Real>(rates.of_ends), ++code});
    }
    instruction_set_ = sweep_seam_row(
        SeamRow<Real>{leaving_, cols_, weights, cell_rate_, sums, has_goals, last_winners_.data()});
    std::fill_n(sums + cols_, seam_group, no_path);
    grid::for_each_bit(blocked, {0, cols_ - 1}, [&](Index col) { sums[col] = no_path; });
    if (!along_.empty()) {
      sweep_along(sums, weights, blocked);
    }
    std::copy_n(last_winners_.data(), cols_, winners_.data() + (row * cols_));
    moves.for_each_start(first.row, cols, [&](Index col) {
      const Real sum = sums[col - first.col];
      if (sum < best_sum_ || (sum == best_sum_ && first.row < best_start_.row)) {
        best_sum_ = sum;
        best_start_ = {first.row, col};
      }
    });
  }

  /// The steps that stay in the row, from its right end.
  void sweep_along(Real* sums, const Real* weights, const std::uint64_t* blocked) {
    std::uint8_t* const winners = last_winners_.data();
    for (Index col = cols_ - 1; col >= 0; --col) {
      const Real own = grid::has_bit(blocked, col) ? no_path : weights[col] * cell_rate_;
      for (const SeamStep<Real>& step : along_) {
        const Real sum =
            step.sums[col] + (own + step.own + (step.of_ends * (weights[col] + step.weights[col])));
        const auto code = static_cast<std::uint8_t>(step.code);
        const bool wins = code < winners[col] ? sum <= sums[col] : sum < sums[col];
        winners[col] = wins ? code : winners[col];
        sums[col] = std::min(sums[col], sum);
      }
    }
  }

  [[nodiscard]] std::vector<Position> walk() const {
    std::vector<Position> stops;
    for (Position at = best_start_;;) {
      stops.push_back(at);
      const std::size_t winner = winners_[static_cast<std::size_t>(
          ((at.row - area_.first.row) * cols_) + at.col - area_.first.col)];
      if (winner == 0) {
        return stops;
      }
      at = grid::advance(at, question_->by_letter[winner - 1].step, 1);
    }
  }

  const RoundedQuestion* question_;
  Window area_;
  Real cell_rate_ = static_cast<Real>(question_->rates.cell);
  Index cols_;
  Index stride_;
  Index ring_rows_;
  /// Rings of rows: the best from each cell to a goal, with both; and the weights.
  AlignedVector<Real> sums_;
  AlignedVector<Real> weights_;
  std::vector<SeamStep<Real>> leaving_;
  std::vector<SeamStep<Real>> along_;
  /// 0 where the path ends, and else 1 + the place of its step in the order of letters.
  std::vector<std::uint8_t> last_winners_;
  platform::LargeArray<std::uint8_t> winners_;
  Real best_sum_ = no_path;
  Position best_start_;
  std::string_view instruction_set_;
};

/// A bound on the size of an exact sum.
double largest_sum(const grid::Sums& sums, double moves) {
  const auto size_of = [](const grid::Extent& terms) {
    return static_cast<double>(std::max(-terms.least, terms.greatest));
  };
  return (size_of(sums.cells(grid::Sums::Of::all)) + size_of(sums.moves(grid::Sums::Of::all))) *
         (moves + 1);
}

}  // namespace

void offer_seam_sweep(const Question& question, Offers& offers) {
  const std::vector<Step>& steps = question.grid.steps();
  if (!std::ranges::all_of(steps, [](Step step) {
        return step > Step{} && std::max(step.rows, std::abs(step.cols)) <= longest_seam_step;
      })) {
    return;
  }
  const RoundedQuestion rounded(question);
  const Window area = question.area();
  const double moves = grid::most_moves(steps, area);
  const double largest = largest_sum(rounded.moves.sums(), moves);
  if (rounded.is_exact() ? largest >= exact_doubles / 2
                         : moves > most_rounded_moves || !rounded.has_no_negative_term()) {
    return;
  }
  const bool fits_floats = rounded.is_exact() && largest < 0x1p23;
  const auto along = static_cast<double>(std::ranges::count(steps, 0, &Step::rows));
  const double a_cell = (static_cast<double>(steps.size() + 1) * timing::seam_step) +
                        (along * timing::seam_step_along);
  const auto ring = static_cast<double>((rounded.reach.rows + 1) * seam_stride(area));
  const job::Cost cost{
      (question.cells() * a_cell) + (static_cast<double>(area.rows()) * timing::seam_row),
      question.cells() + (ring * 2 * sizeof(double)) + (question.length() * 4 * sizeof(Position))};
  const auto run = [rounded, area, fits_floats](job::Monitor& monitor) {
    return fits_floats ? SeamSweep<float>(rounded, area).run(monitor)
                       : SeamSweep<double>(rounded, area).run(monitor);
  };
  offers.add(cost, run);
}

}  // namespace pathcount::engine
