// A problem's limits, answer and positions in words.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problems/spec.hpp"

namespace pathcount::problems {

/// Those of the problem's function, such as "m, n, puddles".
std::string list_parameters(const Spec& spec);

/// What the input holds, such as "N M, then a table of numbers".
Phrase describe_form(const Spec& spec);

/// As the problem's rows write the value of a cell.
std::string write_value(const Spec& spec, int value);

/// Each limit and guarantee.
std::vector<Phrase> describe_limits(const Spec& spec);
Phrase describe_answer_bound(const mpz_class& max_answer);
Phrase describe_answer(const Spec& spec);

/// "the start", "the goal", or the position of another of Spec::plain.
Phrase describe_plain_cell(const Spec& spec, Position plain);

/// Two numbers in the problem's brackets and order: "[3, 2]" for the row "2" and the column "3".
std::string write_pair(const Problem& problem, std::string_view row, std::string_view col);

/// A position in the problem's brackets, order and origin.
std::string write_position(const Problem& problem, Position at);

}  // namespace pathcount::problems
