// Counts that come from the shape of a question, without visiting its cells: the formulas of
// formulas.hpp, and the matrix powers of strip_powers.hpp.
//
// Both give the paths between any two cells, so the sparse method can correct them for k special
// cells, with O(k^2) such counts. That needs every step to go forwards in row order, and the
// default steps for straight and one-way cells.
#include <cmath>
#include <memory>

#include "arith/factors.hpp"
#include "arith/series_sums.hpp"
#include "engine/closed/formulas.hpp"
#include "engine/closed/strip_powers.hpp"
#include "engine/features.hpp"
#include "engine/offers.hpp"
#include "engine/sparse/corrected.hpp"
#include "engine/sparse/factorial_plan.hpp"
#include "engine/timings.hpp"

namespace pathcount::engine {
namespace {

/// What the attempts at one question share.
struct ClosedPlan {
  const Question& question;
  const SparseWork work;
  Offers& offers;

  /// Two special cells are on average this much as far apart as the ends.
  [[nodiscard]] double shrinkage() const { return work.cells > 0 ? 0.4 : 1; }

  /// `count_seconds` are those of each count between two cells.
  [[nodiscard]] job::Cost cost(job::Cost setup, double count_seconds, double number_bytes,
                               int threads) const {
    return work.cost(count_seconds + timing::closed_count, number_bytes, threads, setup);
  }
  [[nodiscard]] int threads_between_cells(double count_seconds) const {
    return work.cells > 0
               ? question.threads_for(work.binomials * (count_seconds + timing::closed_count))
               : 1;
  }
};

double exact_seconds(const arith::Series& series) {
  const double bits = series.bits();
  const auto length = static_cast<double>(std::min(arith::terms_a_run(series), series.terms));
  const double runs = std::ceil(static_cast<double>(series.terms) / length);
  const double factors = (length - 1) * static_cast<double>(series.factors_a_term());
  const double run_bits = factors / 2 * std::log2(static_cast<double>(series.largest_total() + 2));
  return runs * (exact_binomial_seconds(bits) + (factors * timing::split_factor) +
                 (product_seconds(run_bits) * timing::split_products));
}

void offer_exact_formula(const ClosedPlan& plan, const std::shared_ptr<const Formulas>& formulas,
                         const Formula& whole) {
  const Question& question = plan.question;
  double seconds = 0;
  double shared_seconds = 0;
  double bits = 0;
  for (const arith::Series& series : whole) {
    (series.terms > arith::terms_a_run(series) ? shared_seconds : seconds) += exact_seconds(series);
    bits = std::max(bits, series.bits() * (series.terms > 1 ? 3 : 1));
  }
  // The threads share either the special cells or the runs of a series.
  const int run_threads = plan.work.cells > 0 ? 1 : question.threads_for(shared_seconds);
  seconds = (seconds + on_threads(shared_seconds, run_threads)) * plan.shrinkage();
  const int threads = plan.threads_between_cells(seconds);
  plan.offers.add(
      plan.cost({0, bits * 2 * threads * run_threads}, seconds, 32 + (bits / 16), threads),
      [&question, formulas, threads, run_threads](job::Monitor& monitor) {
        const auto paths = [&](Position from, Position to) {
          job::Team team(run_threads);
          mpz_class sum;
          for (const arith::Series& series : formulas->between(from, to)) {
            sum += arith::exact_sum(series, team, monitor);
          }
          return sum;
        };
        Answer answer = corrected_integer(question, Share::kept, paths, threads, monitor);
        answer.threads *= run_threads;
        return answer;
      });
}

void offer_modular_formula(const ClosedPlan& plan, const std::shared_ptr<const Formulas>& formulas,
                           const Formula& whole) {
  const Question& question = plan.question;
  std::vector<FactorialRatios> ratios;
  for (const arith::Series& series : whole) {
    for (const arith::Multinomial& factor : series.factors) {
      const auto [least, middle, most] = arith::sorted_parts(factor, 0);
      for (const Index length : {least, middle, least + middle}) {
        ratios.push_back({1, static_cast<double>(length) * plan.shrinkage()});
      }
    }
    series.for_each_ratio(0, [&](Index from, Index to) {
      ratios.push_back({static_cast<double>(series.terms - 1) * plan.shrinkage(),
                        static_cast<double>(std::abs(to - from))});
    });
  }
  const FactorialPlan lookups = plan_factorials(question.numbers.modulus(), formulas->most_moves(),
                                                ratios, plan.work.binomials);
  const double seconds =
      lookups.seconds + (static_cast<double>(whole.size()) * timing::modular_inverse);
  const int threads = plan.threads_between_cells(seconds);
  plan.offers.add(
      plan.cost(lookups.setup, seconds, 32, threads),
      [&question, formulas, checkpoints = lookups.checkpoints, threads](job::Monitor& monitor) {
        const arith::ModularFactorials factorials(checkpoints, monitor);
        const auto paths = [&](Position from, Position to) {
          std::uint64_t sum = 0;
          for (const arith::Series& series : formulas->between(from, to)) {
            sum = factorials.ring().add(sum, arith::modular_sum(series, factorials));
          }
          return arith::to_integer(sum);
        };
        return corrected_integer(question, Share::kept, paths, threads, monitor);
      });
}

double precise_seconds(const arith::Series& series, int bits) {
  const auto terms = static_cast<double>(series.significant_terms(bits).size());
  const Index factors = series.factors_a_term();
  const double term = 2 * precise_binomial_seconds(bits);
  return factors > arith::most_precise_factors
             ? terms * term
             : term + (terms * static_cast<double>(factors) * timing::mpfr_factor *
                       (1 + (bits / 512.0)));
}

void offer_precise_formula(const ClosedPlan& plan, const std::shared_ptr<const Formulas>& formulas,
                           const Formula& whole, int bits) {
  double seconds = 0;
  bool subtracts = plan.work.cells > 0;
  for (const arith::Series& series : whole) {
    seconds += precise_seconds(series, bits);
    subtracts = subtracts || series.coefficient < 0;
  }
  // Each series is rounded once and added once. Between two cells there are no more of them than
  // a few for each move.
  const auto roundings = static_cast<double>(8 * (formulas->most_moves() + 2));
  plan.offers.add(
      plan.cost({}, seconds, 128 + (bits / 4.0), 1),
      [&question = plan.question, formulas, bits, roundings](job::Monitor& monitor) {
        const auto paths = [&](Position from, Position to) {
          PreciseDifference sum = precise_zero(bits);
          for (const arith::Series& series : formulas->between(from, to)) {
            (series.coefficient > 0 ? sum.plus : sum.minus) +=
                arith::precise_sum(series, bits, monitor);
          }
          return sum;
        };
        return corrected_approximation(question, Share::kept, paths, bits, roundings, monitor);
      },
      subtracts);
}

void offer_formulas(const ClosedPlan& plan, const std::vector<Wall>& walls) {
  const Grid& grid = plan.question.grid;
  std::optional<Formulas> found = Formulas::of(grid, walls, plan.work.cells > 0);
  if (!found) {
    return;
  }
  const auto formulas = std::make_shared<const Formulas>(std::move(*found));
  const Formula whole = formulas->between(grid.start(), grid.goal());
  if (plan.question.is(Numbers::Kind::modular)) {
    offer_modular_formula(plan, formulas, whole);
    return;
  }
  offer_exact_formula(plan, formulas, whole);
  // Where more cancels, the strip is narrow enough for its matrix, even at the longest side.
  constexpr double most_cancelled_bits = 50'000;
  const double cancelled = formulas->cancelled_bits();
  if (plan.question.is(Numbers::Kind::approximate) && cancelled < most_cancelled_bits) {
    for (const int bits : precisions) {
      offer_precise_formula(plan, formulas, whole, bits + static_cast<int>(cancelled));
    }
  }
}

struct PreciseArithmetic {
  /// Empty for 0.
  using Value = std::optional<arith::ScaledBigFloat>;
  int bits;

