// The ways to make a grid, and what can be read back from one.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <memory>

#include "bindings.hpp"
#include "formats/binary/array.hpp"
#include "grid/rules.hpp"
#include "pathcount/error.hpp"
#include "pathcount/parse.hpp"
#include "pathcount/paths.hpp"
#include "reading.hpp"

namespace pathcount::python {
namespace {

using Pair = std::pair<Index, Index>;
using Pairs = std::vector<Pair>;

template <class Value>
std::vector<Value> from_pairs(const Pairs& pairs) {
  std::vector<Value> values;
  values.reserve(pairs.size());
  for (const auto& [first, second] : pairs) {
    values.push_back({first, second});
  }
  return values;
}

template <class Value>
Pairs to_pairs(const std::vector<Value>& values) {
  Pairs pairs;
  pairs.reserve(values.size());
  for (const auto& [first, second] : values) {
    pairs.emplace_back(first, second);
  }
  return pairs;
}

std::optional<Position> position_of(const std::optional<Pair>& pair) {
  return pair ? std::optional(Position{pair->first, pair->second}) : std::nullopt;
}

void make_overrides(Overrides* place, std::optional<Pair> start, std::optional<Pair> goal,
                    const std::optional<Pairs>& steps, const Pairs& blocked, const Pairs& straight,
                    const std::vector<std::tuple<Index, Index, Index>>& jumps, const Pairs& via,
                    const std::vector<std::string>& within) {
  Overrides overrides{
      .start = position_of(start), .goal = position_of(goal), .via = from_pairs<Position>(via)};
  if (steps) {
    overrides.steps = from_pairs<Step>(*steps);
  }
  for (const Position at : from_pairs<Position>(blocked)) {
    overrides.cells.emplace_back(at, Cell{Rule::blocked});
  }
  for (const Position at : from_pairs<Position>(straight)) {
    overrides.cells.emplace_back(at, Cell{Rule::straight});
  }
  for (const auto& [row, col, length] : jumps) {
    overrides.cells.emplace_back(Position{row, col}, Cell::jump_of(length));
  }
  for (const std::string& text : within) {
    const std::vector<Inequality> parsed = parse_inequality(text);
    overrides.within.insert(overrides.within.end(), parsed.begin(), parsed.end());
  }
  new (place) Overrides(std::move(overrides));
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
  } else if (nb::hasattr(cell, "ndim") && nb::cast<int>(cell.attr("ndim")) == 0) {
    // A NumPy scalar. That of a long double is its own item.
    const nb::object item = cell.attr("item")();
    item.type().is(cell.type()) ? rows.reject(text_of(nb::repr(cell))) : add_cell(rows, item);
  } else {
    rows.reject(text_of(nb::repr(cell)));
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

Grid read_buffer(nb::handle array, char kind, std::string_view legend, const Control& control) {
  Py_buffer view{};
  if (PyObject_GetBuffer(array.ptr(), &view, PyBUF_STRIDES) != 0) {
    throw nb::python_error();
  }
  const std::unique_ptr<Py_buffer, void (*)(Py_buffer*)> release(&view, PyBuffer_Release);
  if (view.ndim != 2) {
    throw InputError("the array has " + std::to_string(view.ndim) +
                     " dimensions; a grid needs two, rows and columns");
  }
  return without_gil([&] {
    return formats::read_array(
        {static_cast<const std::byte*>(view.buf), view.shape[0], view.shape[1], view.strides[0],
         view.strides[1], kind, static_cast<std::size_t>(view.itemsize)},
        legend, control);
  });
}

void bind_reading(nb::module_& module) {
  nb::class_<Overrides>(module, "Overrides")
      .def("__init__", make_overrides, nb::arg().none(), nb::arg().none(), nb::arg().none(),
           nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg());
  nb::class_<Reading>(module, "Reading")
      .def(
          "__init__",
          [](Reading* place, nb::handle source, std::string name, std::string problem,
             std::string legend, std::string format, std::optional<bool> header,
             std::optional<double> threshold, const Overrides& overrides) {
            const auto content = [&] {
              const auto bytes = nb::cast<nb::bytes>(source);
              return std::string(bytes.c_str(), bytes.size());
            };
            new (place) Reading(PyLong_Check(source.ptr())
                                    ? Input::descriptor(nb::cast<int>(source), std::move(name))
                                    : Input::bytes(content(), std::move(name)),
                                {.problem = std::move(problem),
                                 .legend = std::move(legend),
                                 .format = std::move(format),
                                 .header = header,
                                 .threshold = threshold,
                                 .overrides = overrides});
          },
          nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none(),
          nb::arg())
      .def("notes",
           [](const Reading& reading) {
             nb::list notes;
             for (const Message& note : reading.notes) {
               notes.append(message_for_python(note.text({.setting = keyword_of})));
             }
             return notes;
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
      .def("with_row_spans",
           [](Grid grid, const Pairs& spans) {
             grid.set_row_spans(from_pairs<Span>(spans));
             return grid;
           })
      .def("shape", [](const Grid& grid) { return Pair(grid.rows(), grid.cols()); })
      .def("ends",
           [](const Grid& grid) { return to_pairs(std::vector{grid.start(), grid.goal()}); })
      .def("steps", [](const Grid& grid) { return to_pairs(grid.steps()); })
      .def("via", [](const Grid& grid) { return to_pairs(grid.via()); })
      .def("glyph",
           [](const Grid& grid, Index row, Index col) {
             const Cell cell = grid.cell({row, col});
             const std::optional<char> glyph = grid::glyph_of_cell(cell);
             return glyph ? std::string(1, *glyph) : std::to_string(cell.jump);
           })
      .def("stops",
           [](const Grid& grid, std::string_view path) { return to_pairs(path_stops(grid, path)); })
      .def("write_map", write_map, released)
      .def("write_json", write_json, released);
  bind_reading(module);
}

}  // namespace pathcount::python
