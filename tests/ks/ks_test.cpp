#include "pathcount/ks.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "pathcount/error.hpp"
#include "support/instruction_sets.hpp"
#include "support/random_grid.hpp"

namespace pathcount {
namespace {

using Sample = std::vector<double>;

constexpr std::array alternatives{Alternative::two_sided, Alternative::less, Alternative::greater};

Sample repeated(const std::vector<int>& times) {
  Sample sample;
  for (std::size_t value = 0; value < times.size(); ++value) {
    sample.insert(sample.end(), static_cast<std::size_t>(times[value]), static_cast<double>(value));
  }
  return sample;
}

Sample counting(int size, double from) {
  Sample sample(static_cast<std::size_t>(size));
  std::iota(sample.begin(), sample.end(), from);
  return sample;
}

Sample pooled(Sample x, const Sample& y) {
  x.insert(x.end(), y.begin(), y.end());
  std::ranges::sort(x);
  return x;
}

Index on_side(Index gap, Alternative alternative) {
  return alternative == Alternative::two_sided ? std::abs(gap)
                                               : (alternative == Alternative::less ? -gap : gap);
}

/// The statistic times both sizes, from its definition.
Index gap_of(const Sample& x, const Sample& y, Alternative alternative) {
  Index most = 0;
  Sample values = pooled(x, y);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  for (const double value : values) {
    const auto below = [value](double each) { return each <= value; };
    most = std::max(most, on_side((std::ranges::count_if(x, below) * std::ssize(y)) -
                                      (std::ranges::count_if(y, below) * std::ssize(x)),
                                  alternative));
  }
  return most;
}

/// Tries every way to deal the values into two samples of these sizes.
double by_enumeration(const Sample& x, const Sample& y, Alternative alternative) {
  const Sample all = pooled(x, y);
  const Index observed = gap_of(x, y, alternative);
  double deals = 0;
  double as_extreme = 0;
  for (unsigned chosen = 0; chosen < 1U << all.size(); ++chosen) {
    if (std::popcount(chosen) == std::ssize(x)) {
      std::array<Sample, 2> dealt;
      for (std::size_t index = 0; index < all.size(); ++index) {
        dealt.at((chosen >> index) & 1U).push_back(all[index]);
      }
      deals += 1;
      as_extreme += gap_of(dealt[1], dealt[0], alternative) >= observed ? 1 : 0;
    }
  }
  return as_extreme / deals;
}

double log10_of(const mpz_class& number) {
  const Approximation value = Number(number).approximation();
  return (std::log2(value.mantissa) + static_cast<double>(value.exponent)) * std::log10(2);
}

/// Counts the paths that never reach the observed gap, in whole numbers and over every cell.
double log10_by_table(const Sample& x, const Sample& y, Alternative alternative) {
  const Sample all = pooled(x, y);
  const Index observed = gap_of(x, y, alternative);
  std::vector<mpz_class> kept(y.size() + 1);
  kept[0] = 1;
  for (std::size_t row = 0; row <= x.size(); ++row) {
    for (std::size_t col = row == 0 ? 1 : 0; col <= y.size(); ++col) {
      if (col > 0) {
        kept[col] += kept[col - 1];
      }
      const bool is_tested = row + col == all.size() || all[row + col - 1] != all[row + col];
      const auto gap = static_cast<Index>(row * y.size()) - static_cast<Index>(col * x.size());
      if (is_tested && on_side(gap, alternative) >= observed) {
        kept[col] = 0;
      }
    }
  }
  mpz_class paths;
  mpz_bin_uiui(paths.get_mpz_t(), all.size(), x.size());
  return log10_of(paths - kept.back()) - log10_of(paths);
}

double pvalue(const Sample& x, const Sample& y, Alternative alternative = Alternative::two_sided) {
  return ks(x, y, {alternative}).pvalue.to_double();
}

TEST(Ks, GivesTheValuesOfExactFractions) {
  EXPECT_NEAR(pvalue({1, 2, 2, 3, 3}, {1, 2, 3, 3, 4, 5, 6}), 8.0 / 33, 1e-14);
  EXPECT_NEAR(pvalue({1, 2, 2, 3, 3}, {1, 2, 3, 3, 4, 5, 6}, Alternative::greater), 47.0 / 264,
              1e-14);
  EXPECT_NEAR(pvalue({1, 1.01, 3, 4}, {1.01, 0.5, 0.25}), 12.0 / 35, 1e-14);
  EXPECT_NEAR(pvalue(repeated({30, 40, 30}), repeated({18, 36, 46})), 0.03923217352532374, 1e-14);
  EXPECT_EQ(pvalue({0.0, 0.0}, {-0.0}), 1);
  EXPECT_EQ(pvalue({1, 3, 5}, {2, 4, 6}), 1);
}

TEST(Ks, AgreesWithEnumerationOnSmallTiedSamples) {
  testing::Random random(20);
  for (int round = 0; round < 150; ++round) {
    const Index highest = random.between(0, 7);
    std::array<Sample, 2> samples;
    for (Sample& sample : samples) {
      sample.resize(static_cast<std::size_t>(random.between(1, 5)));
      std::ranges::generate(sample,
                            [&] { return static_cast<double>(random.between(0, highest)); });
    }
    const auto& [x, y] = samples;
    for (const Alternative alternative : alternatives) {
      const KsResult result = ks(x, y, {alternative});
      ASSERT_NEAR(result.pvalue.to_double(), by_enumeration(x, y, alternative), 1e-14) << round;
      ASSERT_DOUBLE_EQ(result.statistic * static_cast<double>(x.size() * y.size()),
                       static_cast<double>(gap_of(x, y, alternative)));
    }
  }
}

TEST(Ks, AgreesWithWholeNumbersThroughHopsAndFarTails) {
  testing::Random random(21);
  for (unsigned round = 0; round < 12; ++round) {
    // Few values make long hops, and a shift makes the p-value tiny.
    const unsigned values = std::array{2U, 4U, 7U, 60U}.at(round % 4);
    const unsigned shift = std::array{0U, 100U, 600U}.at(round % 3);
    Sample x(static_cast<std::size_t>(round % 5 == 0 ? random.between(1, 12)
                                                     : random.between(300, 500)));
    Sample y(static_cast<std::size_t>(random.between(400, 700)));
    const auto value = [&](unsigned from) {
      return std::floor(static_cast<double>(from + random.between(0, 999)) * values / 1000);
    };
    std::ranges::generate(x, [&] { return value(0); });
    std::ranges::generate(y, [&] { return value(shift); });
    if (round % 2 == 1) {
      std::swap(x, y);
    }
    for (const Alternative alternative : alternatives) {
      const double expected = log10_by_table(x, y, alternative);
      testing::for_each_instruction_set([&](const std::string&) {
        EXPECT_NEAR(ks(x, y, {alternative}).log10_pvalue, expected, 1e-12) << round;
      });
    }
  }
}

TEST(Ks, FollowsTheReflectionFormulaAtAnyDepth) {
  // With two samples of n, the share of paths that reach a gap of k cells on one side is
  // C(2n, n - k) / C(2n, n).
  constexpr int size = 6000;
  mpz_class paths;
  mpz_bin_uiui(paths.get_mpz_t(), 2UL * size, size);
  for (const int cells : {1, 80, 500, 2000, size}) {
    mpz_class reaching;
    mpz_bin_uiui(reaching.get_mpz_t(), 2UL * size, static_cast<unsigned>(size - cells));
    const double expected = log10_of(reaching) - log10_of(paths);
    const Sample x = counting(size, 0);
    const Sample y = counting(size, cells - 0.5);
    EXPECT_NEAR(ks(x, y, {Alternative::greater}).log10_pvalue, expected, 1e-11) << cells;
    if (cells >= 500) {
      EXPECT_NEAR(ks(y, x).log10_pvalue, expected + std::log10(2), 1e-11) << cells;
    }
  }
}

TEST(Ks, RefusesWhatHasNoAnswerOrNoErrorBound) {
  EXPECT_THROW(ks({}, {1}), InputError);
  EXPECT_THROW(ks({1}, {2, std::nan("")}), InputError);
  EXPECT_THROW(ks(counting(2'100'000, 0), {0.5}), LimitError);
  std::stop_source source;
  source.request_stop();
  EXPECT_THROW(ks({1}, {2}, {.control = {.stop = source.get_token()}}), Cancelled);
}

}  // namespace
}  // namespace pathcount
