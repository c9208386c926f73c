// What the keywords lay over a grid. Each method stands for the keyword of its name.
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "bindings.hpp"
#include "pairs.hpp"
#include "pathcount/error.hpp"
#include "pathcount/parse.hpp"

namespace pathcount::python {
namespace {

/// Each is a pair, or the name of a side.
std::vector<End> ends_of(const nb::list& given) {
  std::vector<End> ends;
  for (const nb::handle end : given) {
    ends.push_back(nb::isinstance<nb::str>(end) ? parse_end(nb::cast<std::string_view>(end))
                                                : from_pair<Position>(nb::cast<Pair>(end)));
  }
  return ends;
}

template <Rule Given>
void give_rule(Overrides& overrides, const Pairs& cells) {
  for (const Position at : from_pairs<Position>(cells)) {
    overrides.cells.emplace_back(at, Cell{Given});
  }
}

void give_weights(Overrides& overrides, const Grid& table) {
  if (!table.weights() || table.may_use(Rule::blocked) || table.has_region()) {
    throw InputError(
        "weight-missing", {"{} needs a whole number for every cell", Setting{"weights"}},
        {"to block cells too, give the table as the grid, with {}", Setting{"legend", "weights"}});
  }
  overrides.weights = table.weights();
}

void bind_conditions(nb::class_<Overrides>& type) {
  type.def("keep",
           [](Overrides& to, bool most) { to.conditions.keep = most ? Keep::max : Keep::min; })
      .def("order",
           [](Overrides& to, bool rising) {
             to.conditions.order = rising ? Order::rising : Order::falling;
           })
      .def("clear_corners", [](Overrides& to) { to.conditions.clear_corners = true; })
      .def("avoid",
           [](Overrides& to, const std::string& word) { to.conditions.avoid.push_back(word); })
      .def("turns",
           [](Overrides& to, Pair range) { to.conditions.turns = from_pair<Turns>(range); })
      .def("divisible_by",
           [](Overrides& to, Index divisor) { to.conditions.divisible_by = divisor; })
      .def("heading",
           [](Overrides& to, Pair step) { to.conditions.heading = from_pair<Step>(step); });
}

}  // namespace

void bind_overrides(nb::module_& module) {
  nb::class_<Overrides> type(module, "Overrides");
  type.def(nb::init())
      .def("starts", [](Overrides& to, const nb::list& ends) { to.starts = ends_of(ends); })
      .def("goals", [](Overrides& to, const nb::list& ends) { to.goals = ends_of(ends); })
      .def("steps", [](Overrides& to, const Pairs& steps) { to.steps = from_pairs<Step>(steps); })
      .def("blocked", give_rule<Rule::blocked>)
      .def("straight", give_rule<Rule::straight>)
      .def("jump",
           [](Overrides& to, Index row, Index col, Index length) {
             to.cells.emplace_back(Position{row, col}, Cell::jump_of(length));
           })
      .def("via", [](Overrides& to, const Pairs& cells) { to.via = from_pairs<Position>(cells); })
      .def("within",
           [](Overrides& to, std::string_view text) {
             const std::vector<Inequality> parsed = parse_inequality(text);
             to.within.insert(to.within.end(), parsed.begin(), parsed.end());
           })
      .def("weights", give_weights);
  bind_conditions(type);
  module.def("parse_steps", [](std::string_view text) { return to_pairs(parse_steps(text)); });
  module.def("parse_turns", [](std::string_view text) {
    const Turns turns = parse_turns(text);
    return Pair(turns.least, turns.most);
  });
}

}  // namespace pathcount::python
