#include "render/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/problem_format.hpp"
#include "text/numbers.hpp"

namespace pathcount::render {

Axes::Axes(ProblemName problem) : problem_(std::move(problem)) {
  if (!problem_.empty()) {
    rows_ = problem_->problem().row_axis;
    cols_ = problem_->problem().col_axis;
  }
}

std::string Axes::position(Position at) const {
  const bool like_ours = problem_.empty() || (rows_.origin == 0 && cols_.origin == 0 &&
                                              !problem_->problem().column_first);
  return like_ours ? to_string(at) : problem_->describe(at);
}

Phrase name_step(Step step) {
  const std::vector<Step> named = four_steps();
  const auto found = std::find(named.begin(), named.end(), step);
  if (found == named.end()) {
    return {"by {}", to_string(Position{step.rows, step.cols})};
  }
  return std::array{"down", "right", "left", "up"}.at(
      static_cast<std::size_t>(found - named.begin()));
}

Phrase name_paths(const Grid& grid) {
  const Conditions& conditions = grid.conditions();
  if (!conditions.keep) {
    return "paths";
  }
  if ((grid.weights() && !conditions.order_only) || !conditions.cost.empty() ||
      conditions.turn_cost) {
    return conditions.keep == Keep::min ? "paths of least sum" : "paths of greatest sum";
  }
  return conditions.keep == Keep::min ? "shortest paths" : "longest paths";
}

Phrase name_table(const Grid& grid, Counts counts, bool sums, const Phrase& cells) {
  const std::optional<Keep> keep = grid.conditions().keep;
  Phrase subject = keep ? Phrase("Number of {}", name_paths(grid)) : Phrase("Paths");
  if (sums) {
    subject = keep == Keep::min ? "Least sum" : "Greatest sum";
  }
  constexpr std::array patterns{"{} to {}", "{} from {}", "{} through {}"};
  return {patterns.at(static_cast<std::size_t>(counts)), subject, cells};
}

Phrase with_modulus(const Phrase& title, Numbers numbers) {
  return numbers.modulus() == 0 ? title : Phrase("{}, modulo {}", title, numbers.modulus());
}

Phrase name_whole_table(const Grid& grid, Counts counts, Numbers numbers, bool sums,
                        bool by_heading) {
  Phrase whole = with_modulus(name_table(grid, counts, sums, "each cell"), numbers);
  if (!by_heading) {
    return whole;
  }
  Phrase steps;
  for (const Step step : grid.steps()) {
    steps = steps.empty() ? name_step(step) : Phrase("{}/{}", steps, name_step(step));
  }
  return {counts == Counts::from ? "{}, leaving {}" : "{}, arriving {}", whole, steps};
}

std::string entry_text(const Table& table, Position at,
                       const std::function<std::string(const Number&)>& digits) {
  if (table.sums && !table.sum(at)) {
    return "";
  }
  // An end's own path has no heading, so an end that has no other path is not split.
  bool has_part =
      !(table.counts == Counts::from ? table.grid.is_goal(at) : table.grid.is_start(at));
  for (std::size_t heading = 0; heading < table.headings && !has_part; ++heading) {
    has_part = table.sums ? table.sum(at, heading).has_value() : !table.at(at, heading).is_zero();
  }
  if (!has_part || table.headings == 0) {
    return table.sums ? table.sum(at)->to_string() : digits(table.at(at));
  }
  std::string text;
  for (std::size_t heading = 0; heading < table.headings; ++heading) {
    text += heading > 0 ? "/" : "";
    if (!table.sums) {
      text += digits(table.at(at, heading));
    } else if (const auto& sum = table.sum(at, heading)) {
      text += sum->to_string();
    }
  }
  return text;
}

bool is_everywhere(const std::vector<End>& ends) { return ends.back() == End(Side::any); }

std::string rounded(Approximation number) {
  const std::string full = number.to_string();
  const std::size_t mark = full.find('e');
  std::string_view digits(full.data(), mark);
  // The digits alone fit a double. This ends in e+00, or in e+01 if rounding has carried.
  const std::string lead = fmt::format("{:.3e}", text::take_real(digits).value());
  return fmt::format("{}e{:+}", lead.substr(0, lead.find('e')),
                     std::stoll(full.substr(mark + 1)) + (lead.back() - '0'));
}

std::string brief(const Number& number) {
  if (number.is_integer() || number.is_fraction()) {
    return number.to_string();
  }
  const double value = number.approximation().to_double();
  const bool is_whole = number.is_zero() || std::abs(value - std::round(value)) < value * 1e-9;
  return value < 1e8 && is_whole ? fmt::format("{:.0f}", value) : rounded(number.approximation());
}

}  // namespace pathcount::render
