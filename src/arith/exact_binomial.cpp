#include "arith/exact_binomial.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <numeric>
#include <span>
#include <system_error>
#include <thread>
#include <vector>

#include "pathcount/error.hpp"

namespace pathcount::arith {
namespace {

/// The factors of a product, several to a word of the type that GMP multiplies by.
class Factors {
 public:
  explicit Factors(std::stop_token stop) : stop_(std::move(stop)) {}

  void add(std::uint32_t factor) {
    if (unsigned long packed = 0; __builtin_mul_overflow(words_.back(), factor, &packed)) {
      words_.push_back(factor);
    } else {
      words_.back() = packed;
    }
  }
  void check() const {
    if (stop_.stop_requested()) {
      throw Cancelled();
    }
  }
  [[nodiscard]] mpz_class product() const { return product_of(words_); }

 private:
  [[nodiscard]] mpz_class product_of(std::span<const unsigned long> words) const {
    if (words.size() <= 16) {
      mpz_class product = 1;
      for (const unsigned long word : words) {
        product *= word;
      }
      return product;
    }
    const mpz_class first = product_of(words.first(words.size() / 2));
    const mpz_class second = product_of(words.subspan(words.size() / 2));
    check();
    return first * second;
  }

  std::stop_token stop_;
  std::vector<unsigned long> words_{1};
};

/// In order, by a sieve of the odd numbers whose segments fit the cache.
template <class Visit>
void for_each_prime(std::uint64_t limit, const Visit& visit) {
  constexpr std::uint64_t segment = std::uint64_t{1} << 15U;
  // Entry i stands for 2i + 1. Each prime up to the root has the next entry that it strikes out.
  std::vector<std::pair<std::uint64_t, std::uint64_t>> strikers;
  std::vector<std::uint8_t> struck(segment);
  std::vector<std::uint32_t> primes(segment);
  const auto strike = [&](std::uint64_t prime, std::uint64_t& next) {
    std::uint8_t* const entries = struck.data();
    std::uint64_t at = next;
    for (; at < segment; at += prime) {
      entries[at] = 1;
    }
    next = at - segment;
  };
  visit(2);
  for (std::uint64_t first = 0; 2 * first < limit; first += segment) {
    std::fill(struck.begin(), struck.end(), 0);
    for (auto& [prime, next] : strikers) {
      strike(prime, next);
    }
    for (std::uint64_t prime = 3; first == 0 && prime * prime <= limit; prime += 2) {
      if (struck[prime / 2] == 0) {
        strike(prime, strikers.emplace_back(prime, prime * prime / 2).second);
      }
    }
    std::size_t found = 0;
    for (std::uint64_t at = first == 0 ? 1 : 0; at < std::min(segment, ((limit + 1) / 2) - first);
         ++at) {
      primes[found] = static_cast<std::uint32_t>((2 * (first + at)) + 1);
      found += 1U - struck[at];
    }
    std::for_each_n(primes.begin(), found, visit);
  }
}

bool is_lopsided(std::uint64_t total, std::uint64_t few) { return few <= total / 16; }

/// Legendre's formula gives each prime's power. If `few` is far below `total`, sieving that far
/// would cost most, so the larger primes are found as what is left of the numerator's factors.
mpz_class binomial_from_primes(std::uint32_t total, std::uint32_t few,
                               const std::stop_token& stop) {
  Factors factors(stop);
  const std::uint32_t many = total - few;
  std::vector<std::uint32_t> numerator(is_lopsided(total, few) ? few : 0);
  std::iota(numerator.begin(), numerator.end(), many + 1);
  for_each_prime(numerator.empty() ? total : few, [&](std::uint32_t prime) {
    factors.check();
    for (std::uint64_t power = prime; power <= total; power *= prime) {
      const auto divisor = static_cast<std::uint32_t>(power);
      if (total % divisor < few % divisor) {
        factors.add(prime);
      }
      for (std::uint64_t at = divisor - 1 - (many % divisor); at < numerator.size(); at += power) {
        numerator[at] /= prime;
      }
    }
  });
  for (const std::uint32_t rest : numerator) {
    factors.add(rest);
  }
  numerator = std::vector<std::uint32_t>();
  return factors.product();
}

}  // namespace

mpz_class exact_binomial(Index a, Index b) {
  const auto few = static_cast<unsigned long>(std::min(a, b));
  const auto total = static_cast<unsigned long>(a + b);
  mpz_class result;
  if (few > 4096 && is_lopsided(total, few)) {
    // Here mpz_bin_uiui takes quadratic time, and this takes a product tree.
    mpz_bin_ui(result.get_mpz_t(), mpz_class(total).get_mpz_t(), few);
  } else {
    mpz_bin_uiui(result.get_mpz_t(), total, few);
  }
  return result;
}

mpz_class exact_binomial(Index a, Index b, job::Monitor& monitor) {
  const auto few = static_cast<std::uint32_t>(std::min(a, b));
  const auto total = static_cast<std::uint32_t>(a + b);
  // Up to these sizes GMP takes about a tenth of a second.
  if (is_lopsided(total, few) ? few < 300'000 : total < 10'000'000) {
    return exact_binomial(a, b);
  }
  std::stop_source stopper;  // NOLINT(misc-const-correctness): only libstdc++ allows const.
  std::packaged_task<mpz_class()> task(
      [=, stop = stopper.get_token()] { return binomial_from_primes(total, few, stop); });
  std::future<mpz_class> result = task.get_future();
  try {
    std::thread(std::move(task)).detach();
  } catch (const std::system_error&) {
    return exact_binomial(a, b);  // The system has no thread to give.
  }
  try {
    while (result.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
      monitor.check();
    }
  } catch (...) {
    stopper.request_stop();
    throw;
  }
  return result.get();
}

}  // namespace pathcount::arith
