// The notations of options: numbers, positions, sizes, steps and byte counts.
#include <gmpxx.h>

#include <algorithm>
#include <cmath>

#include "arith/integers.hpp"
#include "pathcount/error.hpp"
#include "pathcount/parse.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount {
namespace {

/// Reads one option's value. Spaces may stand between its parts.
class Scanner {
 public:
  Scanner(std::string_view text, Phrase expected)
      : text_(text), rest_(text), expected_(std::move(expected)) {}

  /// `cause` has a {} for the value.
  [[noreturn]] void fail(const char* cause = "{} is not valid") const {
    throw InputError("bad-value", {cause, text::quote(text_)}, {"write {}", expected_});
  }

  bool at_end() { return skip_spaces().empty(); }
  bool at_digit() { return !at_end() && text::is_digit(rest_.front()); }

  bool take(std::string_view token) {
    if (!skip_spaces().starts_with(token)) {
      return false;
    }
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(bool holds) const {
    if (!holds) {
      fail();
    }
  }

  /// "12", "2.5e6" or "10^9". With `grouped`, also "1,000,000".
  mpz_class term(bool grouped = false) {
    expect(at_digit());
    std::string digits(take_digits());
    const bool may_group = grouped && digits.size() <= 3;
    while (may_group && rest_.starts_with(',')) {
      rest_.remove_prefix(1);
      const std::string_view group = take_digits();
      expect(group.size() == 3);
      digits += group;
    }
    std::size_t decimals = 0;
    if (rest_.starts_with('.') && !rest_.starts_with("..")) {
      rest_.remove_prefix(1);
      const std::string_view fraction = take_digits();
      digits += fraction;
      decimals = fraction.size();
      // "1.000" may be one or a thousand.
      expect(rest_.starts_with('e') || rest_.starts_with('E'));
    }
    mpz_class value = small(digits);
    if (rest_.starts_with('e') || rest_.starts_with('E')) {
      rest_.remove_prefix(rest_.substr(1).starts_with('+') ? 2 : 1);
      value *= power(10, small(take_digits()));
      const mpz_class divisor = power(10, arith::to_integer(decimals));
      if (value % divisor != 0) {
        fail("{} is not a whole number");
      }
      return value / divisor;
    }
    if (take("^") || take("**")) {
      skip_spaces();
      return power(value, small(take_digits()));
    }
    return value;
  }

  /// Terms joined by + and -, from 0 up.
  mpz_class big_number(bool grouped) {
    if (take("-")) {
      fail("{} is negative");
    }
    mpz_class sum = term(grouped);
    for (int sign = take_sign(); sign != 0; sign = take_sign()) {
      sum += sign * term(grouped);
    }
    if (sum < 0) {
      fail("{} is negative");
    }
    return sum;
  }

  /// The same, below 2^bits.
  std::uint64_t number(unsigned bits, bool grouped = false) {
    const mpz_class sum = big_number(grouped);
    if ((sum >> bits) != 0) {
      fail("{} is too large");
    }
    return arith::to_uint64(sum);
  }

  Index index() { return static_cast<Index>(number(63)); }

  /// Terms joined by + and -, of either sign. In "0,1 -1,0" the minus begins the next step.
  Index step_part() {
    const auto at_next_step = [this] {
      return skip_spaces().starts_with('-') && rest_.size() > 1 && rest_[1] != ' ' &&
             text_[text_.size() - rest_.size() - 1] == ' ';
    };
    mpz_class sum;
    for (int sign = take_sign() < 0 ? -1 : 1; sign != 0; sign = at_next_step() ? 0 : take_sign()) {
      sum += sign * term();
    }
    if (abs(sum) > arith::to_integer(max_side)) {
      fail("{} is too large");
    }
    return sum.get_si();
  }

  int take_sign() {
    if (take("-") || take("\u2212")) {
      return -1;
    }
    return take("+") ? 1 : 0;
  }

 private:
  std::string_view skip_spaces() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
    return rest_;
  }

  std::string_view take_digits() {
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    expect(!digits.empty());
    rest_.remove_prefix(digits.size());
    return digits;
  }

  [[nodiscard]] mpz_class small(std::string_view digits) const {
    if (digits.size() > 40) {
      fail("{} is too large");
    }
    return mpz_class(std::string(digits), 10);
  }

  [[nodiscard]] mpz_class power(const mpz_class& base, const mpz_class& exponent) const {
    if (exponent > 128) {
      fail("{} is too large");
    }
    mpz_class result;
    mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent.get_ui());
    return result;
  }

  std::string_view text_;
  std::string_view rest_;
  Phrase expected_;
};

std::vector<Index> take_list(Scanner& scanner, std::size_t count) {
  const bool bracketed = scanner.take("(");
  std::vector<Index> numbers;
  while (numbers.size() < count) {
    scanner.expect(numbers.empty() || scanner.take(","));
    numbers.push_back(scanner.index());
  }
  scanner.expect(!bracketed || scanner.take(")"));
  return numbers;
}

