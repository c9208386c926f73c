// The exact sweep for jumps, and for other short steps that go down and right: each cell adds its
// number to those of the cells on which its moves land. Columns are swept in bands, each with a
// ring of rows that stays in the cache, and with numbers only as long as that band needs.
// Open, blocked, dead-end and jump cells. Time O(cells * steps * bits / lanes); memory
// O(reach * cols * bits), where the reach is the longest move.
#include <algorithm>
#include <array>
#include <functional>

#include "engine/aligned_vector.hpp"
#include "engine/blocks/corridor.hpp"
#include "engine/jump/digit_kernel.hpp"
#include "engine/jump/lengths.hpp"
#include "engine/offers.hpp"
#include "engine/timings.hpp"

namespace pathcount::engine {
namespace {

constexpr Index band_cols = 128;
/// A longer move would spend more on the ring and on crossing between bands than on its cells.
constexpr Index longest_reach = 32;

/// Numbers of one length, all 0 until they are first lengthened.
class LongNumbers {
 public:
  explicit LongNumbers(Index count) : count_(static_cast<std::size_t>(count)) {}

  [[nodiscard]] std::size_t digits() const { return digits_; }
  std::uint64_t* at(Index number) {
    return storage_.data() + (static_cast<std::size_t>(number) * digits_);
  }

  void lengthen(std::size_t digits) {
    if (digits <= digits_) {
      return;
    }
    AlignedVector<std::uint64_t> longer(count_ * digits);
    for (std::size_t number = 0; number < count_; ++number) {
      std::copy_n(storage_.data() + (number * digits_), digits_, longer.data() + (number * digits));
    }
    storage_ = std::move(longer);
    digits_ = digits;
  }

  mpz_class value(Index number) {
    std::vector<std::uint64_t> carried(at(number), at(number + 1));
    carried.push_back(0);
    for (std::size_t digit = 0; digit < digits(); ++digit) {
      carried[digit + 1] += carried[digit] >> lazy_digit_bits;
    }
    mpz_class value;
    mpz_import(value.get_mpz_t(), carried.size(), -1, sizeof(std::uint64_t), 0,
               64 - lazy_digit_bits, carried.data());
    return value;
  }

 private:
  std::size_t count_;
  std::size_t digits_ = 0;
  AlignedVector<std::uint64_t> storage_;
};

/// The furthest that a move goes down, and right.
Step reach_of(const Question& question) {
  const Index longest = std::max<Index>(question.contents.longest_jump, 1);
  return {question.reach().rows * longest, question.reach().cols * longest};
}

// A band's numbers keep their last digit 0, and gain digits after any row in which one does not.
// That is enough: with one step along the row, a number is the sum of at most 63 * 160 numbers of
// earlier rows or bands, and so under 2^14 times the greatest of them.
class DigitSweep {
 public:
  DigitSweep(const Question& question, job::Monitor& monitor)
      : grid_(&question.grid),
        monitor_(&monitor),
        longest_(std::max<Index>(question.contents.longest_jump, 1)),
        reach_(reach_of(question)),
        ring_cols_(std::min(band_cols, question.cols()) + reach_.cols),
        bands_(static_cast<std::size_t>((question.cols() + band_cols - 1) / band_cols),
               new_band()) {
    bands_[0].lengthen(digit_group);
    *bands_[0].at(0) = 1;
  }

  Answer run(const BlockSweep& blocks) {
    answer_.threads = blocks.run(std::bind_front(&DigitSweep::sweep_block, this));
    return answer_;
  }

 private:
  void sweep_block(const grid::RowBlock& block, std::span<const Waypoint> /*ends*/,
                   const job::Wavefront::Turn& turn) {
    const Index left = block.origin().col - grid_->start().col;
    // Moves from earlier rows may still be waiting to cross from a band that the region has left.
    const Index first_band = std::max<Index>(left - reach_.cols, 0) / band_cols;
    const Index last_band = (left + block.cols() - 1) / band_cols;
    LongNumbers crossing(block.rows() * reach_.cols);
    std::string_view used;
    for (Index band = first_band; band <= last_band; ++band) {
      turn.wait_for(band + 1);
      monitor_->check();
      const std::string_view used_here = sweep_band(block, band, crossing);
      used = used_here.empty() ? used : used_here;
      turn.publish(band + 1);
    }
    turn.wait_for_end();
    for (; first_live_band_ < first_band; ++first_live_band_) {
      bands_[static_cast<std::size_t>(first_live_band_)] = new_band();
    }
    answer_.instruction_set = used.empty() ? answer_.instruction_set : used;
  }

  [[nodiscard]] LongNumbers new_band() const { return LongNumbers((reach_.rows + 1) * ring_cols_); }

  /// The first number of a row in its band's ring.
  [[nodiscard]] Index slot_of(Index row) const { return row % (reach_.rows + 1) * ring_cols_; }

