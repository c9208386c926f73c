#include "engine/unit_sweep.hpp"

#include <algorithm>
#include <limits>
#include <mutex>

#include "engine/corridor.hpp"
#include "engine/strip_kernel.hpp"
#include "engine/unit_front.hpp"
#include "job/team.hpp"

namespace pathcount {
namespace {

/// In narrower rows a strip spends most of its steps entering and leaving.
constexpr Index narrowest_strip = 12;
/// Padding a strip pays for at least this many odd rows, of at least this many columns.
constexpr Index fewest_odd_rows = 4;
constexpr Index narrowest_odd_rows = 256;

bool fits_narrow_words(std::uint64_t modulus) { return modulus <= std::uint64_t{1} << 31U; }

/// Threads take blocks in turn. Each reads its own, and then sweeps it a few hundred columns behind
/// the thread that has the block above. Every cell gets the same two terms whatever the schedule,
/// so the answer does not depend on the number of threads.
template <class Arithmetic>
class UnitSweep {
 public:
  UnitSweep(const Arithmetic& arithmetic, grid::RowSource& source, Course& course, int threads,
            job::Monitor& monitor)
      : arithmetic_(arithmetic),
        source_(&source),
        course_(&course),
        monitor_(&monitor),
        front_(arithmetic, {course.first_col(), course.first_col() + source.cols() - 1}),
        team_(threads),
        wavefront_(team_) {}

  Answer run(Index blocks_alone) {
    work(blocks_alone);
    const int threads = ended_ ? 1 : team_.size();
    if (!ended_) {
      team_.run([&](int /*member*/) { work(std::numeric_limits<Index>::max()); });
    }
    return {arithmetic_.number(front_.total()), instruction_set_, threads};
  }

 private:
  void work(Index blocks) {
    grid::RowBlock scratch;
    for (; blocks > 0; --blocks) {
      std::unique_lock lock(reading_);
      if (std::exchange(ended_, true) || team_.failed()) {
        return;  // A source that throws stays ended.
      }
      const grid::RowBlock& block = source_->next(scratch);
      const std::vector<Stop> stops = course_->stops_in(block);
      const job::Wavefront::Turn turn = wavefront_.turn(blocks_taken_++);
      const std::optional<double> share_done = source_->share_done();
      ended_ = block.last;
      lock.unlock();

      monitor_->report(share_done);
      sweep_block(block, stops, turn);
      turn.finish();
    }
  }

  void sweep_block(const grid::RowBlock& block, std::span<const Stop> stops,
                   const job::Wavefront::Turn& turn) {
    // A block that changes where jumps land publishes nothing until it ends, so once the block
    // above has published anything, the landings may be read.
    turn.wait_for(1);
    if (stops.empty() && plain_rows(block, 0, stops) == block.rows() &&
        block.cols() >= narrowest_strip && block.rows() % strip_row_multiple == 0) {
      const std::string_view used =
          sweep_strips(arithmetic_, {&block, 0, block.rows(), &turn}, front_.down(block));
      turn.wait_for_end();
      instruction_set_ = used;
      return;
    }
    turn.wait_for_end();
    for (Index row = 0; row < block.rows();) {
      if (!stops.empty() && stops.front().at.row == block.origin().row + row &&
          is_plain_start(block, stops.front())) {
        front_.begin_at(stops.front(), block);
        stops = stops.subspan(1);
      }
      if (const Index plain = plain_rows(block, row, stops); plain > 0) {
        sweep_plain_rows(block, row, plain);
        row += plain;
        if (!stops.empty() && stops.front().at.row < block.origin().row + row) {
          front_.end_at(stops.front(), block);
          stops = {};
        }
        continue;
      }
      if constexpr (std::is_integral_v<typename Arithmetic::Value>) {
        const bool clear = stops.empty() || stops.front().at.row >= block.origin().row + row + 2;
        if (const auto used = clear ? front_.sweep_two_jump_rows(block, row) : std::nullopt) {
          instruction_set_ = *used;
          row += 2;
          continue;
        }
      }
      const auto later = std::find_if(stops.begin(), stops.end(), [&](const Stop& stop) {
        return stop.at.row > block.origin().row + row;
      });
      front_.sweep_row(block, row++, {stops.begin(), later});
      stops = {later, stops.end()};
    }
  }

  void sweep_plain_rows(const grid::RowBlock& block, Index first, Index rows) {
    const Index odd = rows % strip_row_multiple;
    const bool pads = odd >= fewest_odd_rows && block.cols() >= narrowest_odd_rows;
    const Index in_strips = block.cols() < narrowest_strip ? 0 : rows - (pads ? 0 : odd);
    if (in_strips > 0) {
      instruction_set_ = sweep_strips(arithmetic_, {&block, first, in_strips}, front_.down(block));
    }
    front_.sweep_plain_rows(block, first + in_strips, rows - in_strips);
  }

  static Rule rule_at(const grid::RowBlock& block, const Stop& stop) {
    return block.cell(stop.at.row - block.origin().row, stop.at.col - block.origin().col).rule;
  }
  static bool is_plain_start(const grid::RowBlock& block, const Stop& stop) {
    return stop.kind == Stop::Kind::start && rule_at(block, stop) != Rule::straight;
  }
  static bool is_plain_goal(const grid::RowBlock& block, std::span<const Stop> stops) {
    return stops.size() == 1 && stops[0].kind == Stop::Kind::goal &&
           rule_at(block, stops[0]) == Rule::open;
  }

