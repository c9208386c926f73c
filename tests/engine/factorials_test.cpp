// Convolutions and factorials modulo M, against GMP and the plain product.
#include <gtest/gtest.h>

#include "arith/integers.hpp"
#include "arith/modular/convolution.hpp"
#include "arith/modular/factorials.hpp"
#include "engine/oracle.hpp"
#include "support/instruction_sets.hpp"

namespace pathcount::testing {
namespace {

using namespace arith;

TEST(Convolution, IsThePlainProduct) {
  Random random(24);
  std::vector<std::uint64_t> moduli(edge_moduli.begin(), edge_moduli.end());
  moduli.push_back(998'244'353);
  for_each_instruction_set([&](const std::string&) {
    for (const std::uint64_t modulus : moduli) {
      const auto polynomial = [&](Index size) {
        Polynomial values(static_cast<std::size_t>(size));
        for (std::uint64_t& value : values) {
          value =
              random.chance(0.5) ? modulus - 1 : random.between(0, static_cast<Index>(modulus - 1));
        }
        return values;
      };
      const Polynomial factor = polynomial(random.pick(std::array{1, 2, 32, 33, 34, 129}));
      const Polynomial input = polynomial(random.pick(std::array{1, 3, 32, 35, 200}));
      Polynomial sum = polynomial(std::ssize(factor) + std::ssize(input) - 1);
      Polynomial right = sum;
      for (std::size_t i = 0; i < input.size(); ++i) {
        for (std::size_t j = 0; j < factor.size(); ++j) {
          right[i + j] =
              static_cast<std::uint64_t>((right[i + j] + (Wide{input[i]} * factor[j])) % modulus);
        }
      }
      Convolution convolution(modulus);
      convolution.add_product(input, convolution.prepare(factor), sum);
      EXPECT_EQ(sum, right) << modulus;
    }
  });
}

TEST(PrimeFactors, AreFoundUpToTheLimit) {
  const auto sorted = [](std::uint64_t number, std::uint32_t limit) {
    std::vector<std::uint32_t> primes = prime_factors(number, limit);
    std::sort(primes.begin(), primes.end());
    return primes;
  };
  using Primes = std::vector<std::uint32_t>;
  EXPECT_EQ(sorted(1, 5000), Primes{});
  EXPECT_EQ(sorted(20170805, 200'000), (Primes{5, 29, 139109}));
  EXPECT_EQ(sorted(20170805, 28), Primes{5});
  EXPECT_EQ(sorted(1009ULL * 1009 * 1009 * 1013, 1010), Primes{1009});
  EXPECT_EQ(sorted(2147483647ULL * 2147483647, ~0U), Primes{2147483647});
  EXPECT_EQ(sorted(2147483647ULL * 4294967291, ~0U), (Primes{2147483647, 4294967291}));
}

TEST(ModularFactorials, GiveBinomialsAtEverySpacingAndModulus) {
  Random random(25);
  const Control control;
  job::Monitor monitor(control);
  constexpr Index limit = 40'000;
  std::vector<std::uint64_t> moduli(edge_moduli.begin(), edge_moduli.end());
  // Primes below the limit and below twice the limit, and the square of one.
  moduli.insert(moduli.end(), {5, 8209, 39'989, 40'009, 65'537, 8209ULL * 8209, 998'244'353});
  std::vector<std::tuple<Index, Index, mpz_class>> known;
  for (const Index total : {limit, limit, limit - 11, Index{8209}, Index{32'769}, Index{20}}) {
    const Index part = random.between(0, total);
    known.emplace_back(part, total - part, binomial(total, part));
  }
  int shifted = 0;
  for (const std::uint64_t modulus : moduli) {
    Checkpoints checkpoints(modulus, limit);
    for (const Index spacing : {Index{4}, Index{64}, Index{256}, Index{8192}, Checkpoints::none}) {
      checkpoints.spacing = spacing;
      shifted += checkpoints.are_shifted() ? 1 : 0;
      const ModularFactorials factorials(checkpoints, monitor);
      for (const auto& [a, b, right] : known) {
        EXPECT_EQ(to_integer(factorials.binomial(a, b)), right % to_integer(modulus))
            << a << " " << b << " modulo " << modulus << ", every " << spacing;
      }
    }
  }
  EXPECT_GT(shifted, 12);
}

TEST(ModularFactorials, ServeTheSparseMethodOnTheLongestSides) {
  // By Lucas's theorem, C(3p + 7, p + 3) is C(3, 1) C(7, 3) modulo p.
  constexpr Index p = 1'000'000'007;
  const CountOptions options{.numbers = Numbers::modulo(p), .method = Method::sparse};
  EXPECT_EQ(count(Grid(p + 4, (2 * p) + 5), options).value.integer(), 3 * 35);
  // C(p - 1, k) is (-1)^k, and half of the paths of a square go right first.
  Grid square((p + 1) / 2, (p + 1) / 2);
  square.set({0, 1}, {Rule::blocked});
  EXPECT_EQ(count(square, options).value.integer(), (p - 1) / 2);
}

}  // namespace
}  // namespace pathcount::testing