  /// `crossing` holds, for each row, what lands on the band's first columns from the left. It is
  /// replaced by what lands beyond the last.
  std::string_view sweep_band(const grid::RowBlock& block, Index index, LongNumbers& crossing) {
    LongNumbers& band = bands_[static_cast<std::size_t>(index)];
    const Index first_col = grid_->start().col + (index * band_cols);
    const Index cols = ring_cols_ - reach_.cols;
    const Span known{std::max<Index>(first_col - block.origin().col, 0),
                     std::min(first_col + cols - block.origin().col, block.cols()) - 1};
    std::array<std::uint8_t, band_cols> lengths{};
    std::uint8_t* const known_lengths =
        lengths.data() + std::min(block.origin().col + known.first - first_col, cols);
    std::vector<std::ptrdiff_t> offsets;
    DigitsSent sent{};
    std::size_t digits = std::max(band.digits(), crossing.digits());
    for (Index row = 0; row < block.rows() && digits > 0; ++row) {
      band.lengthen(digits);
      crossing.lengthen(digits);
      const Index ring_row = block.origin().row + row - grid_->start().row;
      std::uint64_t* const numbers = band.at(slot_of(ring_row));
      std::uint64_t* const edge = crossing.at(row * reach_.cols);
      const std::size_t edge_digits = static_cast<std::size_t>(reach_.cols) * digits;
      std::transform(edge, edge + edge_digits, numbers, numbers, std::plus{});

      read_lengths(block, row, known, known_lengths);
      forbid_moves(block, row, known, grid::Plane::no_right, known_lengths);
      const Index goal_col = grid_->goal().col - first_col;
      const bool has_goal = block.last && row + 1 == block.rows() && goal_col < cols;
      aim(ring_row, digits, offsets);
      sent = send_digits(
          {numbers, digits,
           std::span(lengths).first(static_cast<std::size_t>(has_goal ? goal_col : cols)),
           offsets.data(), grid_->steps().size()});
      if (has_goal) {
        answer_.value = Number(band.value(slot_of(ring_row) + goal_col));
      }
      std::uint64_t* const beyond = band.at(slot_of(ring_row) + cols);
      std::copy_n(beyond, edge_digits, edge);
      std::fill_n(beyond, edge_digits, 0);
      digits += sent.is_full ? digit_group : 0;
    }
    band.lengthen(digits);
    crossing.lengthen(digits);
    return sent.instruction_set;
  }

  void aim(Index row, std::size_t digits, std::vector<std::ptrdiff_t>& offsets) const {
    offsets.clear();
    const Index slot = slot_of(row);
    const Index ring = (reach_.rows + 1) * ring_cols_;
    for (Index length = 0; length <= longest_; ++length) {
      for (const Step step : grid_->steps()) {
        const Index down = step.rows * length * ring_cols_;
        const Index numbers = (slot + down < ring ? down : down - ring) + (step.cols * length);
        offsets.push_back(static_cast<std::ptrdiff_t>(numbers * static_cast<Index>(digits)));
      }
    }
  }

  const Grid* grid_;
  job::Monitor* monitor_;
  Index longest_;
  Step reach_;
  /// A band's own columns, and those beyond it on which its moves can land.
  Index ring_cols_;
  std::vector<LongNumbers> bands_;
  Index first_live_band_ = 0;
  Answer answer_;
};

}  // namespace

void offer_digit_sweep(const Question& question, Offers& offers) {
  const std::vector<Step>& steps = question.grid.steps();
  const Step reach = reach_of(question);
  const auto lengths = static_cast<std::size_t>(std::max<Index>(question.contents.longest_jump, 1));
  if (std::max(reach.rows, reach.cols) > longest_reach ||
      steps.size() * lengths > most_moves_into_a_cell ||
      std::ranges::count(steps, 0, &Step::rows) > 1) {
    return;
  }
  // Where most cells jump, a path makes fewer choices.
  const double jumping =
      std::min(1.0, static_cast<double>(question.contents.jump_rows * question.cols()) /
                        question.cells()) *
      std::min(1.0, static_cast<double>(question.contents.special) / question.cells());
  const double bits =
      question.count_bits() / (1 + (jumping * static_cast<double>(lengths - 1) / 3));
  const double digits = digit_group + (bits / lazy_digit_bits);
  const auto rows = static_cast<double>(question.rows());
  const double width = std::min(static_cast<double>(question.cols()),
                                Corridor(question, offers.method).mean_width() + band_cols);
  const double seconds =
      rows * (width + 32) *
      (timing::digit_cell + (digits * 0.6 * static_cast<double>(steps.size() + 1) * timing::digit));
  const int threads = threads_across(question.threads_for(seconds), width, 2 * band_cols);
  const double numbers =
      (static_cast<double>(reach.rows + 1) * (width + band_cols) * 1.6) +
      static_cast<double>(Index{2} * threads * reach.cols *
                          std::min(question.rows(), grid::RowBlock::full_height(question.cols())));
  const job::Cost cost{on_threads(seconds, threads),
                       (numbers * digits * 8) + (width * 96 * threads)};
  offer_corridor(question, offers, cost, threads, [&question](const BlockSweep& blocks) {
    return DigitSweep(question, *blocks.monitor).run(blocks);
  });
}

}  // namespace pathcount::engine