  /// How many rows from `first` on have no jump, landing or stop. The last may have an open goal.
  [[nodiscard]] Index plain_rows(const grid::RowBlock& block, Index first,
                                 std::span<const Stop> stops) const {
    const Index top = block.origin().row;
    const Index next_stop =
        stops.empty() ? max_side : stops.front().at.row + (is_plain_goal(block, stops) ? 1 : 0);
    const Index end =
        std::min({top + block.rows(), next_stop, front_.next_landing(top + first)}) - top;
    for (Index row = first; block.has_jumps() && row < end; ++row) {
      if (block.jumps(row) != nullptr) {
        return row - first;
      }
    }
    return end - first;
  }

  Arithmetic arithmetic_;
  grid::RowSource* source_;
  Course* course_;
  job::Monitor* monitor_;
  UnitFront<Arithmetic> front_;
  job::Team team_;
  job::Wavefront wavefront_;
  std::mutex reading_;
  Index blocks_taken_ = 0;
  bool ended_ = false;
  std::string_view instruction_set_ = "scalar";
};

Answer sweep(grid::RowSource& source, Course& course, Numbers numbers, int threads,
             Index blocks_alone, job::Monitor& monitor) {
  const auto run = [&](const auto& arithmetic) {
    return UnitSweep(arithmetic, source, course, threads, monitor).run(blocks_alone);
  };
  if (numbers.kind() == Numbers::Kind::approximate) {
    return run(arith::ApproximateArithmetic<double>{});
  }
  if (fits_narrow_words(numbers.modulus())) {
    return run(
        arith::ModularArithmetic<std::uint32_t>{static_cast<std::uint32_t>(numbers.modulus())});
  }
  return run(arith::ModularArithmetic<std::uint64_t>{numbers.modulus()});
}

/// Seconds a cell in each kernel, and the size of a value.
struct Rates {
  double strip;
  double slide;
  double scatter;
  double bytes;
};

Rates rates_of(Numbers numbers) {
  if (numbers.kind() == Numbers::Kind::approximate) {
    return {0.45e-9, 3e-9, 12e-9, 16};
  }
  return fits_narrow_words(numbers.modulus()) ? Rates{0.085e-9, 1.6e-9, 1.5e-9, 4}
                                              : Rates{0.19e-9, 1.8e-9, 2.5e-9, 8};
}

double values_held(bool jumps) { return jumps ? 12 : 1; }

}  // namespace

void offer_unit_sweep(const Question& question, Method method, Attempts& attempts) {
  if (!question.grid.has_default_steps() || question.is(Numbers::Kind::exact) ||
      (question.is(Numbers::Kind::approximate) && !question.sweep_keeps_tolerance<double>())) {
    return;
  }
  const Rates rates = rates_of(question.numbers);
  const bool jumps = question.uses(Rule::jump);
  const bool one_way = question.uses(Rule::right_only) || question.uses(Rule::down_only) ||
                       question.uses(Rule::dead_end);
  const double rules_factor = one_way ? 3.3 : (question.uses(Rule::straight) ? 2.1 : 1);

  const auto rows = static_cast<double>(question.rows());
  const auto cols = static_cast<double>(question.cols());
  const double width = Corridor::estimate_cells(question, method) / rows;
  const double reach = static_cast<double>(std::min<Index>(question.contents.longest_jump, 9));
  const double scattered = std::min(rows, static_cast<double>(question.contents.jump_rows) * reach);
  const double slid = width < narrowest_strip ? rows - scattered : std::min(rows - scattered, 4.0);
  const double in_strips = rows - scattered - slid;
  const double strip_seconds = in_strips * (width + 96) * rates.strip * rules_factor;
  // A thread needs about 2,000 columns of its own to keep clear of the next.
  const int threads = std::min(question.threads_for(strip_seconds),
                               1 + static_cast<int>(std::min(width / 2000, 4096.0)));

  const double block_bytes = std::min(rows, 64.0) * cols * (jumps ? 1.5 : rules_factor / 5);
  const double far_bytes =
      question.contents.longest_jump > 9 ? 32 * static_cast<double>(question.contents.special) : 0;
  const double value_bytes = cols * rates.bytes * values_held(jumps);
  const double region_seconds = question.grid.has_region() ? rows * 60e-9 : 0;
  const job::Cost cost{(strip_seconds / threads) + (slid * (width + 2) * rates.slide) +
                           (scattered * (width + 50) * rates.scatter) + (value_bytes * 0.5e-9) +
                           region_seconds,
                       value_bytes + (threads * block_bytes) + far_bytes + (rows / 4)};
  attempts.push_back({method, cost, [&question, method, threads](job::Monitor& monitor) {
                        CorridorRows source(question, method);
                        Course course(question.grid);
                        return sweep(source, course, question.numbers, threads, 0, monitor);
                      }});
}

Answer sweep_unit_stream(grid::RowSource& source, Course& course, std::uint64_t modulus,
                         int threads, job::Monitor& monitor) {
  // Reading is serial and takes about as long as sweeping, so more threads would only wait.
  constexpr int useful_threads = 4;
  constexpr Index blocks_alone = 4;
  return sweep(source, course, Numbers::modulo(modulus), std::min(threads, useful_threads),
               blocks_alone, monitor);
}

job::Cost unit_stream_cost(const grid::RowBlock& block, std::uint64_t modulus) {
  const Rates rates = rates_of(Numbers::modulo(modulus));
  const auto cols = static_cast<double>(block.cols());
  return {
      static_cast<double>(block.rows()) * cols * (block.has_jumps() ? rates.scatter : rates.strip),
      (cols * rates.bytes * values_held(block.has_jumps())) +
          (2 * static_cast<double>(block.bytes()))};
}

}  // namespace pathcount
