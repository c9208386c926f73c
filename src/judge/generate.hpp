// The tests of every problem, made from its data. Each is legal, and depends only on the problem
// and the seed, on any machine. Pass a Spec from problems::vary() for a setter's variant.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <string>
#include <vector>

#include "pathcount/control.hpp"
#include "problems/case.hpp"
#include "problems/spec.hpp"

namespace pathcount::judge {

struct NamedCase {
  /// Distinct and fit for a file's name, such as "sample-1" or "sealed-goal-100x100".
  std::string name;
  problems::Case input;
  /// In decimal.
  std::string answer;
};

/// Throws InputError if the problem has no generator, and LimitError if its largest case is over
/// the limits of `control`.
void require_generator(const problems::Spec& spec, const Control& control = {});

/// The samples, and then the rest with the fewest cells first.
std::vector<NamedCase> generate_tests(const problems::Spec& spec, std::uint64_t seed,
                                      const Control& control = {});

struct Wanted {
  /// Moved into the problem's limits; a square problem takes the larger. A side also shrinks where
  /// nothing else can keep the answer within its bound.
  Index rows = 1;
  Index cols = 1;
  /// The share of the cells that get a rule, as far as the length of a list allows. On a board of
  /// jumps, 0 gives all ones and more gives longer jumps and more dead ends.
  double density = 0.2;
  /// Keep one random path usable, where the limits allow it.
  bool with_path = true;
};

/// A further legal case.
problems::Case random_case(const problems::Spec& spec, const Wanted& wanted, std::uint64_t seed);

/// What a right solution gives: the count, under the problem's modulus if it has one.
mpz_class answer_of(const problems::Spec& spec, const problems::Case& test,
                    const Control& control = {});

/// Whether the case keeps every limit and guarantee, the bound on the answer included.
bool is_legal(const problems::Spec& spec, const problems::Case& test);

}  // namespace pathcount::judge
