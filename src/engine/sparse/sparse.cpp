// The sparse method of corrections.hpp in each kind of number.
#include <cmath>

#include "arith/arithmetic.hpp"
#include "arith/exact_binomial.hpp"
#include "arith/modular/binomial.hpp"
#include "engine/offers.hpp"
#include "engine/sparse/corrected.hpp"
#include "engine/sparse/corrections.hpp"
#include "engine/sparse/factorial_plan.hpp"
#include "engine/timings.hpp"

namespace pathcount::engine {
namespace {

template <class Word>
struct TabledRing : arith::ModularArithmetic<Word> {
  arith::ModularProduct<Word> product;
  arith::TabledBinomials<Word> binomial;

  static Word zero() { return 0; }
  [[nodiscard]] Word negated(Word value) const { return value == 0 ? 0 : this->modulus - value; }
  [[gnu::always_inline]] void prefetch(Index a, Index b) const { binomial.prefetch(a, b); }
  void add_paths(Word& sum, Word weight, Position from, Position to) const {
    this->add(sum, product(weight, binomial(to.row - from.row, to.col - from.col)));
  }
};

struct IntegerRing : arith::ExactArithmetic {
  const PathsBetween<mpz_class>* between;
  /// 0 for exact counts.
  mpz_class modulus;
  job::Monitor* monitor;

