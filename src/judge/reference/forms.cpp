// Every form that might fit is proposed, and the loader and the validator of problems throw out
// those under which the sample is not a legal input.
#include "judge/reference/forms.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <utility>

#include "cases/generate.hpp"
#include "judge/reference/sample.hpp"
#include "judge/reference/values.hpp"
#include "pathcount/error.hpp"
#include "problems/definition/definition.hpp"
#include "problems/read.hpp"

namespace pathcount::judge {
namespace {

using problems::Field;
using problems::Layout;
using problems::Range;
using problems::Role;
using problems::Spec;

/// A size that no number of the input states.
constexpr std::size_t unstated = 99;

class Proposer {
 public:
  Proposer(const Sample& sample, const Split& split, std::vector<Spec>& forms)
      : split_(split), forms_(forms) {
    base_.outputs = {problems::Output::reference};
    base_.call = sample.call;
    base_.about.judge = !sample.call ? "" : sample.call->in_class ? "leetcode" : "programmers";
    base_.about.samples = {{sample.input, sample.output}};
    base_.tolerance = tolerance_for(sample.output);
    base_.fields = split.fields;
    base_.item = "cell";
    if (split.counts_cases) {
      base_.cases_name = "T";
      base_.cases.high = std::max<Index>(10, std::ssize(split.cases));
    }
    for (std::size_t at = 0; at < base_.fields.size(); ++at) {
      base_.fields[at].role = Role::number;
      base_.fields[at].limits = range_of(number(at), 1);
    }
  }

  void propose() {
    const bool has_table = base_.call ? base_.call->parameters.size() > base_.fields.size()
                                      : range_of(count_rows, 0).high > 0;
    if (!has_table) {
      propose_sizes();
      return;
    }
    for (const Layout layout : {Layout::triangle, Layout::number_rows, Layout::glyph_rows}) {
      propose_tables(layout);
    }
    propose_lists(Layout::listed_cells);
    propose_lists(Layout::closed_roads);
  }

 private:
  using Measure = std::function<Index(const SampleCase&)>;

  static Index count_rows(const SampleCase& each) { return std::ssize(each.rows); }
  static Measure number(std::size_t at) {
    return [at](const SampleCase& each) { return each.numbers[at]; };
  }

  /// What the cases have, and everything down to `least`.
  [[nodiscard]] Range range_of(const Measure& measure, Index least) const {
    Range range{least, least};
    for (const SampleCase& each : split_.cases) {
      range = {std::min(range.low, measure(each)), std::max(range.high, measure(each))};
    }
    return range;
  }
  [[nodiscard]] bool always_equal(const Measure& one, const Measure& other) const {
    return std::ranges::all_of(split_.cases,
                               [&](const SampleCase& each) { return one(each) == other(each); });
  }
  /// The numbers before the table that may state a size, and then `unstated`.
  [[nodiscard]] std::vector<std::size_t> numbers_equal_to(const Measure& size) const {
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < std::min(split_.leading, base_.fields.size()); ++at) {
      if (always_equal(number(at), size)) {
        found.push_back(at);
      }
    }
    found.push_back(unstated);
    return found;
  }

  /// A side that no number states is fixed, unless the table is a function's argument.
  void set_side(Spec& form, Role role, std::size_t at, const Measure& size) const {
    Range side = range_of(size, form.border.empty() ? 2 : 3);
    if (at != unstated) {
      form.fields[at].role = form.square ? Role::side : role;
    } else if (!form.call) {
      side = {size(split_.cases[0]), size(split_.cases[0])};
    }
    // A side that is free must not look fixed.
    side.high += static_cast<Index>(side.low == side.high && (at != unstated || form.call));
    (role == Role::rows ? form.rows : form.cols) = side;
    form.cols = form.square ? form.rows : form.cols;
  }

