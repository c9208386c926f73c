#include "arith/modular/binomial.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace pathcount::arith {
namespace {

/// A multiplication takes about four times as long to finish as to start, so four chains of them
/// run side by side.
constexpr std::size_t chains = 4;

/// The table is filled in segments that need only the factorial at their own start.
struct Segments {
  std::size_t length;
  std::size_t groups;

  explicit Segments(Index entries)
      : length(std::min<std::size_t>((static_cast<std::size_t>(entries) / chains) + 1, 8200)),
        groups(groups_for(entries)) {}

  [[nodiscard]] std::size_t group_length() const { return length * chains; }
  [[nodiscard]] std::size_t groups_for(Index entries) const {
    return (static_cast<std::size_t>(entries) + group_length() - 1) / group_length();
  }
};

/// Runs one product over each segment of a group, from `products`. Calls visit(index, product) with
/// the factor at that index taken in when going forwards, and not yet when going backwards.
template <bool Backwards, class Word, class Visit>
std::array<Word, chains> run_chains(ModularProduct<Word> multiply, const Word* factors,
                                    std::size_t length, std::array<Word, chains> products,
                                    const Visit& visit) {
  for (std::size_t step = 0; step < length; ++step) {
#pragma GCC unroll 4
    for (std::size_t chain = 0; chain < chains; ++chain) {
      const std::size_t index = (chain * length) + (Backwards ? length - 1 - step : step);
      const Word next = multiply(products[chain], factors[index]);
      visit(index, Backwards ? products[chain] : next);
      products[chain] = next;
    }
  }
  return products;
}

}  // namespace

bool may_have_small_prime(std::uint64_t modulus, Index limit) {
  return modulus <= static_cast<std::uint64_t>(limit) || !is_prime(modulus);
}

template <class Word>
SharedPrimes<Word>::SharedPrimes(Word modulus, Index limit) : multiply_(modulus) {
  unsigned bits_used = 0;
  for (const std::uint32_t value : prime_factors(modulus, static_cast<std::uint32_t>(limit))) {
    unsigned most = 0;
    for (std::uint64_t power = value; power < std::uint64_t{1} << 32U; power *= value) {
      ++most;
    }
    const auto width = static_cast<unsigned>(std::bit_width(most));
    Prime& prime = primes_.emplace_back(Prime{value, bits_used, (1U << width) - 1, {1}});
    for (std::size_t exponent = 1; exponent < prime.powers.size(); ++exponent) {
      prime.powers[exponent] = multiply_(prime.powers[exponent - 1], value);
    }
    bits_used += width;
  }
}

template <class Word>
PackedExponents SharedPrimes<Word>::split(Index first, std::span<Word> units,
                                          PackedExponents* exponents) const {
  std::iota(units.begin(), units.end(), static_cast<Word>(first));
  std::fill_n(exponents, exponents != nullptr ? units.size() : 0, 0);
  if (first == 0) {
    units[0] = 1;
  }
  const Index end = first + static_cast<Index>(units.size());
  PackedExponents sum = 0;
  for (const Prime& prime : primes_) {
    const PackedExponents one = PackedExponents{1} << prime.shift;
    for (Wide wide = prime.value; wide < static_cast<Wide>(end); wide *= prime.value) {
      const auto power = static_cast<Index>(wide);
      for (Index at = (std::max<Index>(first, 1) + power - 1) / power * power; at < end;
           at += power) {
        Word& unit = units[static_cast<std::size_t>(at - first)];
        unit = static_cast<std::uint32_t>(unit) / prime.value;
        sum += one;
        if (exponents != nullptr) {
          exponents[at - first] += one;
        }
      }
    }
  }
  return sum;
}

template <class Word>
TabledBinomials<Word>::TabledBinomials(Word modulus, Index rows, Index cols, job::Team& team,
                                       job::Monitor& monitor)
    : multiply_(modulus),
      primes_(modulus,
              std::max(rows, cols) + static_cast<Index>(Segments(rows + cols).group_length())) {
  const Segments segments(rows + cols);
  const std::size_t group_length = segments.group_length();
  const std::size_t inverted_groups = segments.groups_for(std::max(rows, cols));
  factorials_ = platform::LargeArray<Word>(segments.groups * group_length);
  inverses_ = platform::LargeArray<Word>(inverted_groups * group_length);
  if (!primes_.empty()) {
    exponents_ = platform::LargeArray<PackedExponents>(segments.groups * group_length);
  }
  const auto exponents_of = [&](std::size_t group) {
    return primes_.empty() ? nullptr : exponents_.data() + (group * group_length);
  };

  // First each segment's own product, and from those the factorial at each boundary.
  std::vector<Word> boundaries((segments.groups * chains) + 1, 1);
  std::vector<PackedExponents> exponents_before(segments.groups + 1);
  team.for_each(segments.groups, [&](std::size_t group) {
    monitor.check();
    Word* const units = factorials_.data() + (group * group_length);
    exponents_before[group + 1] = primes_.split(static_cast<Index>(group * group_length),
                                                {units, group_length}, exponents_of(group));
    const auto products = run_chains<false>(multiply_, units, segments.length, {1, 1, 1, 1},
                                            [](std::size_t, Word) {});
    std::copy(products.begin(), products.end(), boundaries.data() + (group * chains) + 1);
  });
  std::partial_sum(boundaries.begin(), boundaries.end(), boundaries.begin(), multiply_);
  std::partial_sum(exponents_before.begin(), exponents_before.end(), exponents_before.begin());

  team.for_each(segments.groups, [&](std::size_t group) {
    monitor.check();
    Word* const units = factorials_.data() + (group * group_length);
    const Word* const own_boundaries = boundaries.data() + (group * chains);
    std::array<Word, chains> seeds{};
    if (group < inverted_groups) {
      std::transform(own_boundaries + 1, own_boundaries + 1 + chains, seeds.begin(),
                     [&](Word unit) { return static_cast<Word>(Residues(modulus).inverse(unit)); });
      Word* const inverses = inverses_.data() + (group * group_length);
      run_chains<true>(multiply_, units, segments.length, seeds,
                       [=](std::size_t index, Word value) { inverses[index] = value; });
    }
    std::copy_n(own_boundaries, chains, seeds.begin());
    run_chains<false>(multiply_, units, segments.length, seeds,
                      [=](std::size_t index, Word value) { units[index] = value; });
    if (PackedExponents* const exponents = exponents_of(group)) {
      exponents[0] += exponents_before[group];
      std::partial_sum(exponents, exponents + group_length, exponents);
    }
  });
}

template class SharedPrimes<std::uint32_t>;
template class SharedPrimes<std::uint64_t>;
template class TabledBinomials<std::uint32_t>;
template class TabledBinomials<std::uint64_t>;

}  // namespace pathcount::arith
