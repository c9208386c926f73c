// The sweep for the default steps, modulo M or in doubles: paths(r, c) = paths(r - 1, c) +
// paths(r, c - 1), and likewise for the other rules, one block of rows after another.
// Any rules, region and via. Time O(cells / lanes), or O(cells) in rows that a jump concerns.
// Memory O(cols): one row, or ten with jumps.
#include <algorithm>
#include <functional>

#include "engine/blocks/corridor.hpp"
#include "engine/offers.hpp"
#include "engine/strip/strip_front.hpp"
#include "engine/strip/strip_kernel.hpp"
#include "engine/timings.hpp"
#include "job/team.hpp"

namespace pathcount::engine {
namespace {

/// In narrower rows a strip spends most of its steps entering and leaving.
constexpr Index narrowest_strip = 12;
/// Padding a strip pays for at least this many odd rows, of at least this many columns.
constexpr Index fewest_odd_rows = 4;
constexpr Index narrowest_odd_rows = 256;

/// A thread needs this many columns of its own to keep clear of the next.
constexpr double cols_a_strip_thread = 2000;

template <class Arithmetic>
class StripSweep {
 public:
  StripSweep(const Arithmetic& arithmetic, Span cols)
      : arithmetic_(arithmetic), front_(arithmetic, cols) {}

  Answer run(const BlockSweep& blocks, Wanted wanted) {
    const int threads = blocks.run(std::bind_front(&StripSweep::sweep_block, this));
    Answer answer{arithmetic_.number(front_.total()), instruction_set_, threads};
    if constexpr (is_modular) {
      if (wanted == Wanted::last_row) {
        answer.last_row.assign(front_.all_down().begin(), front_.all_down().end());
      }
    }
    return answer;
  }

 private:
  static constexpr bool is_modular = std::is_integral_v<typename Arithmetic::Value>;

  void sweep_block(const grid::RowBlock& block, std::span<const Waypoint> stops,
                   const job::Wavefront::Turn& turn) {
    const bool only_jumps =
        stops.empty() && plain_jump_rows(block, 0, block.rows()) == block.rows();
    // A block changes where jumps land before it publishes anything, so once the block above has
    // published anything, the landings may be read.
    turn.wait_for(1);
    const KernelRows all{&block, 0, block.rows(), &turn, &turn};
    std::string_view used;
    if (only_jumps && front_.next_far_landing() >= block.origin().row + block.rows()) {
      used = front_.sweep_plain_jumps(all);
    } else if (stops.empty() && plain_rows(block, 0, stops) == block.rows() &&
               block.cols() >= narrowest_strip && block.rows() % strip_row_multiple == 0) {
      used = sweep_strips(arithmetic_, all, front_.down(block));
    }
    turn.wait_for_end();
    if (used.empty()) {
      sweep_alone(block, stops);
    } else {
      instruction_set_ = used;
    }
  }

  void sweep_alone(const grid::RowBlock& block, std::span<const Waypoint> stops) {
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
      const Index next_event =
          std::min(stops.empty() ? max_side : stops.front().at.row, front_.next_far_landing());
      if (const Index jumping = plain_jump_rows(block, row, next_event - block.origin().row);
          jumping > 0) {
        instruction_set_ = front_.sweep_plain_jumps({&block, row, jumping});
        row += jumping;
        continue;
      }
      const auto later = std::find_if(stops.begin(), stops.end(), [&](const Waypoint& stop) {
        return stop.at.row > block.origin().row + row;
      });
      front_.sweep_row(block, row++, {stops.begin(), later});
      stops = {later, stops.end()};
    }
  }

