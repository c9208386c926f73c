// The ways to make a grid, and what can be read back from one.
#include <memory>

#include "bindings.hpp"
#include "formats/binary/array.hpp"
#include "pathcount/error.hpp"
#include "pathcount/paths.hpp"
#include "pathcount/problems.hpp"

namespace pathcount::python {
namespace {

nb::list ends_to_python(const std::vector<End>& ends) {
  nb::list list;
  for (const End& end : ends) {
    const auto* at = std::get_if<Position>(&end);
    list.append(at != nullptr ? nb::cast(*at) : nb::cast(to_string(std::get<Side>(end))));
  }
  return list;
}

std::string_view text_of(nb::handle text) {
  Py_ssize_t size = 0;
  const char* bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (bytes == nullptr) {
    throw nb::python_error();
  }
  return {bytes, static_cast<std::size_t>(size)};
}

void add_cell(formats::CellRows& rows, nb::handle cell) {
  if (PyLong_Check(cell.ptr())) {
    int overflow = 0;
    const Index number = PyLong_AsLongLongAndOverflow(cell.ptr(), &overflow);
    overflow == 0 ? rows.add_number(number) : rows.reject("an integer beyond 64 bits");
  } else if (PyUnicode_Check(cell.ptr())) {
    rows.add_symbol(text_of(cell));
  } else if (PyFloat_Check(cell.ptr())) {
    rows.add_number(PyFloat_AS_DOUBLE(cell.ptr()));
  } else if (nb::hasattr(cell, "mask") && nb::repr(cell).equal(nb::str("masked"))) {
    rows.add_blocked();
  } else if (nb::hasattr(cell, "ndim") && nb::cast<int>(cell.attr("ndim")) == 0) {
    // A NumPy scalar. That of a long double is its own item.
    const nb::object item = cell.attr("item")();
    item.type().is(cell.type()) ? rows.reject(text_of(nb::repr(cell))) : add_cell(rows, item);
  } else if (!rows.legend().has_weights()) {
    rows.reject(text_of(nb::repr(cell)));
  } else {
    // A Decimal, or what stands for no value, such as None.
    rows.add_symbol(text_of(nb::hasattr(cell, "as_tuple") ? nb::str(cell) : nb::repr(cell)));
  }
}

/// Each row is a string or a sequence of cells.
Grid read_rows(const nb::list& given, std::string_view legend, const Control& control) {
  const auto cols = static_cast<Index>(nb::len(nb::object(given[0])));
  formats::CellRows rows(formats::Legend::parse(legend), "", control);
  rows.require_room(static_cast<Index>(given.size()), cols);
  for (const nb::handle row : given) {
    check_signals();
    if (PyUnicode_Check(row.ptr()) && PyUnicode_IS_ASCII(row.ptr()) != 0 &&
        rows.add_symbols(text_of(row))) {
      rows.end_row();
      continue;
    }
    for (const nb::handle cell : row) {
      add_cell(rows, cell);
    }
    rows.end_row();
  }
  return std::move(rows).finish();
}

/// `mask` is empty, or has a byte for each item.
Grid read_buffer(nb::handle array, const nb::bytes& mask, char kind, std::string_view legend,
                 const Control& control) {
  Py_buffer view{};
  if (PyObject_GetBuffer(array.ptr(), &view, PyBUF_STRIDES) != 0) {
    throw nb::python_error();
  }
  const std::unique_ptr<Py_buffer, void (*)(Py_buffer*)> release(&view, PyBuffer_Release);
  if (view.ndim != 2) {
    throw InputError("array-dimensions", {"the array has {} dimensions", view.ndim},
                     "a grid needs two, rows and columns");
  }
  const auto* flags = mask.size() > 0 ? static_cast<const bool*>(mask.data()) : nullptr;
  return without_gil([&] {
    return formats::read_array(
        {static_cast<const std::byte*>(view.buf), view.shape[0], view.shape[1], view.strides[0],
         view.strides[1], kind, static_cast<std::size_t>(view.itemsize), false, flags},
        legend, control);
  });
}

void bind_reading(nb::module_& module) {
  nb::class_<Reading>(module, "Reading")
      .def("__init__",
           [](Reading* place, nb::handle source, std::string name, const std::string& problem,
              const Overrides& overrides, std::optional<Index> case_number) {
             const auto content = [&] {
               const auto bytes = nb::cast<nb::bytes>(source);
               return std::string(bytes.c_str(), bytes.size());
             };
             new (place)
                 Reading{PyLong_Check(source.ptr())
                             ? Input::descriptor(nb::cast<int>(source), std::move(name))
                             : Input::bytes(content(), std::move(name)),
                         {.problem = problem, .overrides = overrides, .case_number = case_number}};
           })
      .def("set", [](Reading& reading, const std::string& name,
                     const std::string& value) { set_option(reading.options, {name, value}); })
      .def("solve",
           [](Reading& reading, const Problem& problem, const Control& control) {
             return without_gil([&] {
               return solve(problem, std::move(reading.input),
                            {.read = reading.options, .control = control});
             });
           })
      .def("grid", [](Reading& reading, const Control& control) {
        return without_gil(
            [&] { return read_grid(std::move(reading.input), reading.options, control); });
      });
  module.def("read_rows", read_rows);
  module.def("read_buffer", read_buffer);
}

}  // namespace

void bind_grid(nb::module_& module) {
  const auto released = nb::call_guard<nb::gil_scoped_release>();
  nb::class_<Grid>(module, "Grid")
      .def(nb::init<Index, Index>())
      .def("changed",
           [](Grid grid, const Overrides& overrides) {
             grid.apply(overrides);
             return grid;
           })
      .def("with_rules_of",
           [](Grid grid, std::string_view problem) {
             apply_problem(find_problem(problem), grid);
             return grid;
           })
      .def("with_row_spans",
           [](Grid grid, std::vector<Span> spans) {
             grid.set_row_spans(std::move(spans));
             return grid;
           })
      .def("shape", [](const Grid& grid) { return std::pair(grid.rows(), grid.cols()); })
      .def("start", &Grid::start)
      .def("goal", &Grid::goal)
      .def("starts", [](const Grid& grid) { return ends_to_python(grid.starts()); })
      .def("goals", [](const Grid& grid) { return ends_to_python(grid.goals()); })
      .def("keep",
           [](const Grid& grid) {
             const std::optional<Keep> keep = grid.conditions().keep;
             return keep ? std::optional(to_string(*keep)) : std::nullopt;
           })
      .def("steps", &Grid::steps)
      .def("via", &Grid::via)
      .def("glyph",
           [](const Grid& grid, Position at) {
             const Cell cell = grid.cell(at);
             const std::optional<char> glyph = glyph_of(cell);
             return glyph ? std::string(1, *glyph) : std::to_string(cell.jump);
           })
      .def("stops", path_stops)
      .def("write_map", write_map, released)
      .def("write_json", write_json, released);
  bind_reading(module);
}

}  // namespace pathcount::python
