#include "render/labels.hpp"

#include <fmt/core.h>

#include <charconv>

namespace pathcount {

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

std::string name_step(Step step) {
  if (step == step_down || step == step_right) {
    return step == step_down ? "down" : "right";
  }
  return "by " + to_string(Position{step.rows, step.cols});
}

std::string modulus_clause(Numbers numbers) {
  return numbers.modulus() == 0 ? "" : fmt::format(", modulo {}", numbers.modulus());
}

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

}  // namespace pathcount
