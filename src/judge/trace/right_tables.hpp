// Every table that a right solution might keep for one small grid.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "judge/trace/trace.hpp"

namespace pathcount::judge::tracing {

/// A value from here up stands for "no path", which each solution writes in its own way.
inline constexpr double vast = 1e8;

/// A cell from which another's value comes.
struct Term {
  std::size_t cell = 0;
  /// What a sum gains on the way.
  double gain = 0;
};

struct RightCell {
  /// A sum has none where there is no path.
  std::optional<double> value{};
  double weight = 0;
  /// What the path of this cell alone gives, if there is such a path.
  std::optional<double> base{};
  /// Blocked cells are among them, and have their own. A table of one heading has none.
  std::vector<Term> terms{};
  bool is_blocked = false;
  /// It is outside a triangle.
  bool is_absent = false;
  /// The answer is read here.
  bool is_end = false;
  /// A wrong value here could reach the answer.
  bool is_live = false;
  /// It is on a path that the answer counts.
  bool is_critical = false;

  [[nodiscard]] bool is_origin() const { return base && terms.empty(); }
};

struct RightTable {
  Meaning meaning{};
  Index rows = 0;
  Index cols = 0;
  /// 0 if there is none.
  double modulus = 0;
  /// Row by row.
  std::vector<RightCell> cells{};

  [[nodiscard]] std::optional<std::size_t> cell_at(Position at) const;
  [[nodiscard]] Position position(std::size_t cell) const;
  [[nodiscard]] bool are_equal(double one, double other) const;
  /// Adds counts, or keeps the better sum.
  [[nodiscard]] std::optional<double> combine(std::optional<double> so_far, double more) const;
  /// What the cell would hold if the cells held these values. Those with none are passed over.
  [[nodiscard]] std::optional<double> from_terms(
      std::size_t cell, std::span<const std::optional<double>> values) const;
};

/// The case's grid, which keeps the paths of the first sum that the problem prints.
Grid question_of(const problems::Spec& spec, const problems::Case& input);

/// The same meanings in the same order for every case of a problem. There are none where moves have
/// costs or factors, or paths must remember more than their last moves, such as a via cell.
std::vector<RightTable> right_tables(const problems::Spec& spec, const problems::Case& input);

/// For a problem that asks for one best sum: such a path, beside one whose sum is `answer`.
std::optional<Trace> missed_path(const problems::Spec& spec, const cases::NamedCase& test,
                                 const std::string& answer);

}  // namespace pathcount::judge::tracing
