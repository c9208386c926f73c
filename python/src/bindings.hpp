// pathcount._core, which the Python package wraps. Arguments arrive here already checked for type.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <concepts>
#include <utility>

#include "pathcount/message.hpp"
#include "pathcount/read.hpp"

/// Python holds positions, steps and spans as pairs of ints.
template <class Two>
  requires std::same_as<Two, pathcount::Position> || std::same_as<Two, pathcount::Step> ||
           std::same_as<Two, pathcount::Span>
struct nanobind::detail::type_caster<Two> {
  using Pair = std::pair<pathcount::Index, pathcount::Index>;
  NB_TYPE_CASTER(Two, make_caster<Pair>::Name)

  bool from_python(handle source, std::uint32_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    Pair pair;
    const bool is_pair = try_cast(source, pair);
    value = {pair.first, pair.second};
    return is_pair;
  }
  static handle from_cpp(const Two& two, rv_policy policy, cleanup_list* cleanup) noexcept {
    const auto [first, second] = two;
    return make_caster<Pair>::from_cpp(Pair(first, second), policy, cleanup);
  }
};

namespace pathcount::python {

namespace nb = nanobind;

/// A file or some bytes to be read, with the options for it. One job takes the input.
struct Reading {
  Input input;
  ReadOptions options;
};

void bind_overrides(nb::module_& module);
void bind_grid(nb::module_& module);
void bind_questions(nb::module_& module);

/// Runs work that touches no Python object, while other Python threads run.
template <class Work>
auto without_gil(const Work& work) {
  const nb::gil_scoped_release released;
  return work();
}

/// Takes over the result of a call of Python's C API, or throws its error.
inline nb::object checked(PyObject* result) {
  if (result == nullptr) {
    throw nb::python_error();
  }
  return nb::steal(result);
}

/// Lets Ctrl-C end a loop that holds the GIL.
inline void check_signals() {
  if (PyErr_CheckSignals() != 0) {
    throw nb::python_error();
  }
}

/// Names each setting by its keyword.
Wording keyword_wording();
/// The message as a str. It may quote input that is not UTF-8.
nb::object worded(const Message& message);

}  // namespace pathcount::python
