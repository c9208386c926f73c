#include "problems/spec.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pathcount/error.hpp"
#include "problems/readers.hpp"

namespace pathcount::problems {
namespace {

/// A part of a name, such as its number, is as near as one slip of the finger.
std::size_t distance_to_name(std::string_view typed, std::string_view name) {
  const std::size_t distance = formats::edit_distance(typed.substr(0, 64), name);
  return typed.size() >= 4 && name.find(typed) != std::string_view::npos ? 1 : distance;
}

std::string describe_range(std::string_view names, Index low, Index high) {
  return fmt::format("{} <= {} <= {}", low, names, high);
}

}  // namespace

std::vector<Index> Spec::stated_sizes(Index rows, Index cols) const {
  switch (sizes) {
    case Sizes::side:
      return {stated_rows(rows)};
    case Sizes::rows_cols:
      return {stated_rows(rows), stated_side(cols)};
    case Sizes::cols_rows:
      return {stated_side(cols), stated_rows(rows)};
    case Sizes::none:
      break;
  }
  return {};
}

const std::string& Spec::rows_name() const { return header[sizes == Sizes::cols_rows ? 1 : 0]; }

const std::string& Spec::cols_name() const {
  return header[sizes == Sizes::cols_rows || sizes == Sizes::side ? 0 : 1];
}

const Spec& find_spec(std::string_view name) {
  const std::string typed = formats::lower_case(name);
  std::string nearest;
  std::size_t least = 4;
  std::string listed;
  for (const Spec& spec : all_specs()) {
    std::vector<std::string> names = spec.about.aliases;
    names.insert(names.begin(), spec.about.name);
    for (const std::string& known : names) {
      if (known == typed) {
        return spec;
      }
      if (const std::size_t distance = distance_to_name(typed, known); distance < least) {
        least = distance;
        nearest = known;
      }
    }
    listed += (listed.empty() ? "" : ", ") + spec.about.name;
  }
  throw InputError(fmt::format(
      "there is no problem {}; {} {}", formats::quote(name),
      nearest.empty() ? "choose from" : fmt::format("did you mean '{}'? The problems are", nearest),
      listed));
}

std::string describe_answer_bound(const mpz_class& max_answer) {
  const std::string digits = max_answer.get_str();
  return digits.find_first_not_of('9') == std::string::npos
             ? fmt::format("the answer has at most {} digits", digits.size())
             : "the answer is at most " + digits;
}

std::vector<std::string> describe_limits(const Spec& spec) {
  const std::string sides =
      spec.sizes == Sizes::side ? spec.header[0] : spec.header[0] + ", " + spec.header[1];
  std::vector<std::string> limits{
      describe_range(sides, spec.stated_side(spec.min_side), spec.stated_side(spec.max_side))};
  if (!spec.single_cell) {
    limits.emplace_back("the grid is not 1 x 1");
  }
  if (spec.has_list()) {
    limits.push_back(fmt::format("{} to {} {}{}s", spec.min_items, spec.max_items,
                                 spec.distinct_items ? "distinct " : "", spec.item));
  } else if (spec.layout == Layout::number_rows) {
    limits.push_back(fmt::format("cells hold 0 to {}", spec.cells.size() - 1));
  } else if (spec.layout == Layout::sequence_bounds) {
    limits.push_back("0 <= A[i] < B[i] <= " + spec.cols_name());
  }
  if (spec.plain_start) {
    limits.emplace_back("the start is open");
  }
  if (spec.plain_goal) {
    limits.emplace_back(spec.has_jumps() ? "the goal holds 0" : "the goal is open");
  }
  if (spec.max_answer) {
    limits.push_back(describe_answer_bound(*spec.max_answer));
  }
  return limits;
}

Spec vary(Spec spec, const ProblemVariant& variant) {
  if (variant.modulus) {
    spec.about.numbers = Numbers::modulo(*variant.modulus);
    spec.max_answer.reset();
  }
  if (variant.max_side) {
    const Index least = std::max<Index>(spec.stated_side(spec.min_side), spec.single_cell ? 1 : 2);
    const Index most = spec.stated_rows(max_side);
    if (*variant.max_side < least || *variant.max_side > most) {
      throw InputError(fmt::format("the longest side of {} cannot be {}; give one from {} to {}",
                                   spec.about.name, *variant.max_side, least, most));
    }
    spec.max_side = *variant.max_side - spec.stated_side(0);
  }
  return spec;
}

}  // namespace pathcount::problems
