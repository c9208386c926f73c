#include "engine/closed/move_counts.hpp"

#include "arith/integers.hpp"

namespace pathcount::engine {
namespace {

void take_multiple(std::array<mpz_class, 5>& from, const mpz_class& times,
                   const std::array<mpz_class, 5>& other) {
  for (std::size_t at = 0; at < from.size(); ++at) {
    mpz_submul(from[at].get_mpz_t(), times.get_mpz_t(), other[at].get_mpz_t());
  }
}

}  // namespace

std::optional<MoveCounts> MoveCounts::of(const std::vector<Step>& steps) {
  if (steps.size() > first_axis) {
    return std::nullopt;
  }
  std::vector<Mix> mixes(steps.size());
  for (std::size_t at = 0; at < steps.size(); ++at) {
    mixes[at][at] = 1;
    mixes[at][first_axis] = arith::to_integer(steps[at].rows);
    mixes[at][first_axis + 1] = arith::to_integer(steps[at].cols);
  }
  MoveCounts counts;
  for (std::size_t axis = first_axis; axis < first_axis + 2 && !mixes.empty(); ++axis) {
    Mix& pivot = mixes.back();
    for (std::size_t at = 0; at + 1 < mixes.size(); ++at) {
      for (Mix& other = mixes[at]; other[axis] != 0; pivot.swap(other)) {
        take_multiple(pivot, pivot[axis] / other[axis], other);
      }
    }
    if (pivot[axis] != 0) {
      counts.basis_.emplace_back(axis, pivot);
      mixes.pop_back();
    }
  }
  if (mixes.size() > 1) {
    return std::nullopt;
  }
  counts.loop_ = mixes.empty() ? Mix{} : mixes.front();
  return counts;
}

std::optional<arith::Series> MoveCounts::open_paths(Step way) const {
  // The moves so far, and minus the way that is left.
  Mix moves;
  moves[first_axis] = arith::to_integer(-way.rows);
  moves[first_axis + 1] = arith::to_integer(-way.cols);
  for (const auto& [axis, mix] : basis_) {
    take_multiple(moves, moves[axis] / mix[axis], mix);
  }
  if (moves[first_axis] != 0 || moves[first_axis + 1] != 0) {
    return arith::Series{};
  }
  // Go back along the line as far as the rising numbers allow, and then on until a falling one ends
  // it. There are both kinds, because no path returns to a cell.
  const auto most_loops = [&](int sign) {
    std::optional<mpz_class> most;
    for (std::size_t step = 0; step < first_axis; ++step) {
      if (sgn(loop_[step]) == sign) {
        mpz_class loops = abs(loop_[step]);
        mpz_fdiv_q(loops.get_mpz_t(), moves[step].get_mpz_t(), loops.get_mpz_t());
        most = most && *most < loops ? *most : loops;
      }
    }
    return most.value_or(0);
  };
  take_multiple(moves, most_loops(1), loop_);
  if (moves[0] < 0 || moves[1] < 0 || moves[2] < 0) {
    return arith::Series{};
  }
  const mpz_class loops = most_loops(-1);
  const mpz_class first_total = moves[0] + moves[1] + moves[2];
  const mpz_class last_total = first_total + (loops * (loop_[0] + loop_[1] + loop_[2]));
  if (mpz_sizeinbase(std::max(first_total, last_total).get_mpz_t(), 2) > 32) {
    return std::nullopt;
  }
  arith::Series series{.terms = *arith::to_int64(loops) + 1};
  for (std::size_t step = 0; step < first_axis; ++step) {
    series.factors[0][step] = {*arith::to_int64(moves[step]),
                               loops > 0 ? *arith::to_int64(loop_[step]) : 0};
  }
  return series;
}

}  // namespace pathcount::engine