  [[nodiscard]] Value one() const { return precise_one(bits).plus; }
  static void add(Value& sum, const Value& term) {
    if (term) {
      sum = sum ? *sum + *term : *term;
    }
  }
  static Value multiply(const Value& left, const Value& right) {
    return left && right ? Value(*left * *right) : std::nullopt;
  }
};

/// One product takes `product` seconds, and one number `bytes`, on average.
job::Cost strip_cost(const ClosedPlan& plan, const Strip& strip, double product, double squarings,
                     double bytes) {
  const auto cells = static_cast<double>(strip.cells.size());
  const auto slots = static_cast<double>(strip.depth * strip.width);
  const double period = static_cast<double>(strip.period) *
                        (slots + static_cast<double>(strip.width * std::ssize(strip.steps))) *
                        timing::strip_slot;
  return plan.cost({(cells * period) + (squarings * cells * cells * cells * product),
                    ((squarings * cells * cells) + (2 * slots)) * bytes},
                   period + (squarings * cells * cells * product / 2), bytes, 1);
}

void offer_strip_powers(const ClosedPlan& plan, const Strip& strip) {
  const Question& question = plan.question;
  const double squarings =
      std::log2(2 + (static_cast<double>(strip.length) / static_cast<double>(strip.period)));
  const auto offer = [&](job::Cost cost, auto arithmetic) {
    plan.offers.add(cost, [&question, strip, arithmetic](job::Monitor& monitor) {
      const StripPowers powers(strip, arithmetic, monitor);
      const auto paths = [&](Position from, Position to) {
        return arithmetic.number(powers.between(from, to)).integer();
      };
      return corrected_integer(question, Share::kept, paths, 1, monitor);
    });
  };
  if (question.is(Numbers::Kind::modular)) {
    offer(strip_cost(plan, strip, timing::wide_product, squarings, 8),
          arith::ModularArithmetic<std::uint64_t>{question.numbers.modulus()});
    return;
  }
  // The last squarings, of numbers up to half as long as the count, take nearly all the time.
  const double bits = question.count_bits();
  offer(
      strip_cost(plan, strip, timing::short_product + (1.5 * product_seconds(bits / 3) / squarings),
                 squarings, 32 + (bits / 4 / squarings)),
      arith::ExactArithmetic{});
  if (!question.is(Numbers::Kind::approximate)) {
    return;
  }
  // In each tick a term is added at most once for each step, and in each period, or squaring, once
  // for each cell. Squaring doubles the roundings so far.
  const double roundings = 2 * static_cast<double>(strip.length + 1) *
                           static_cast<double>(strip.steps.size() + strip.cells.size() + 1);
  for (const int precision :
       std::span(precisions).first(plan.work.cells > 0 ? precisions.size() : 1)) {
    plan.offers.add(
        strip_cost(plan, strip, timing::mpfr_product * (1 + (precision / 512.0)), squarings,
                   64 + (precision / 8.0)),
        [&question, strip, precision, roundings](job::Monitor& monitor) {
          const StripPowers powers(strip, PreciseArithmetic{precision}, monitor);
          const auto paths = [&](Position from, Position to) {
            const PreciseDifference zero = precise_zero(precision);
            return PreciseDifference{powers.between(from, to).value_or(zero.plus), zero.minus};
          };
          return corrected_approximation(question, Share::kept, paths, precision, roundings,
                                         monitor);
        },
        plan.work.cells > 0);
  }
}

bool can_correct(const Question& question) {
  const Grid& grid = question.grid;
  const Features features = features_of(grid, question.numbers);
  return grid.has_default_steps() ||
         (grid.steps().back() > Step{} && !features.has(Feature::straight) &&
          !features.has(Feature::one_way));
}

}  // namespace

void offer_closed(const Question& question, Offers& offers) {
  const Grid& grid = question.grid;
  if (grid.cell(grid.start()).rule == Rule::blocked ||
      grid.cell(grid.goal()).rule == Rule::blocked) {
    offers.add(
        {}, [&question](job::Monitor&) { return Answer{arith::number_in(question.numbers, 0)}; });
    return;
  }
  // Steps that can return may make the paths endless, which only the general sweep can tell.
  const auto walls = grid::order_of(grid.steps()) ? walls_in_reach(grid) : std::nullopt;
  if (!walls || (!grid.via().empty() && !grid.has_default_steps())) {
    return;
  }
  const ClosedPlan plan{question, SparseWork(question), offers};
  if (plan.work.cells > 0 && !can_correct(question)) {
    return;
  }
  offer_formulas(plan, *walls);
  if (const std::optional<Strip> strip = Strip::of(grid, question.area(), *walls)) {
    offer_strip_powers(plan, *strip);
  }
}

}  // namespace pathcount::engine
