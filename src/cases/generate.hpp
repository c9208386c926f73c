// The tests of every problem, made from its data. Each is legal, and depends only on the problem
// and the seed, on any machine. Pass a Spec from problems::vary() for a setter's variant.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pathcount/control.hpp"
#include "problems/case.hpp"
#include "problems/spec.hpp"

namespace pathcount::cases {

using problems::Case, problems::Field, problems::Layout, problems::Mark, problems::Output,
    problems::Range, problems::Role, problems::Spec, problems::Values;

struct NamedCase {
  /// Distinct and fit for a file's name, such as "sample-1" or "sealed-goal-100x100".
  std::string name;
  Case input;
  /// As answer_of() gives it. Where the problem has no rules, it is empty unless a file stated it.
  std::string answer;
};

/// Throws InputError if the problem has no generator, and LimitError if its largest case is over
/// the limits of `control`.
void require_generator(const Spec& spec, const Control& control = {});

/// The samples, and then the rest with the fewest cells first. With a `count`, random tests are
/// added or others are left out evenly, as far as that can reach it.
std::vector<NamedCase> generate_tests(const Spec& spec, std::uint64_t seed,
                                      const Control& control = {},
                                      std::optional<std::size_t> count = {});

/// Up to `count` distinct random tests with sides of about 6 at most, the fewest cells first.
std::vector<NamedCase> tiny_tests(const Spec& spec, std::uint64_t seed, std::size_t count);

struct Wanted {
  /// Moved into the problem's limits; a square problem takes the larger. A side also shrinks where
  /// nothing else can keep the answer within its bound.
  Index rows = 1;
  Index cols = 1;
  /// The share of the cells that get a rule, as far as the length of a list allows. On a board of
  /// jumps, 0 gives all ones and more gives longer jumps and more dead ends. Weights are drawn from
  /// a few values, so that sums tie, when it is below 0.1, and from all of them from 0.2 on.
  double density = 0.2;
  /// Leave a path, where the limits allow it.
  bool with_path = true;
};

/// A further legal input, of as few cases as it may have. Throws InputError if it finds none.
Case random_case(const Spec& spec, const Wanted& wanted, std::uint64_t seed);

/// What the judge expects, without the final newline: a line for each case, such as "4" or "18 6".
/// A function's pair is "[7,1]".
std::string answer_of(const Spec& spec, const Case& test, const Control& control = {});

/// Spacing does not matter, nor do the brackets and commas of a function's list. An answer that
/// `is_stored`, in a sample or a saved test, may have those in any problem.
bool is_same_answer(const Spec& spec, std::string_view got, std::string_view answer,
                    bool is_stored = false);

/// Whether the input keeps every limit and guarantee, the bound on the answer included.
bool is_legal(const Spec& spec, const Case& test);

}  // namespace pathcount::cases
