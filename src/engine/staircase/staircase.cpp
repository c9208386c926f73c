// Any region with no special cell, under the default steps and any modulus.
//
// The counts on an anti-diagonal are a polynomial in the row, and a move multiplies it by 1 + x.
// The part of it that cannot meet a boundary within h moves is multiplied by (1 + x)^h at once. The
// at most h counts at either end take the two halves of the h moves in turn, in the same way.
// Nothing is divided. With n = rows + cols: time O(n log^2 n), and memory O(n).
#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>

#include "arith/integers.hpp"
#include "arith/modular/convolution.hpp"
#include "engine/offers.hpp"
#include "engine/timings.hpp"

namespace pathcount::engine {
namespace {

/// Up to this many moves are made one by one. With AVX-512, half as many took as long, and twice as
/// many a quarter longer.
constexpr Index single_moves = 128;
constexpr Index longest_leap = Index{1} << 21U;
static_assert(longest_leap <= arith::Convolution::highest_degree);

/// The rows that paths can use on each anti-diagonal, counted from the start. From one to the next,
/// each bound stays or grows by 1.
class Boundaries {
 public:
  explicit Boundaries(const Question& question)
      : bounds_(static_cast<std::size_t>(question.rows() + question.cols() - 1),
                {static_cast<std::int32_t>(question.rows()), -1}) {
    // A path is never left of where an earlier row begins, nor right of where a later one ends.
    const Position start = question.grid.start();
    const Index rows = question.rows();
    const auto size = static_cast<Index>(bounds_.size());
    for (Index row = 0, first = 0; row < rows; ++row) {
      first = std::max(first, question.grid.span(start.row + row).first - start.col);
      if (row + first < size) {
        bounds_[static_cast<std::size_t>(row + first)].last = static_cast<std::int32_t>(row);
      }
    }
    for (Index row = rows - 1, last = question.cols() - 1; row >= 0; --row) {
      last = std::min(last, question.grid.span(start.row + row).last - start.col);
      if (row + last >= 0) {
        bounds_[static_cast<std::size_t>(row + last)].first = static_cast<std::int32_t>(row);
      }
    }
    for (std::size_t at = 1, back = bounds_.size() - 1; back > 0; ++at, --back) {
      bounds_[at].last = std::max(bounds_[at].last, bounds_[at - 1].last);
      bounds_[back - 1].first = std::min(bounds_[back - 1].first, bounds_[back].first);
    }
  }

  [[nodiscard]] Index moves() const { return static_cast<Index>(bounds_.size()) - 1; }
  [[nodiscard]] Span rows(Index diagonal) const {
    const auto [first, last] = bounds_[static_cast<std::size_t>(diagonal)];
    return {first, last};
  }
  [[nodiscard]] bool leave_a_path() const {
    return std::all_of(bounds_.begin(), bounds_.end(),
                       [](Rows rows) { return rows.first <= rows.last; });
  }

 private:
  struct Rows {
    std::int32_t first;
    std::int32_t last;
  };
  std::vector<Rows> bounds_;
};

/// The counts of consecutive rows on one anti-diagonal.
struct Piece {
  Index first = 0;
  arith::Polynomial counts;

  [[nodiscard]] Index last() const { return first + static_cast<Index>(counts.size()) - 1; }
  [[nodiscard]] std::span<const std::uint64_t> at(Span rows) const {
    return {counts.data() + (rows.first - first), static_cast<std::size_t>(rows.size())};
  }
  /// The rows must be among its own, and at least one.
  [[nodiscard]] Piece part(Span rows) const {
    return {rows.first, {at(rows).begin(), at(rows).end()}};
  }
};

class StaircaseCount {
 public:
  StaircaseCount(const Question& question, job::Monitor& monitor)
      : boundaries_(question),
        last_{question.rows() - 1, question.cols() - 1},
        ring_(question.numbers.modulus()),
        convolution_(ring_.modulus()),
        monitor_(&monitor) {}

  Answer answer() {
    if (!boundaries_.leave_a_path()) {
      return {};
    }
    // Leaps are powers of two, and gain nothing past the longest anti-diagonal. The short ones come
    // first, while the piece is short.
    const auto shorter_side = static_cast<std::uint64_t>(std::min(last_.row, last_.col));
    const Index longest =
        std::clamp(static_cast<Index>(std::bit_ceil(2 * shorter_side)), single_moves, longest_leap);
    Piece piece{0, {1 % ring_.modulus()}};
    for (Index done = 0; done < boundaries_.moves();) {
      const Index left = boundaries_.moves() - done;
      const Index moves = std::min(left & -left, longest);
      piece = advance(piece, done, moves);
      done += moves;
    }
    return {Number(arith::to_integer(piece.counts.front())), instruction_set_};
  }

 private:
  /// (1 + x)^moves, for a power of two.
  const arith::Convolution::Factor& spread(Index moves) {
    if (spreads_.empty()) {
      spreads_.push_back(convolution_.prepare({1 % ring_.modulus(), 1 % ring_.modulus()}));
    }
    const auto level =
        static_cast<std::size_t>(std::countr_zero(static_cast<std::uint64_t>(moves)));
    while (spreads_.size() <= level) {
      const arith::Convolution::Factor& half = spreads_.back();
      arith::Polynomial square((2 * half.coefficients.size()) - 1);
      convolution_.add_product(half.coefficients, half, square);
      spreads_.push_back(convolution_.prepare(std::move(square)));
    }
    return spreads_[level];
  }

