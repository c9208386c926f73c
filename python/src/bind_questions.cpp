// Counts, tables, paths and pictures. Each releases the GIL while the library works.
#include <array>

#include "bindings.hpp"
#include "pathcount/best.hpp"
#include "pathcount/count.hpp"
#include "pathcount/draw.hpp"
#include "pathcount/error.hpp"
#include "pathcount/ks.hpp"
#include "pathcount/paths.hpp"
#include "pathcount/problems.hpp"
#include "pathcount/table.hpp"
#include "platform/whole_file.hpp"

namespace pathcount::python {
namespace {

/// Through bytes, in linear time.
nb::object to_python(const mpz_class& integer) {
  if (integer < 0) {
    return -to_python(mpz_class(-integer));
  }
  if (integer.fits_ulong_p()) {
    return checked(PyLong_FromUnsignedLong(integer.get_ui()));
  }
  const std::span limbs(mpz_limbs_read(integer.get_mpz_t()), mpz_size(integer.get_mpz_t()));
  std::string bytes(limbs.size_bytes(), '\0');
  mpz_export(bytes.data(), nullptr, -1, sizeof(mp_limb_t), -1, 0, integer.get_mpz_t());
  return nb::handle(reinterpret_cast<PyObject*>(&PyLong_Type))
      .attr("from_bytes")(nb::bytes(bytes.data(), bytes.size()), "little");
}

nb::object to_decimal(const std::string& digits) {
  return nb::module_::import_("decimal").attr("Decimal")(digits);
}

/// An int, a Fraction, or a Decimal, whose exponent has no limit that a count could reach.
nb::object to_python(const Number& number) {
  if (number.is_fraction()) {
    const mpq_class fraction = number.fraction();
    return nb::module_::import_("fractions")
        .attr("Fraction")(to_python(fraction.get_num()), to_python(fraction.get_den()));
  }
  return number.is_integer() ? to_python(number.integer()) : to_decimal(number.to_string());
}

nb::object to_python(const mpq_class& count) { return to_python(Number::of_fraction(count)); }

/// An int, a Decimal if it is exact, or a float.
nb::object to_python(const Amount& sum) {
  if (!sum.is_exact()) {
    return nb::float_(sum.to_double());
  }
  return sum.is_integer() ? to_python(sum.integer()) : to_decimal(sum.to_string());
}

nb::object to_python(const std::optional<Amount>& sum) {
  return sum ? to_python(*sum) : nb::none();
}

mpz_class from_little_endian(const nb::bytes& bytes) {
  mpz_class integer;
  mpz_import(integer.get_mpz_t(), bytes.size(), -1, 1, 0, 0, bytes.data());
  return integer;
}

template <class Value>
nb::list list_of(const std::vector<Value>& values) {
  nb::list integers;
  for (const Value& value : values) {
    check_signals();
    integers.append(to_python(value));
  }
  return integers;
}

nb::object values_to_python(const std::vector<mpz_class>& values) { return list_of(values); }

nb::object values_to_python(const std::vector<mpq_class>& values) { return list_of(values); }

/// Residues and approximations go as their bytes, for NumPy to view.
template <class Value>
nb::object values_to_python(const std::vector<Value>& values) {
  static_assert(sizeof(Approximation) == 16 && offsetof(Approximation, exponent) == 8);
  return checked(
      PyByteArray_FromStringAndSize(reinterpret_cast<const char*>(values.data()),
                                    static_cast<Py_ssize_t>(values.size() * sizeof(Value))));
}

void bind_counts(nb::module_& module) {
  nb::class_<CountOptions>(module, "Counting")
      .def("__init__",
           [](CountOptions* place, Numbers numbers, std::optional<std::string_view> method,
              const Control& control) {
             new (place) CountOptions{
                 .numbers = numbers,
                 .method = method ? std::optional(parse_method(*method)) : std::nullopt,
                 .control = control};
           })
      .def("count",
           [](const CountOptions& options, const Grid& grid) {
             return to_python(without_gil([&] { return count(grid, options).value; }));
           })
      .def("count_reading",
           [](const CountOptions& options, Reading& reading) {
             return to_python(without_gil(
                 [&] { return count(std::move(reading.input), reading.options, options).value; }));
           })
      .def("count_by",
           [](const CountOptions& options, const Grid& grid, std::string_view by) {
             nb::dict counts;
             for (const auto& [value, paths] :
                  without_gil([&] { return count_by(grid, parse_by(by), options); })) {
               counts[to_python(value)] = to_python(paths);
             }
             return counts;
           })
      .def("why_zero",
           [](CountOptions options, Grid grid) {
             // Factors can make a count 0 although there are paths.
             grid.apply({.lifted = {"factor"}});
             options.explain_zero = true;
             const Count found = without_gil([&] { return count(grid, options); });
             return found.value.is_zero() ? worded(found.no_path.value_or(Message{})) : nb::none();
           })
      .def("share",
           [](const CountOptions& options, const Grid& grid, bool lost) {
             const Share which = lost ? Share::lost : Share::kept;
             return to_python(without_gil([&] { return share(grid, which, options).value; }));
           })
      .def("plan", [](const CountOptions& options, const Grid& grid) {
        const Plan chosen = without_gil([&] { return plan(grid, options); });
        return nb::make_tuple(to_string(chosen.method), chosen.seconds, chosen.bytes,
                              !chosen.refused);
      });
}

nb::object make_table(const Grid& grid, std::string_view counts, Numbers numbers, Position first,
                      Position last, bool by_heading, bool sums, bool diagonal,
                      const Control& control) {
  const TableOptions options{.counts = parse_counts(counts),
                             .numbers = numbers,
                             .window = Window{first, last},
                             .by_heading = by_heading,
                             .control = control,
                             .sums = sums,
                             .diagonal = diagonal};
  const Table made = without_gil([&] { return table(grid, options); });
  if (sums) {
    return list_of(by_heading ? made.best_parts : made.best_sums);
  }
  return std::visit([](const auto& values) { return values_to_python(values); },
                    by_heading ? made.parts : made.totals);
}

nb::tuple make_explanation(const Grid& grid, Position cell, std::string_view counts,
                           Numbers numbers, bool sums, const std::optional<Problem>& problem,
                           const Control& control) {
  const TableOptions options{
      .counts = parse_counts(counts), .numbers = numbers, .control = control, .sums = sums};
  const Explanation made = without_gil([&] { return explain(grid, cell, options); });
  nb::list terms;
  for (const Term& term : made.terms) {
    terms.append(nb::make_tuple(term.cell, grid.steps()[term.heading],
                                sums ? to_python(term.sum) : to_python(term.paths)));
  }
  return nb::make_tuple(sums ? to_python(made.sum) : to_python(made.total), terms,
                        format_explanation(made, {.problem = problem ? *problem : ProblemName(),
                                                  .wording = keyword_wording()}));
}

/// These two take a grid that keeps the best paths.
nb::object find_best(const Grid& grid, const Control& control) {
  const std::optional<Best> found = without_gil([&] {
    return best(grid, grid.conditions().keep.value(), {.path = true, .control = control});
  });
  return found ? nb::make_tuple(to_python(found->sum), found->path, found->stops)
               : nb::object(nb::none());
}

nb::object count_best(const Grid& grid, Numbers numbers, const Control& control) {
  try {
    return to_python(
        without_gil([&] { return count(grid, {.numbers = numbers, .control = control}).value; }));
  } catch (const InputError& error) {
    if (!is_uncountable(error)) {
      throw;
    }
    return nb::none();
  }
}

nb::bytes make_picture(const Grid& grid, bool png, std::string_view counts, Numbers numbers,
                       std::optional<std::string> path, const std::optional<Problem>& problem,
                       bool light, std::optional<Index> filled, bool by_heading, bool sums,
                       const Control& control) {
  const DrawOptions options{
      .format = png ? PictureFormat::png : PictureFormat::svg,
      .counts = parse_counts(counts),
      .numbers = numbers,
      .path = std::move(path),
      .problem = problem ? *problem : ProblemName(),
      .control = control,
      .theme = light ? Theme::light : Theme::dark,
      .worksheet = filled ? std::optional(Worksheet{*filled, by_heading, sums}) : std::nullopt};
  const std::string bytes = without_gil([&] { return draw(grid, options); });
  return nb::bytes(bytes.data(), bytes.size());
}

/// Each sample is the bytes of its doubles.
nb::tuple test_samples(const nb::bytes& x, const nb::bytes& y, std::string_view alternative,
                       const Control& control) {
  const auto doubles = [](const nb::bytes& bytes) {
    std::vector<double> values(bytes.size() / sizeof(double));
    std::copy_n(bytes.c_str(), values.size() * sizeof(double),
                reinterpret_cast<char*>(values.data()));
    return values;
  };
  std::array samples{doubles(x), doubles(y)};
  const KsResult result = without_gil([&] {
    return ks(std::move(samples[0]), std::move(samples[1]),
              {parse_alternative(alternative), control});
  });
  return nb::make_tuple(result.statistic, result.pvalue.to_double(), result.log10_pvalue);
}

void bind_paths(nb::module_& module) {
  const auto released = nb::call_guard<nb::gil_scoped_release>();
  nb::class_<PathCursor>(module, "PathCursor").def("next", &PathCursor::next, released);
  nb::class_<Paths>(module, "Paths")
      .def(nb::init<Grid, Control>())
      .def("cursor", &Paths::list, released)
      .def("total",
           [](Paths& paths) { return to_python(without_gil([&] { return paths.total(); })); })
      .def("nth",
           [](Paths& paths, const nb::bytes& rank) {
             const mpz_class wanted = from_little_endian(rank);
             return without_gil([&] { return paths.nth(wanted); });
           })
      .def("rank",
           [](Paths& paths, std::string_view path) {
             return to_python(without_gil([&] { return paths.rank(path); }));
           })
      .def("sample", nb::overload_cast<std::uint64_t, std::uint64_t>(&Paths::sample), released);
}

}  // namespace

void bind_questions(nb::module_& module) {
  bind_counts(module);
  bind_paths(module);
  module.def("best", find_best);
  module.def("count_best", count_best);
  module.def("weight", [](const Grid& grid, Position at) {
    return to_python(grid.weights() ? grid.weights()->amount(at.row, at.col)
                                    : Amount(grid.weight(at)));
  });
  module.def("table", make_table);
  module.def("explain", make_explanation);
  module.def("draw", make_picture);
  module.def("ks", test_samples);
  module.def("write_whole_file", [](const nb::bytes& path, const nb::bytes& content) {
    const std::string name(path.c_str(), path.size());
    const std::string_view bytes(content.c_str(), content.size());
    without_gil([&] { platform::write_whole_file(name, bytes); });
  });
}

}  // namespace pathcount::python
