// What the keywords lay over a grid. Each method stands for the keyword of its name.
#include "bindings.hpp"
#include "pathcount/conditions.hpp"
#include "pathcount/error.hpp"
#include "pathcount/parse.hpp"

namespace pathcount::python {
namespace {

/// Each is a pair, or the name of a side.
std::vector<End> ends_of(const nb::list& given) {
  std::vector<End> ends;
  for (const nb::handle end : given) {
    ends.push_back(nb::isinstance<nb::str>(end) ? parse_end(nb::cast<std::string_view>(end))
                                                : nb::cast<Position>(end));
  }
  return ends;
}

template <Rule Given>
void give_rule(Overrides& overrides, const std::vector<Position>& cells) {
  for (const Position at : cells) {
    overrides.cells.emplace_back(at, Cell{Given});
  }
}

/// A mask comes as a grid in which its cells are blocked.
template <Rule Given>
void give_mask(Overrides& overrides, const Grid& cells) {
  overrides.masks.emplace_back(Mask(cells), Given);
}

void give_weights(Overrides& overrides, const Grid& table) {
  if (!table.weights() || table.has_region()) {
    throw InputError("weight-missing", {"{} needs a number for every cell", Setting{"weights"}});
  }
  overrides.take_weights(table);
}

void give_condition(Overrides& overrides, std::string_view name, const Condition::Words& words) {
  try {
    find_condition(name).lay(overrides, words);
  } catch (const InputError& error) {
    Message message = error.message();
    message.cause = {"{}: {}", name, message.cause};
    throw InputError(std::move(message));
  }
}

/// The help of each condition, and whether it is a flag, by its name.
nb::dict list_conditions() {
  nb::dict rows;
  for (const Condition& condition : all_conditions()) {
    rows[nb::cast(condition.name)] =
        nb::make_tuple(condition.help, condition.member.type == Condition::Type::flag);
  }
  return rows;
}

}  // namespace

void bind_overrides(nb::module_& module) {
  nb::class_<Overrides>(module, "Overrides")
      .def(nb::init())
      .def("starts", [](Overrides& to, const nb::list& ends) { to.starts = ends_of(ends); })
      .def("goals", [](Overrides& to, const nb::list& ends) { to.goals = ends_of(ends); })
      .def("steps", [](Overrides& to, const std::vector<Step>& steps) { to.steps = steps; })
      .def("blocked", give_rule<Rule::blocked>)
      .def("straight", give_rule<Rule::straight>)
      .def("blocked_mask", give_mask<Rule::blocked>)
      .def("straight_mask", give_mask<Rule::straight>)
      .def("via_mask", [](Overrides& to, const Grid& cells) { to.via_mask = Mask(cells); })
      .def("starts_mask", [](Overrides& to, const Grid& cells) { to.start_mask = Mask(cells); })
      .def("goals_mask", [](Overrides& to, const Grid& cells) { to.goal_mask = Mask(cells); })
      .def("jump",
           [](Overrides& to, Index row, Index col, Index length) {
             to.cells.emplace_back(Position{row, col}, Cell::jump_of(length));
           })
      .def("via", [](Overrides& to, const std::vector<Position>& cells) { to.via = cells; })
      .def("within",
           [](Overrides& to, std::string_view text) {
             const std::vector<Inequality> parsed = parse_inequality(text);
             to.within.insert(to.within.end(), parsed.begin(), parsed.end());
           })
      .def("weights", give_weights)
      .def("condition", give_condition);
  module.def("conditions", list_conditions);
  module.def("parse_steps", parse_steps);
}

}  // namespace pathcount::python