Step take_step(Scanner& scanner) {
  const bool bracketed = scanner.take("(");
  const Index rows = scanner.step_part();
  scanner.expect(scanner.take(","));
  const Index cols = scanner.step_part();
  scanner.expect(!bracketed || scanner.take(")"));
  return {rows, cols};
}

}  // namespace

std::uint64_t parse_number(std::string_view text) {
  Scanner scanner(text, "a whole number below 2^64, such as 1000000007, 1e9+7 or 2^61-1");
  const std::uint64_t number = scanner.number(64, true);
  scanner.expect(scanner.at_end());
  return number;
}

mpz_class parse_big_number(std::string_view text) {
  if (!text.empty() && text::all_digits(text)) {
    return mpz_class(std::string(text), 10);
  }
  Scanner scanner(text, "a whole number in digits, or such as 10^30-1 with an exponent up to 128");
  mpz_class number = scanner.big_number(true);
  scanner.expect(scanner.at_end());
  return number;
}

std::vector<Index> parse_numbers(std::string_view text, std::size_t count) {
  Scanner scanner(text, {"{} whole numbers separated by commas", count});
  std::vector<Index> numbers = take_list(scanner, count);
  scanner.expect(scanner.at_end());
  return numbers;
}

Position parse_position(std::string_view text) {
  Scanner scanner(text, "ROW,COL counted from 0, such as 2,3");
  const std::vector<Index> numbers = take_list(scanner, 2);
  scanner.expect(scanner.at_end());
  return {numbers[0], numbers[1]};
}

Grid parse_size(std::string_view text) {
  Scanner scanner(text, "ROWSxCOLS, such as 3x4 or 1e6x1e6");
  const auto rows = static_cast<Index>(scanner.number(63, true));
  scanner.expect(scanner.take("x") || scanner.take("X") || scanner.take("\u00d7"));
  const auto cols = static_cast<Index>(scanner.number(63, true));
  scanner.expect(scanner.at_end());
  return {rows, cols};
}

Step parse_step(std::string_view text) {
  Scanner scanner(text, "ROWS,COLS, such as 0,1 for right or -1,0 for up");
  const Step step = take_step(scanner);
  scanner.expect(scanner.at_end());
  return step;
}

std::vector<Step> parse_steps(std::string_view text) {
  if (const std::string name = text::lower_case(text::trim(text));
      name == "four" || name == "eight") {
    return name == "four" ? four_steps() : eight_steps();
  }
  Scanner scanner(text, "ROWS,COLS for each step, such as '0,1 1,0 1,1', or four or eight");
  std::vector<Step> steps;
  do {
    steps.push_back(take_step(scanner));
    if (scanner.take(",")) {
      scanner.expect(!scanner.at_digit() && scanner.take_sign() == 0);
    }
  } while (!scanner.at_end());
  return steps;
}

End parse_end(std::string_view text) {
  const std::string name = text::lower_case(text::trim(text));
  for (const Side side : {Side::top, Side::bottom, Side::left, Side::right, Side::any}) {
    if (name == to_string(side)) {
      return side;
    }
  }
  Scanner scanner(text, "ROW,COL counted from 0, such as 2,3, or top, bottom, left, right or any");
  const std::vector<Index> numbers = take_list(scanner, 2);
  scanner.expect(scanner.at_end());
  return Position{numbers[0], numbers[1]};
}

Turns parse_turns(std::string_view text) {
  Scanner scanner(text, "N, A..B or ..B, such as 2, 1..3 or ..3");
  Turns turns;
  turns.least = turns.most = scanner.at_digit() ? scanner.index() : -1;
  if (scanner.take("..")) {
    turns = {std::max<Index>(turns.least, 0), scanner.index()};
  }
  scanner.expect(scanner.at_end() && turns.least >= 0 && turns.least <= turns.most);
  return turns;
}

std::uint64_t parse_bytes(std::string_view text) {
  const Scanner scanner(text, "a size such as 512M or 1.5G");
  std::string_view rest = text;
  double amount = text::take_real(rest).value_or(-1);
  scanner.expect(amount >= 0);
  std::string unit = text::lower_case(text::trim(rest));
  if (const auto prefix = std::string_view("kmgt").find(unit[0]); prefix != std::string::npos) {
    amount = std::ldexp(amount, 10 * static_cast<int>(prefix + 1));
    unit.erase(0, unit.substr(1) == "ib" ? 2 : 1);
  }
  if (!unit.empty() && unit != "b") {
    // A plain number of bytes may be written like any other number, as in 2^30.
    scanner.expect(text.find_first_of("^,+-*") != std::string_view::npos);
    return parse_number(text);
  }
  if (amount >= 0x1p63) {
    scanner.fail("{} is too large");
  }
  return static_cast<std::uint64_t>(amount);
}

}  // namespace pathcount
