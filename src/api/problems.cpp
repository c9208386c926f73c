#include "pathcount/problems.hpp"

#include "problems/spec.hpp"
#include "problems/write.hpp"

namespace pathcount {

const std::vector<Problem>& all_problems() {
  static const std::vector<Problem> known = [] {
    std::vector<Problem> list;
    for (const problems::Spec& spec : problems::all_specs()) {
      list.push_back(spec.about);
    }
    return list;
  }();
  return known;
}

const Problem& find_problem(std::string_view name) { return problems::find_spec(name).about; }

std::string describe_position(const Problem& problem, Position at) {
  return problems::write_pair(problem, problem.row_axis.label, problem.col_axis.label) + " = " +
         problems::write_position(problem, at);
}

std::vector<std::string> describe_limits(const Problem& problem) {
  return problems::describe_limits(problems::find_spec(problem.name));
}

std::string write_problem_input(const Problem& problem, const Grid& grid, const Control& control) {
  return problems::write_grid(problems::find_spec(problem.name), grid, control);
}

}  // namespace pathcount
