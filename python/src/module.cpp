// The module, its errors, and the options that every job takes.
#include <algorithm>
#include <array>
#include <chrono>

#include "bindings.hpp"
#include "pathcount/conditions.hpp"
#include "pathcount/control.hpp"
#include "pathcount/error.hpp"
#include "pathcount/number.hpp"
#include "pathcount/parse.hpp"
#include "pathcount/problems.hpp"
#include "pathcount/version.hpp"

namespace pathcount::python {
namespace {

/// The setting as a call would write it.
std::string keyword_of(const Setting& setting) {
  const auto& [name, value] = setting;
  if (name == "list") {
    return "paths()";
  }
  constexpr auto switches =
      std::to_array<std::string_view>({"approx", "by_heading", "exact", "force", "sums"});
  const bool is_flag = std::ranges::any_of(all_conditions(), [&](const Condition& condition) {
    return condition.name == setting.name && condition.member.type == Condition::Type::flag;
  });
  if (value == "yes" || is_flag || std::ranges::find(switches, name) != switches.end()) {
    return name + "=True";
  }
  if (value == "no" || value == "1e9+7") {
    return name + (value == "no" ? "=False" : "=10**9+7");
  }
  const bool is_bare =
      value.find_first_not_of("0123456789.") == std::string::npos || value.starts_with('\'');
  return name + "=" + (is_bare ? value : "'" + value + "'");
}

/// A note of a job: that part of its input was skipped, or that a slower method has to run.
void warn(const Message& note) {
  if (const nb::gil_scoped_acquire held; held) {
    const nb::module_ sources = nb::module_::import_("pathcount._sources");
    sources.attr("warn")(worded(note), note.place.input.empty()
                                           ? nb::borrow(PyExc_RuntimeWarning)
                                           : nb::getattr(sources, "SkippedInputWarning"));
  }
}

void translate_error(const std::exception_ptr& thrown, void* limit_error) {
  const auto raise = [](PyObject* type, const Error& error) {
    PyErr_SetObject(type, worded(error.message()).ptr());
  };
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    raise(PyExc_ValueError, error);
  } catch (const LimitError& error) {
    raise(static_cast<PyObject*>(limit_error), error);
  } catch (const OutputError& error) {
    raise(PyExc_OSError, error);
  }
}

/// `progress` is borrowed, so that the library may copy the control without the GIL. The caller
/// keeps it alive.
std::function<void(std::optional<double>)> watch(nb::handle progress) {
  // Taking the GIL may wait 5 ms for another thread, which a short job should not pay.
  const auto quiet_until = std::chrono::steady_clock::now() + std::chrono::milliseconds(50);
  return [progress, quiet_until](std::optional<double> share_done) {
    if (progress.is_none() && std::chrono::steady_clock::now() < quiet_until) {
      return;
    }
    const nb::gil_scoped_acquire held;
    if (!held) {
      throw Cancelled();  // The interpreter is shutting down.
    }
    check_signals();
    if (!progress.is_none()) {
      progress(share_done);
    }
  };
}

void bind_options(nb::module_& module) {
  nb::class_<Control>(module, "Control")
      .def("__init__",
           [](Control* control, int threads, std::optional<std::uint64_t> max_memory,
              std::optional<double> max_seconds, bool force, std::optional<nb::handle> progress) {
             new (control) Control{.threads = threads,
                                   .max_memory = max_memory,
                                   .max_seconds = max_seconds.value_or(Control{}.max_seconds),
                                   .force = force,
                                   .progress = watch(progress.value_or(Py_None)),
                                   .notice = warn};
           });
  nb::class_<Numbers>(module, "Numbers")
      .def_static("exact", &Numbers::exact)
      .def_static("modulo", &Numbers::modulo)
      .def_static("approximate", &Numbers::approximate);
  nb::class_<Problem>(module, "Problem")
      .def_static("find", &find_problem, nb::rv_policy::reference)
      .def_static("define", &define_problem, nb::rv_policy::reference)
      .def_ro("name", &Problem::name)
      .def_ro("definition", &Problem::definition)
      .def_ro("numbers", &Problem::numbers, nb::rv_policy::copy);
  module.def("parse_number", &parse_number);
  module.def("parse_bytes", &parse_bytes);
  module.def("problems", [] {
    nb::dict summaries;
    for (const Problem& problem : all_problems()) {
      summaries[problem.name.c_str()] = problem.summary;
    }
    return summaries;
  });
}

}  // namespace

Wording keyword_wording() { return {.setting = keyword_of}; }

nb::object worded(const Message& message) {
  const std::string text = message.text(keyword_wording());
  return checked(
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "backslashreplace"));
}

}  // namespace pathcount::python

NB_MODULE(_core, module) {
  using namespace pathcount::python;
  module.attr("version") = pathcount::version;
  const nb::object limit_error = checked(PyErr_NewExceptionWithDoc(
      "pathcount.LimitError",
      "The question has an answer, but it costs more than the limits allow.", PyExc_RuntimeError,
      nullptr));
  module.attr("LimitError") = limit_error;
  nb::register_exception_translator(translate_error, limit_error.inc_ref().ptr());
  // Objects that are still referenced at exit, as in a notebook, are not leaks worth a warning.
  nb::set_leak_warnings(false);
  bind_options(module);
  bind_overrides(module);
  bind_grid(module);
  bind_questions(module);
}