  /// The rows that a piece can reach. There are some, because the boundaries leave a path.
  [[nodiscard]] Span reached(Span rows, Index diagonal, Index moves) const {
    const Span allowed = boundaries_.rows(diagonal + moves);
    return {std::max(rows.first, allowed.first), std::min(rows.last + moves, allowed.last)};
  }

  Piece advance_singly(const Piece& piece, Index diagonal, Index moves) {
    // Each line has a row for a zero before the first.
    const std::size_t size = piece.counts.size() + static_cast<std::size_t>(moves) + 1;
    lines_.resize(std::max(lines_.size(), 2 * size));
    std::uint64_t* from = lines_.data() + 1;
    std::uint64_t* to = from + size;
    std::copy(piece.counts.begin(), piece.counts.end(), from);
    Span rows{piece.first, piece.last()};
    for (Index move = 0; move < moves; ++move, std::swap(from, to)) {
      from[rows.first - piece.first - 1] = from[rows.last - piece.first + 1] = 0;
      rows = reached(rows, diagonal + move, 1);
      const Index offset = rows.first - piece.first;
      instruction_set_ = arith::add_neighbours(
          from + offset, {to + offset, static_cast<std::size_t>(rows.size())}, ring_.modulus());
    }
    monitor_->report(static_cast<double>(diagonal) / static_cast<double>(boundaries_.moves()));
    from += rows.first - piece.first;
    return {rows.first, {from, from + rows.size()}};
  }

  Piece advance_by_halves(const Piece& piece, Index diagonal, Index moves) {
    return advance(advance(piece, diagonal, moves / 2), diagonal + (moves / 2), moves / 2);
  }

  Piece advance(const Piece& piece, Index diagonal, Index moves) {
    if (moves <= single_moves) {
      return advance_singly(piece, diagonal, moves);
    }
    // A path that leaves by the last column or row never returns, so those are no boundaries.
    const Span now = boundaries_.rows(diagonal);
    const Span later = boundaries_.rows(diagonal + moves);
    const Span all{piece.first, piece.last()};
    const Span free{
        diagonal - now.first == last_.col ? all.first : std::max(all.first, later.first),
        now.last == last_.row ? all.last : std::min(all.last, later.last - moves)};
    // Two ends go apart only if neither can reach the other's boundary, and so split again.
    if (free.size() < (free.first > all.first && free.last < all.last ? moves : 1)) {
      return advance_by_halves(piece, diagonal, moves);
    }
    Piece sum{piece.first, arith::Polynomial(static_cast<std::size_t>(all.size() + moves))};
    convolution_.add_product(
        piece.at(free), spread(moves),
        std::span(sum.counts).subspan(static_cast<std::size_t>(free.first - all.first)));
    for (const Span end : {Span{all.first, free.first - 1}, Span{free.last + 1, all.last}}) {
      if (end.size() > 0) {
        const Piece moved = advance_by_halves(piece.part(end), diagonal, moves);
        std::uint64_t* total = sum.counts.data() + (moved.first - sum.first);
        for (const std::uint64_t count : moved.counts) {
          *total = ring_.add(*total, count);
          ++total;
        }
      }
    }
    return sum.part(reached(all, diagonal, moves));
  }

  Boundaries boundaries_;
  Position last_;
  arith::Residues ring_;
  arith::Convolution convolution_;
  job::Monitor* monitor_;
  std::deque<arith::Convolution::Factor> spreads_;
  arith::Polynomial lines_;
  std::string_view instruction_set_;
};

job::Cost staircase_cost(const Question& question) {
  // Each side costs time only in the rows where it is not the edge of the grid.
  constexpr Index samples = 64;
  const Window area = question.area();
  double width = 1;
  double sides = question.grid.row_spans().empty() ? 0 : 2;
  for (Index sample = 0; sample < samples; ++sample) {
    const Span span =
        question.grid.span(area.first.row + (((2 * sample) + 1) * area.rows() / (2 * samples)));
    width += static_cast<double>(std::min({span.size(), area.rows(), area.cols()})) / samples;
    sides +=
        ((span.first > area.first.col ? 1.0 : 0) + (span.last < area.last.col ? 1.0 : 0)) / samples;
  }
  sides = std::min(sides, 2.0);
  const auto primes =
      static_cast<double>(arith::Convolution::primes_for(question.numbers.modulus()));
  const double level = primes == 1 ? timing::stair_level : primes * timing::stair_prime;
  const double levels = std::log2(std::max(width / single_moves, 1.0));
  const double length = question.length();
  const double leap = std::min({length, 4 * width, static_cast<double>(longest_leap)});
  const auto rows = static_cast<double>(area.rows());
  return {(length * (timing::stair_move + (sides * levels * level))) + (leap * 4 * level) +
              (rows * timing::region_row),
          (8 * length) + (24 * std::min(rows, length - rows)) + (leap * (28 + (14 * primes)))};
}

}  // namespace

void offer_staircase(const Question& question, Offers& offers) {
  if (question.rows() + question.cols() <= longest_staircase) {
    offers.add(staircase_cost(question), [&question](job::Monitor& monitor) {
      return StaircaseCount(question, monitor).answer();
    });
  }
}

}  // namespace pathcount::engine
