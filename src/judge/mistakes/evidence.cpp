#include "judge/mistakes/evidence.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "arith/integers.hpp"
#include "judge/languages/judge_rules.hpp"
#include "judge/mistakes/model.hpp"
#include "pathcount/error.hpp"
#include "pathcount/table.hpp"

namespace pathcount::judge {
namespace {

struct WrongCount {
  std::string got;
  /// `got` as a whole number, or else 0.
  mpz_class number;
  mpz_class exact;
};

/// Empty unless the first few failures are all wrong numbers whose exact counts are cheap.
std::vector<WrongCount> wrong_counts(const Spec& spec, std::span<const Observation> failed) {
  constexpr std::size_t enough = 4;
  if (spec.outputs.back() != problems::Output::count || spec.cases.high > 1) {
    return {};
  }
  Spec exact = spec;
  exact.about.numbers = {};
  std::vector<WrongCount> counts;
  for (const auto& [test, outcome] : failed.first(std::min(enough, failed.size()))) {
    if (!outcome->got) {
      return {};
    }
    try {
      // A count may follow a best sum, which must then be right. Words may stand for no path.
      const Words got = words_of(*outcome->got, " \t\r\n[],");
      const Words right =
          words_of(cases::answer_of(exact, test->input, {.max_seconds = 0.5}), " [],");
      const auto count = right.empty() ? std::nullopt : integer_in(right.back());
      if (!count || got.size() != right.size() ||
          !std::equal(got.begin(), got.end() - 1, right.begin())) {
        return {};
      }
      counts.push_back({got.back(), integer_in(got.back()).value_or(0), *count});
    } catch (const LimitError&) {
      break;
    }
  }
  return counts;
}

/// Wrapping commutes with addition, so what a narrow type gives follows from the exact count.
bool wraps(const WrongCount& count, unsigned bits, const mpz_class& modulus) {
  for (const bool is_signed : {true, false}) {
    mpz_class value = count.exact;
    wrap(value, bits, is_signed);
    if (value != count.exact &&
        count.got == (modulus == 0 ? value : mpz_class(value % modulus)).get_str()) {
      return true;
    }
  }
  return false;
}

/// One number divides every error, and is larger than every answer and than chance would make it.
bool has_another_modulus(std::span<const WrongCount> counts) {
  mpz_class divisor;
  mpz_class largest = 1000;
  for (const WrongCount& count : counts) {
    if (count.number <= 0 || count.number >= count.exact) {
      return false;
    }
    divisor = gcd(divisor, count.exact - count.number);
    largest = std::max(largest, count.number);
  }
  const auto differs = [&](const WrongCount& count) {
    return count.exact - count.number != divisor;
  };
  return counts.size() >= 3 && divisor > largest && std::ranges::any_of(counts, differs);
}

std::optional<Mistake> name_arithmetic(const Spec& spec, std::span<const WrongCount> counts) {
  const mpz_class modulus = arith::to_integer(spec.about.numbers.modulus());
  const auto is_rounded = [](const WrongCount& count) {
    const double exact = count.exact.get_d();
    return exact > 0x1p53 && std::abs(std::strtod(count.got.c_str(), nullptr) / exact - 1) < 1e-12;
  };
  const auto is_unreduced = [&](const WrongCount& count) {
    return (count.number >= modulus && (count.exact - count.number) % modulus == 0) ||
           wraps(count, 32, 0) || wraps(count, 64, 0) || is_rounded(count);
  };
  if (modulus != 0 && std::ranges::all_of(counts, is_unreduced)) {
    return Mistake::missing_modulus;
  }
  for (const unsigned bits : {32U, 64U}) {
    if (std::ranges::all_of(counts,
                            [&](const WrongCount& count) { return wraps(count, bits, modulus); })) {
      return bits == 32 ? Mistake::overflow_32 : Mistake::overflow_64;
    }
  }
  if (std::ranges::all_of(counts, is_rounded)) {
    return Mistake::double_rounding;
  }
  return has_another_modulus(counts) ? std::optional(Mistake::wrong_modulus) : std::nullopt;
}

}  // namespace

bool is_one_line(const Case& input) {
  return input.rows == 1 || input.cols == 1 || std::ranges::any_of(input.later, is_one_line);
}

bool has_count_over(const Spec& spec, const Case& input, unsigned bits) {
  const auto is_over = [&](const mpz_class& paths) { return (paths >> bits) != 0; };
  try {
    for (const Case& each : split_cases(input)) {
      for (const Counts counts : {Counts::to, Counts::from}) {
        const Table all =
            table(to_grid(spec, each), {.counts = counts, .control = {.max_seconds = 0.5}});
        if (const auto* whole = std::get_if<std::vector<mpz_class>>(&all.totals);
            whole != nullptr && std::ranges::any_of(*whole, is_over)) {
          return true;
        }
      }
    }
  } catch (const Error&) {
    return false;
  }
  return false;
}

bool is_judged(const Spec& spec, const Case& input, const Outcome& outcome) {
  if (input.cells() == 1) {
    return spec.tests_single_cell;
  }
  return !(spec.max_answer && rules_of(spec.about.judge).uses_sanitizer &&
           outcome.verdict == Verdict::re && outcome.mentions("signed integer overflow") &&
           outcome.mentions("in type 'long") && has_count_over(spec, input, 63));
}

std::optional<Mistake> name_from_evidence(const Spec& spec, std::span<const Observation> failed,
                                          std::span<const NamedCase* const> passed) {
  constexpr std::ptrdiff_t least_others_passed = 10;
  if (const std::vector<WrongCount> counts = wrong_counts(spec, failed); !counts.empty()) {
    if (const auto mistake = name_arithmetic(spec, counts)) {
      return mistake;
    }
  }
  const auto is_line = [](const Observation& each) { return is_one_line(each.test->input); };
  const auto is_cell = [](const Observation& each) { return each.test->input.cells() == 1; };
  const auto is_wider = [](const NamedCase* test) { return !is_one_line(test->input); };
  if (std::ranges::count_if(passed, is_wider) < least_others_passed ||
      !std::ranges::all_of(failed, is_line)) {
    return std::nullopt;
  }
  return std::ranges::all_of(failed, is_cell) ? Mistake::single_cell : Mistake::single_line;
}

}  // namespace pathcount::judge