  /// From the end, two further numbers that name a cell in every case are taken to do so always.
  void find_positions(Spec& form, const Measure& rows, const Measure& cols) const {
    const auto fits = [&](std::size_t at, const Measure& side, Index origin) {
      return form.fields[at].role == Role::number &&
             std::ranges::all_of(split_.cases, [&](const SampleCase& each) {
               return Range{origin, origin + side(each) - 1}.contains(each.numbers[at]);
             });
    };
    bool has_origin = form.has_list();
    for (std::size_t end = form.fields.size(); end >= 2; --end) {
      for (const Index origin : {1, 0}) {
        if ((!has_origin || origin == form.about.row_axis.origin) &&
            form.fields[end - 1].inside == nullptr && fits(end - 2, rows, origin) &&
            fits(end - 1, cols, origin)) {
          form.fields[end - 2].inside = &Position::row;
          form.fields[end - 1].inside = &Position::col;
          form.about.row_axis.origin = origin;
          has_origin = true;
        }
      }
    }
  }

  void add(Spec form, std::size_t rows_at, const Measure& rows, std::size_t cols_at,
           const Measure& cols) {
    set_side(form, Role::rows, rows_at, rows);
    if (!form.square) {
      set_side(form, Role::cols, cols_at, cols);
    }
    find_positions(form, rows, cols);
    // Almost any lines are a table of one row, or of some fixed side, among enough numbers.
    const bool is_weak = form.fixes(Role::rows) || form.fixes(Role::cols) ||
                         (!form.call && form.has_rows() && range_of(rows, 0).high == 1);
    if (!is_weak || !form.has_settings()) {
      forms_.push_back(std::move(form));
    }
  }

  void propose_sizes() {
    constexpr std::ptrdiff_t most_lines = 2;
    if (base_.fields.empty() || split_.leading < base_.fields.size() ||
        std::ranges::count(base_.fields, true, &Field::begins_line) > most_lines) {
      return;
    }
    Spec form = base_;
    // Only its name tells the k of `n, k, row, column` from the n of `m, n, maxMove`.
    form.square = form.fields.size() == 1 || (form.call && form.fields[1].name == "k");
    const std::size_t cols_at = form.square ? 0 : 1;
    add(std::move(form), 0, number(0), cols_at, number(cols_at));
  }

  void propose_tables(Layout layout) {
    Spec form = base_;
    form.layout = layout;
    if (!take_values(split_.cases, form)) {
      return;
    }
    const Measure width = [layout](const SampleCase& each) {
      return layout == Layout::glyph_rows ? std::ssize(each.rows.back()[0])
                                          : std::ssize(each.rows.back());
    };
    Spec square = form;
    square.square = true;
    // A table with a fixed side is the least likely.
    for (const bool wants_fixed : {false, true}) {
      for (const std::size_t rows_at : numbers_equal_to(count_rows)) {
        for (const std::size_t cols_at : numbers_equal_to(width)) {
          const bool has_unstated = rows_at == unstated || cols_at == unstated;
          const bool is_fixed = has_unstated && !form.call;
          const bool may_differ = rows_at != cols_at || (form.call && has_unstated);
          if (is_fixed == wants_fixed && may_differ && layout != Layout::triangle) {
            add(form, rows_at, count_rows, cols_at, width);
          }
          if (!wants_fixed && !is_fixed && rows_at == cols_at) {
            add(square, rows_at, count_rows, cols_at, width);
          }
        }
      }
    }
  }

  void propose_lists(Layout layout) {
    for (const std::size_t length_at :
         base_.call ? std::vector{unstated} : numbers_equal_to(count_rows)) {
      Spec form = base_;
      form.layout = layout;
      form.item = layout == Layout::closed_roads ? "road" : "cell";
      form.items = {range_of(count_rows, 1).low, range_of(count_rows, 10).high};
      form.distinct_items = true;
      std::vector<std::size_t> sizes;
      for (std::size_t at = 0; at < split_.leading; ++at) {
        if (at == length_at) {
          form.fields[at].role = Role::list_length;
        } else if (sizes.size() < 2) {
          sizes.push_back(at);
        }
      }
      form.square = sizes.size() == 1;
      if (!sizes.empty()) {
        propose_numberings(std::move(form), sizes.front(), sizes.back());
      }
    }
  }

