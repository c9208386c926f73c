// The sweep for short steps that go down or to the right, between any starts and goals:
//   paths(r, c) = cell(r, c) * the sum, over the steps, of paths(r - step rows, c - step cols).
// It counts modulo M, finds the least or greatest sum, or counts the paths that have that sum.
// Each step must go down by at most 8 rows and aside by at most 16 columns, or only to the right.
// Time O(cells * steps / lanes), and O(cells * steps) in a block of rows with a cell that is
// neither open nor blocked. Memory O(cols): the rows that a step can span.
#include <algorithm>
#include <cmath>
#include <functional>

#include "arith/integers.hpp"
#include "engine/blocks/corridor.hpp"
#include "engine/offers.hpp"
#include "engine/row/row_front.hpp"
#include "engine/timings.hpp"

namespace pathcount::engine {
namespace {

constexpr Index deepest_step = 8;

/// `in_vectors` and `by_cells` are numbers of rows.
job::Cost row_cost(const RowQuestion& question, double cols, double in_vectors, double by_cells) {
  const auto steps = static_cast<double>(question.steps.size());
  const double halves = (question.keep ? 1 : 0) + (question.modulus != 0 ? 1 : 0);
  const double words =
      halves * (Tallies::width_for(question.modulus, 0) == Tallies::Width::narrow ? 1 : 2);
  const auto ring_rows = static_cast<double>(question.steps.front().rows + 3);
  return {(in_vectors *
           (timing::row_piece + (cols * words * (timing::row_scan + (steps * timing::row_step))))) +
              (by_cells * cols * (steps + 1) * timing::row_scalar_step),
          cols * ((ring_rows * halves * 8) + (by_cells > 0 ? 4 * steps * sizeof(Tally) : 0))};
}

bool row_sweep_takes(const std::vector<Step>& steps) {
  return std::all_of(steps.begin(), steps.end(), [](Step step) {
    return step > Step{} && step.rows <= deepest_step &&
           std::abs(step.cols) <= RowFront::widest_step;
  });
}

Answer sweep_rows(const RowQuestion& question, const BlockSweep& blocks) {
  RowFront front(question, blocks);
  const int threads = blocks.run(std::bind_front(&RowFront::sweep_block, &front));
  const Tally& total = front.total();
  Answer answer{Number(arith::to_integer(total.count)), front.instruction_set(), threads};
  if (question.keep && total.has_paths) {
    const arith::SignedWide sum = question.keep == Keep::max ? -total.sum : total.sum;
    answer.best_sum = arith::to_integer(sum);
    answer.best_amount = front.unit().amount(sum);
  }
  return answer;
}

}  // namespace

void offer_row_sweep(const Question& question, Offers& offers) {
  const Grid& grid = question.grid;
  const Window area = question.area();
  const RowQuestion rows{grid.steps(), grid.conditions().keep, question.numbers.modulus(),
                         grid.weights() ? &grid.weights()->packed() : nullptr};
  if (!row_sweep_takes(grid.steps())) {
    return;
  }
  const auto height = static_cast<double>(area.rows());
  const double width = Corridor(question, offers.method).mean_width();
  const bool is_plain = (question.contents.rules &
                         ~(grid::rule_bit(Rule::open) | grid::rule_bit(Rule::blocked))) == 0;
  const double mixed = static_cast<double>(question.contents.special) *
                       static_cast<double>(grid::RowBlock::full_height(area.cols()));
  double by_cells = is_plain ? 0 : std::min(height, mixed);
  if (!row_kernel_takes(grid.steps())) {
    by_cells = height;
  }
  job::Cost cost = row_cost(rows, width, height - by_cells, by_cells);
  const int threads = by_cells > height / 2 ? 1
                                            : threads_across(question.threads_for(cost.seconds),
                                                             width, 3 * longest_piece);
  cost = {
      on_threads(cost.seconds, threads) + (grid.has_region() ? height * timing::region_row : 0),
      row_cost(rows, static_cast<double>(area.cols()), 0, by_cells).bytes + (width * 16 * threads)};
  offer_corridor(question, offers, cost, threads, std::bind_front(sweep_rows, rows));
}

std::optional<Stream> stream_rows(const Grid& grid, Numbers numbers) {
  const RowQuestion question{grid.steps(), grid.conditions().keep, numbers.modulus()};
  const auto cost = [question](const grid::RowBlock& block) {
    const auto rows = static_cast<double>(block.rows());
    const bool plain = row_kernel_takes(question.steps) && row_kernel_takes(block) &&
                       !(question.keep && block.weights.is_real());
    const job::Cost own =
        row_cost(question, static_cast<double>(block.cols()), plain ? rows : 0, plain ? 0 : rows);
    return job::Cost{own.seconds, own.bytes + (2 * static_cast<double>(block.bytes()))};
  };
  return row_sweep_takes(grid.steps())
             ? std::optional(Stream{cost, std::bind_front(sweep_rows, question)})
             : std::nullopt;
}

}  // namespace pathcount::engine