  /// How many rows from `first` on, and before `end`, the jump kernel can take.
  static Index plain_jump_rows(const grid::RowBlock& block, Index first, Index end) {
    Index row = first;
    while (is_modular && row < std::min(end, block.rows()) && has_plain_jumps(block, row)) {
      ++row;
    }
    return (row - first) / band_row_multiple * band_row_multiple;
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

  static Rule rule_at(const grid::RowBlock& block, const Waypoint& stop) {
    return block.cell(stop.at.row - block.origin().row, stop.at.col - block.origin().col).rule;
  }
  static bool is_plain_start(const grid::RowBlock& block, const Waypoint& stop) {
    return stop.kind == Waypoint::Kind::start && rule_at(block, stop) != Rule::straight;
  }
  static bool is_plain_goal(const grid::RowBlock& block, std::span<const Waypoint> stops) {
    return stops.size() == 1 && stops[0].kind == Waypoint::Kind::goal &&
           rule_at(block, stops[0]) == Rule::open;
  }

  /// How many rows from `first` on have no jump, landing or stop. The last may have an open goal.
  [[nodiscard]] Index plain_rows(const grid::RowBlock& block, Index first,
                                 std::span<const Waypoint> stops) const {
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
  StripFront<Arithmetic> front_;
  std::string_view instruction_set_ = "scalar";
};

timing::StripCell rates_of(Numbers numbers) {
  if (numbers.kind() == Numbers::Kind::approximate) {
    return timing::strip_approximate;
  }
  return numbers.modulus() <= largest_narrow_modulus ? timing::strip_narrow : timing::strip_wide;
}

/// Of the values that the sweep holds for one column.
double column_bytes(Numbers numbers, bool jumps) {
  const double residue = numbers.modulus() <= largest_narrow_modulus ? 4 : 8;
  return (numbers.kind() == Numbers::Kind::approximate ? 16 : residue) * (jumps ? 12 : 1);
}

Answer sweep_in_strips(Numbers numbers, Wanted wanted, const BlockSweep& blocks) {
  const auto run = [&](const auto& arithmetic) {
    return StripSweep(arithmetic, blocks.cols).run(blocks, wanted);
  };
  if (numbers.kind() == Numbers::Kind::approximate) {
    return run(arith::ApproximateArithmetic<double>{});
  }
  const std::uint64_t modulus = numbers.modulus();
  return modulus <= largest_narrow_modulus
             ? run(arith::ModularArithmetic<std::uint32_t>{static_cast<std::uint32_t>(modulus)})
             : run(arith::ModularArithmetic<std::uint64_t>{modulus});
}

}  // namespace

void offer_strip_sweep(const Question& question, Offers& offers) {
  if (question.is(Numbers::Kind::approximate) && !question.sweep_keeps_tolerance<double>()) {
    return;
  }
  const timing::StripCell rates = rates_of(question.numbers);
  const bool jumps = question.uses(Rule::jump);
  const bool one_way = question.uses(Rule::right_only) || question.uses(Rule::down_only) ||
                       question.uses(Rule::dead_end);
  const double straight_factor = question.uses(Rule::straight) ? timing::strip_straight_factor : 1;
  const double rules_factor = one_way ? timing::strip_one_way_factor : straight_factor;

  const auto rows = static_cast<double>(question.rows());
  const auto cols = static_cast<double>(question.cols());
  const double width = Corridor(question, offers.method).mean_width();
  const double reach =
      static_cast<double>(std::min<Index>(question.contents.longest_jump, ring_reach));
  const double scattered = std::min(rows, static_cast<double>(question.contents.jump_rows) * reach);
  const double slid = width < narrowest_strip ? rows - scattered : std::min(rows - scattered, 4.0);
  const double in_strips = rows - scattered - slid;
  const double strip_seconds = in_strips * (width + 96) * rates.vector * rules_factor;
  const double jump_seconds = scattered * (width + 50) * rates.jump;
  const bool jumps_in_turn =
      question.is(Numbers::Kind::approximate) || question.contents.longest_jump > ring_reach ||
      question.uses(Rule::straight) || question.contents.jump_rows < question.rows();
  const double shared_seconds = strip_seconds + (jumps_in_turn ? 0 : jump_seconds);
  const int threads =
      threads_across(question.threads_for(shared_seconds), width, cols_a_strip_thread);

  const double block_bytes = std::min(rows, 64.0) * cols * (jumps ? 1.5 : rules_factor / 5);
  const double far_bytes = question.contents.longest_jump > ring_reach
                               ? 32 * static_cast<double>(question.contents.special)
                               : 0;
  const double value_bytes = cols * column_bytes(question.numbers, jumps);
  const double region_seconds = question.grid.has_region() ? rows * timing::region_row : 0;
  const job::Cost cost{on_threads(shared_seconds, threads) + (slid * (width + 2) * rates.scalar) +
                           (jumps_in_turn ? jump_seconds : 0) + (value_bytes * timing::fresh_byte) +
                           region_seconds,
                       value_bytes + (threads * block_bytes) + far_bytes};
  offer_corridor(question, offers, cost, threads,
                 std::bind_front(sweep_in_strips, question.numbers, offers.wanted));
}

std::optional<Stream> stream_strips(const Grid& /*grid*/, Numbers numbers) {
  const auto cost = [numbers, rates = rates_of(numbers)](const grid::RowBlock& block) {
    const auto cols = static_cast<double>(block.cols());
    return job::Cost{
        static_cast<double>(block.rows()) * cols * (block.has_jumps() ? rates.jump : rates.vector),
        (cols * column_bytes(numbers, block.has_jumps())) +
            (2 * static_cast<double>(block.bytes()))};
  };
  return numbers.modulus() == 0
             ? std::nullopt
             : std::optional(
                   Stream{cost, std::bind_front(sweep_in_strips, numbers, Wanted::count)});
}

}  // namespace pathcount::engine
