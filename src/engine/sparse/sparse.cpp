#include "engine/sparse/sparse.hpp"

#include <cmath>

#include "arith/arithmetic.hpp"
#include "arith/exact_binomial.hpp"
#include "arith/modular_binomial.hpp"
#include "engine/sparse/corrections.hpp"
#include "engine/sparse/sparse_approximate.hpp"
#include "engine/timings.hpp"

namespace pathcount::engine {
namespace {

template <class Word, class Binomials>
struct ModularRing : arith::ModularArithmetic<Word> {
  arith::ModularProduct<Word> product;
  Binomials binomial;

  static Word zero() { return 0; }
  [[nodiscard]] Word negated(Word value) const { return value == 0 ? 0 : this->modulus - value; }
  void prefetch(Index a, Index b) const { binomial.prefetch(a, b); }
  void add_paths(Word& sum, Word weight, Index a, Index b) const {
    this->add(sum, product(weight, binomial(a, b)));
  }
};

struct ExactRing : arith::ExactArithmetic {
  job::Monitor* monitor;

  static Value zero() { return 0; }
  static Value negated(const Value& value) { return -value; }
  static void prefetch(Index /*a*/, Index /*b*/) {}
  void add_paths(Value& sum, const Value& weight, Index a, Index b) const {
    monitor->check();
    if (!is_zero(weight)) {
      const mpz_class paths = arith::exact_binomial(a, b, *monitor);
      mpz_addmul(sum.get_mpz_t(), weight.get_mpz_t(), paths.get_mpz_t());
    }
  }
};

template <class Word, template <class> class Binomials>
Attempt modular_attempt(const Question& question, job::Cost cost, int threads) {
  return {Method::sparse, cost, [&question, threads](job::Monitor& monitor) {
            const auto modulus = static_cast<Word>(question.numbers.modulus());
            job::Team team(threads);
            const ModularRing<Word, Binomials<Word>> ring{
                {modulus},
                arith::ModularProduct<Word>(modulus),
                {modulus, question.rows(), question.cols(), team, monitor}};
            return Answer{.value = ring.number(Corrections(ring, question, team, monitor).paths()),
                          .threads = threads};
          }};
}

template <class Word>
void offer_modular(const Question& question, const SparseWork& work, Attempts& attempts) {
  const auto shorter = static_cast<double>(std::min(question.rows(), question.cols()));
  const double longer = question.length() - shorter;
  const double product_seconds = sizeof(Word) == 4 ? timing::narrow_product : timing::wide_product;
  const bool shares_primes =
      arith::may_have_small_prime(question.numbers.modulus(), static_cast<Index>(longer) + 40000);

  const double direct =
      timing::direct_binomial + (shorter * (work.cells > 0 ? 1 : 2) *
                                 (product_seconds + (shares_primes ? timing::shared_primes : 0)));
  const int direct_threads = work.cells > 0 ? question.threads_for(work.binomials * direct) : 1;
  attempts.push_back(modular_attempt<Word, arith::DirectBinomials>(
      question, work.cost(direct, sizeof(Word), direct_threads), direct_threads));

  if (question.length() > 4e9) {
    return;  // The table's last segment would pass 2^32.
  }
  const double table_bytes =
      ((question.length() + longer) * sizeof(Word)) + (shares_primes ? question.length() * 8 : 0);
  const double table_seconds =
      (((2 * question.length()) + longer) * product_seconds) + (table_bytes * timing::fresh_byte);
  const double misses =
      std::min(table_bytes / timing::uncached_table_bytes, 1.0) * timing::table_misses;
  const double looked_up =
      (timing::tabled_binomial + (3 * product_seconds) + misses) * (shares_primes ? 2 : 1);
  const int threads = question.threads_for(table_seconds + (work.binomials * looked_up));
  job::Cost cost = work.cost(looked_up, sizeof(Word), threads);
  cost.seconds += on_threads(table_seconds, threads);
  cost.bytes += table_bytes;
  attempts.push_back(modular_attempt<Word, arith::TabledBinomials>(question, cost, threads));
}

void offer_exact(const Question& question, Share which, const SparseWork& work,
                 Attempts& attempts) {
  // Between two cells taken at random, the binomial is a third as long as the whole count.
  const double bits = question.count_bits();
  const auto binomial_seconds = [](double size) {
    return timing::exact_binomial +
           (std::pow(size, timing::exact_binomial_power) * timing::exact_binomial_bit);
  };
  const double each = work.cells > 0 ? 1.5 * binomial_seconds(bits / 3) : 0;
  const int threads = question.threads_for(work.binomials * each);
  job::Cost cost = work.cost(each, 32 + (bits / 16), threads);
  cost.seconds += binomial_seconds(bits);
  cost.bytes += bits * 2 * threads;
  attempts.push_back(
      {Method::sparse, cost, [&question, which, threads](job::Monitor& monitor) {
         job::Team team(threads);
         const ExactRing ring{{}, &monitor};
         const Corrections corrections(ring, question, team, monitor);
         const Number paths(which == Share::kept ? corrections.paths() : corrections.lost_paths());
         return Answer{
             .value = question.is(Numbers::Kind::exact) ? paths : Number(paths.approximation()),
             .threads = threads};
       }});
}

template <Share Which>
void offer_sparse(const Question& question, Method /*method*/, Attempts& attempts) {
  const SparseWork work(question);
  if (!question.is(Numbers::Kind::modular)) {
    offer_exact(question, Which, work, attempts);
  } else if (question.numbers.modulus() <= std::uint64_t{1} << 31U) {
    offer_modular<std::uint32_t>(question, work, attempts);
  } else {
    offer_modular<std::uint64_t>(question, work, attempts);
  }
  if (question.is(Numbers::Kind::approximate)) {
    offer_sparse_approximations(question, Which, work, attempts);
  }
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
  cells += static_cast<double>(std::count_if(
      edits.lower_bound(grid.start()), edits.upper_bound(grid.goal()), [&](const auto& edit) {
        return Span{grid.start().col, grid.goal().col}.contains(edit.first.col);
      }));
  const double gathers_a_cell = question.uses(Rule::straight) ? 2 : 1;
  sources = 1 + (cells * (question.uses(Rule::jump) ? 3 : gathers_a_cell));
  pairs = sources * (1 + (cells * gathers_a_cell / 2));
  binomials = (2 * sources) + (pairs * share_of_pairs_in_reach(grid));
  listing_seconds += cells * timing::listed_cell;
}

job::Cost SparseWork::cost(double seconds, double bytes_a_number, int threads) const {
  return {
      listing_seconds + on_threads((binomials * seconds) + (pairs * timing::sparse_pair), threads),
      (cells * 112) + (2 * sources * (24 + bytes_a_number))};
}

const Shortcut sparse_paths{every_rule | every_number | Features{Feature::via},
                            offer_sparse<Share::kept>};
const Shortcut sparse_lost_paths{every_rule | Features{Feature::approximate},
                                 offer_sparse<Share::lost>};

}  // namespace pathcount::engine
