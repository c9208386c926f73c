// Problems from online judges that are questions about paths. To read one's input, name it in
// ReadOptions::problem.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pathcount/control.hpp"
#include "pathcount/grid.hpp"
#include "pathcount/number.hpp"
#include "pathcount/read.hpp"

namespace pathcount {

/// What a problem calls the rows or the columns, and the number that it gives to the first.
struct ProblemAxis {
  std::string label{};
  Index origin = 0;
};

struct ProblemSample {
  /// In the problem's own form, with a final newline.
  std::string input{};
  std::string answer{};
};

struct Problem {
  std::string name{};
  std::vector<std::string> aliases{};
  /// One line.
  std::string summary{};
  /// The form of the input, in a sentence or two.
  std::string input{};
  /// The problem's modulus, or exact.
  Numbers numbers{};
  std::vector<ProblemSample> samples{};
  ProblemAxis row_axis{};
  ProblemAxis col_axis{};
  /// Whether the problem writes a position's column before its row.
  bool column_first = false;
};

const std::vector<Problem>& all_problems();

/// By name or alias. Throws InputError, with the nearest name.
const Problem& find_problem(std::string_view name);

/// A position as the problem writes it, such as "[x, y] = [3, 2]" for (1, 2) in `school`.
std::string describe_position(const Problem& problem, Position at);

/// Each limit and guarantee of the problem, as a short phrase.
std::vector<std::string> describe_limits(const Problem& problem);

/// The grid as the problem's own input, with a final newline. The problem's limits do not apply.
/// Throws InputError if the input has no way to say what the grid holds, or LimitError.
std::string write_problem_input(const Problem& problem, const Grid& grid,
                                const Control& control = {});

/// A setter's changes to a problem.
struct ProblemVariant {
  /// Answers are taken modulo this, so a bound on the exact answer no longer applies.
  std::optional<std::uint64_t> modulus{};
  /// Replaces the upper limit on the sizes that the input states.
  std::optional<Index> max_side{};
};

struct ValidateOptions {
  ProblemVariant variant{};
  /// Accept any spacing, line ends and encoding.
  bool lenient = false;
  Control control{};
};

/// One way in which an input breaks its problem's form, limits or guarantees.
struct Breach {
  /// Counted from 1; 0 where the breach has no such place.
  Index line = 0;
  Index column = 0;
  std::string message{};
};

/// Empty if the input is a legal test. An input that cannot be parsed is a breach, not an error.
/// After a thousand breaches, one more says how many are left out.
std::vector<Breach> validate(const Problem& problem, Input input,
                             const ValidateOptions& options = {});

}  // namespace pathcount