  static Value zero() { return 0; }
  static Value negated(const Value& value) { return -value; }
  static void prefetch(Index /*a*/, Index /*b*/) {}
  void add_paths(Value& sum, const Value& weight, Position from, Position to) const {
    monitor->check();
    if (!is_zero(weight)) {
      mpz_addmul(sum.get_mpz_t(), weight.get_mpz_t(), (*between)(from, to).get_mpz_t());
    }
    if (!is_zero(modulus)) {
      mpz_mod(sum.get_mpz_t(), sum.get_mpz_t(), modulus.get_mpz_t());
    }
  }
};

void offer_checkpoints(const Question& question, const SparseWork& work, Offers& offers) {
  const auto shorter = static_cast<double>(std::min(question.rows(), question.cols()));
  const FactorialRatios ratios{2, shorter * (work.cells > 0 ? 0.5 : 1)};
  const FactorialPlan plan =
      plan_factorials(question.numbers.modulus(), question.rows() + question.cols() - 2,
                      {&ratios, 1}, work.binomials);
  const double each = plan.seconds + timing::modular_inverse;
  const int threads = work.cells > 0 ? question.threads_for(work.binomials * each) : 1;
  const auto run = [&question, plan, threads](job::Monitor& monitor) {
    const arith::ModularFactorials factorials(plan.checkpoints, monitor);
    const auto paths = [&](Position from, Position to) {
      return arith::to_integer(factorials.binomial(to.row - from.row, to.col - from.col));
    };
    return corrected_integer(question, Share::kept, paths, threads, monitor);
  };
  offers.add(work.cost(each, 32, threads, plan.setup), run);
}

template <class Word>
void offer_tables(const Question& question, const SparseWork& work, Offers& offers) {
  // Tables of gigabytes are worth their memory only if each entry is used. Past 4e9, their last
  // segment would pass 2^32.
  constexpr double long_table = 2.5e8;
  if (question.length() > std::min(4e9, std::max(long_table, work.binomials))) {
    return;
  }
  const auto longer = static_cast<double>(std::max(question.rows(), question.cols()));
  const double product = sizeof(Word) == 4 ? timing::narrow_product : timing::wide_product;
  const bool shares_primes =
      arith::may_have_small_prime(question.numbers.modulus(), static_cast<Index>(longer) + 40000);
  const double table_bytes =
      ((question.length() + longer) * sizeof(Word)) + (shares_primes ? question.length() * 8 : 0);
  const double table_seconds =
      (((2 * question.length()) + longer) * product) + (table_bytes * timing::fresh_byte);
  const double misses =
      std::min(table_bytes / timing::uncached_table_bytes, 1.0) * timing::table_misses;
  const double looked_up =
      (timing::tabled_binomial + (3 * product) + misses) * (shares_primes ? 2 : 1);
  const int threads = question.threads_for(table_seconds + (work.binomials * looked_up));
  const job::Cost setup{on_threads(table_seconds, threads), table_bytes};
  offers.add(work.cost(looked_up, sizeof(Word), threads, setup), [&question,
                                                                  threads](job::Monitor& monitor) {
    const auto modulus = static_cast<Word>(question.numbers.modulus());
    job::Team team(threads);
    const TabledRing<Word> ring{{modulus},
                                arith::ModularProduct<Word>(modulus),
                                {modulus, question.rows(), question.cols(), team, monitor}};
    return Answer{.value = ring.number(Corrections(ring, question, team, monitor).paths()),
                  .threads = threads};
  });
}

void offer_exact(const Question& question, Share which, const SparseWork& work, Offers& offers) {
  // Between two cells taken at random, the binomial is a third as long as the whole count.
  const double bits = question.count_bits();
  const double each = work.cells > 0 ? 1.5 * exact_binomial_seconds(bits / 3) : 0;
  const int threads = question.threads_for(work.binomials * each);
  const job::Cost cost = work.cost(each, 32 + (bits / 16), threads,
                                   {exact_binomial_seconds(bits), bits * 2 * threads});
  offers.add(cost, [&question, which, threads](job::Monitor& monitor) {
    const auto paths = [&](Position from, Position to) {
      return arith::exact_binomial(to.row - from.row, to.col - from.col, monitor);
    };
    return corrected_integer(question, which, paths, threads, monitor);
  });
}

/// Only a pair of cells of which one reaches the other costs a binomial. That is half of them if
/// they lie at random, all along a diagonal, and none along a wall across it.
double share_of_pairs_in_reach(const Grid& grid) {
  constexpr std::size_t samples = 64;
  const auto& edits = GridStorage::edits(grid);
  if (GridStorage::stored(grid) != nullptr || edits.size() < 2 * samples) {
    return 0.5;
  }
  std::vector<Position> sample;
  double reaching = 1;
  for (auto edit = edits.begin(); sample.size() < samples;
       std::advance(edit, edits.size() / samples)) {
    for (const Position earlier : sample) {
      reaching += earlier.col <= edit->first.col ? 1 : 0;
    }
    sample.push_back(edit->first);
  }
  return reaching / (samples * (samples - 1.0) / 2);
}

}  // namespace

double exact_binomial_seconds(double bits) {
  return timing::exact_binomial +
         (std::pow(bits, timing::exact_binomial_power) * timing::exact_binomial_bit);
}

double product_seconds(double bits) {
  const double words = 1 + (bits / 64);
  return std::min(timing::word_product * std::pow(words, timing::word_product_power),
                  timing::long_product * words * std::log2(1 + words));
}

Answer corrected_integer(const Question& question, Share which,
                         const PathsBetween<mpz_class>& paths, int threads, job::Monitor& monitor) {
  job::Team team(threads);
  const IntegerRing ring{{}, &paths, arith::to_integer(question.numbers.modulus()), &monitor};
  const Corrections corrections(ring, question, team, monitor);
  const Number count(which == Share::kept ? corrections.paths() : corrections.lost_paths());
  return {.value = question.is(Numbers::Kind::approximate) ? Number(count.approximation()) : count,
          .threads = threads};
}

SparseWork::SparseWork(const Question& question) {
  const Grid& grid = question.grid;
  if (const StoredRows* stored = GridStorage::stored(grid)) {
    cells = std::min(static_cast<double>(stored->contents().special), question.cells());
    const double jump_cells = static_cast<double>(question.contents.jump_rows * question.cols());
    listing_seconds = (question.cells() * timing::searched_cell) +
                      (static_cast<double>(question.rows()) * timing::searched_row) +
                      (jump_cells * timing::searched_jump);
  }
  const auto& edits = GridStorage::edits(grid);
  const Window area = question.area();
  cells += static_cast<double>(std::count_if(
      edits.lower_bound(area.first), edits.upper_bound(area.last), [&](const auto& edit) {
        return area.contains(edit.first) && grid.span(edit.first.row).contains(edit.first.col);
      }));
  const double gathers_a_cell = question.uses(Rule::straight) ? 2 : 1;
  sources = 1 + (cells * (question.uses(Rule::jump) ? 1 + static_cast<double>(grid.steps().size())
                                                    : gathers_a_cell));
  pairs = sources * (1 + (cells * gathers_a_cell / 2));
  binomials = cells > 0 ? (2 * sources) + (pairs * share_of_pairs_in_reach(grid)) : 1;
  listing_seconds += cells * timing::listed_cell;
}

job::Cost SparseWork::cost(double seconds, double bytes_a_number, int threads,
                           job::Cost setup) const {
  const double shared = (binomials * seconds) + (pairs * timing::sparse_pair);
  return {setup.seconds + listing_seconds + on_threads(shared, threads),
          setup.bytes + (cells * 112) + (2 * sources * (24 + bytes_a_number))};
}

void offer_sparse(const Question& question, Offers& offers) {
  const Share which = offers.wanted == Wanted::lost_paths ? Share::lost : Share::kept;
  const SparseWork work(question);
  if (!question.is(Numbers::Kind::modular)) {
    offer_exact(question, which, work, offers);
  } else {
    offer_checkpoints(question, work, offers);
    (question.numbers.modulus() <= largest_narrow_modulus
         ? offer_tables<std::uint32_t>
         : offer_tables<std::uint64_t>)(question, work, offers);
  }
  if (question.is(Numbers::Kind::approximate)) {
    offer_sparse_approximations(question, which, work, offers);
  }
}

}  // namespace pathcount::engine