  /// Which coordinate comes first, where they count from, and whether the corners may be listed.
  void propose_numberings(Spec form, std::size_t rows_at, std::size_t cols_at) {
    for (const bool spares_corners : {form.layout == Layout::listed_cells, false}) {
      form.plain =
          spares_corners ? std::vector<Position>{{0, 0}, {-1, -1}} : std::vector<Position>{};
      for (const bool column_first : {false, true}) {
        form.about.column_first = column_first;
        for (const auto& [origin, points] :
             {std::pair(1, false), std::pair(0, false), std::pair(0, true)}) {
          form.about.row_axis.origin = origin;
          form.points = points;
          const auto side = [extra = points ? 1 : 0](std::size_t at) {
            return [=](const SampleCase& each) { return each.numbers[at] + extra; };
          };
          add(form, rows_at, side(rows_at), cols_at, side(cols_at));
        }
      }
    }
  }

  const Split& split_;
  std::vector<Spec>& forms_;
  Spec base_;
};

std::optional<Spec> loaded(const Spec& proposed) {
  try {
    Spec form = problems::parse_definition(write_draft(proposed), "draft");
    const problems::Case sample = read_case(form, Input::bytes(form.about.samples[0].input));
    if (cases::is_legal(form, sample)) {
      take_ends(sample, form);
      return form;
    }
  } catch (const InputError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Spec> forms_of(std::string_view sample, const Source* reference) {
  constexpr std::size_t longest_sample = 32'000;
  constexpr std::ptrdiff_t most_further_numbers = 6;
  if (sample.size() > longest_sample) {
    throw InputError("sample-too-long", {"the sample is longer than {} bytes", longest_sample},
                     "give the small one from the problem's statement");
  }
  const Sample parted = split_sample(sample, reference);
  std::vector<Spec> proposed;
  for (const Split& split : parted.splits) {
    Proposer(parted, split, proposed).propose();
  }
  const auto further = [](const Spec& form) {
    return std::ranges::count(form.fields, Role::number, &Field::role);
  };
  std::ranges::stable_sort(proposed, {}, further);
  std::vector<Spec> forms;
  std::set<std::string> tried;
  for (const Spec& each : proposed) {
    if (further(each) > (forms.empty() ? most_further_numbers : further(forms.front()))) {
      break;
    }
    if (auto form = tried.insert(write_draft(each)).second ? loaded(each) : std::nullopt) {
      forms.push_back(std::move(*form));
    }
  }
  if (forms.empty()) {
    throw InputError(
        "sample-unexplained",
        parted.call ? Phrase("the sample is not whole numbers and at most one table of them, or "
                             "list of strings")
                    : Phrase("the sample is not sizes and a table or a list of cells, for one case "
                             "or for several"),
        {R"(write [input] and [limits] by hand, from 'pathcount problems boj-11048 {}', and set print = "reference")",
         Setting{"definition"}});
  }
  return forms;
}

double tolerance_for(std::string_view answer) {
  const std::size_t point = answer.find('.');
  // LeetCode rounds its samples to five places.
  return point != std::string_view::npos && point > 0 && text::is_digit(answer[point - 1]) ? 1e-5
                                                                                           : 0;
}

Spec widened(Spec form, Index side) {
  form.rows.high = form.fixes(Role::rows) ? form.rows.high : std::max(form.rows.high, side);
  form.cols.high = form.fixes(Role::cols) ? form.cols.high : std::max(form.cols.high, side);
  for (Field& field : form.fields) {
    field.limits.high = std::max(field.limits.high, side);
  }
  return form;
}

}  // namespace pathcount::judge
