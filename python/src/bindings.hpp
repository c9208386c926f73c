// pathcount._core, which the Python package wraps. Arguments arrive here already checked for type.
#pragma once

#include <nanobind/nanobind.h>

#include "pathcount/message.hpp"

namespace pathcount::python {

namespace nb = nanobind;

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
