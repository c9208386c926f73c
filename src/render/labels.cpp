#include "render/labels.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace pathcount::render {

Axes::Axes(std::string_view problem)
    : problem_(problem.empty() ? nullptr : &find_problem(problem)) {
  if (problem_ != nullptr) {
    rows_ = problem_->row_axis;
    cols_ = problem_->col_axis;
  }
}

std::string Axes::position(Position at) const {
  const bool like_ours =
      problem_ == nullptr || (rows_.origin == 0 && cols_.origin == 0 && !problem_->column_first);
  return like_ours ? to_string(at) : describe_position(*problem_, at);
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
  if (grid.weights() && !conditions.order_only) {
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

bool is_everywhere(const std::vector<End>& ends) { return ends.back() == End(Side::any); }

std::string rounded(Approximation number) {
  // The first five digits, from "d.dddddddddddde+n".
  const std::string full = number.to_string();
  const std::string head = full.front() + full.substr(2, 4);
  int digits = 0;
  std::from_chars(head.data(), head.data() + head.size(), digits);
  digits = (digits + 5) / 10;
  const int carry = digits / 10000;
  digits /= carry > 0 ? 10 : 1;
  return fmt::format("{}.{:03}e{:+}", digits / 1000, digits % 1000,
                     std::stoll(full.substr(full.find('e') + 1)) + carry);
}

}  // namespace pathcount::render
