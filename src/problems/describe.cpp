#include "problems/describe.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace pathcount {
namespace problems {
namespace {

Phrase describe_range(std::string_view names, Range range) {
  return range.high == unbounded ? Phrase("{} <= {}", range.low, names)
                                 : Phrase("{} <= {} <= {}", range.low, names, range.high);
}

void describe_sizes(const Spec& spec, std::vector<Phrase>& limits) {
  const Field* rows_field = spec.field(Role::rows);
  const Field* cols_field = spec.field(Role::cols);
  const std::string rows_name = rows_field != nullptr ? rows_field->name : "rows";
  const std::string cols_name = cols_field != nullptr ? cols_field->name : "columns";
  const Range rows{spec.stated_rows(spec.rows.low), spec.stated_rows(spec.rows.high)};
  const Range cols{spec.stated_cols(spec.cols.low), spec.stated_cols(spec.cols.high)};
  if (rows == cols && !spec.square) {
    const bool cols_first =
        cols_field != nullptr && rows_field != nullptr && cols_field < rows_field;
    limits.push_back(describe_range(
        cols_first ? cols_name + ", " + rows_name : rows_name + ", " + cols_name, rows));
  } else {
    limits.push_back(spec.fixes(Role::rows) ? Phrase("{} rows", rows.low)
                                            : describe_range(rows_name, rows));
    if (!spec.square) {
      limits.push_back(spec.fixes(Role::cols) ? Phrase("{} columns", cols.low)
                                              : describe_range(cols_name, cols));
    } else if (rows_field == nullptr && spec.layout != Layout::triangle) {
      limits.emplace_back("the grid is square");
    }
  }
  if (spec.area.low > 1) {
    limits.push_back(spec.area.low == 2 ? Phrase("the grid is not 1 x 1")
                                        : Phrase("at least {} cells", spec.area.low));
  }
  if (spec.area.high != unbounded) {
    limits.emplace_back("at most {} cells", spec.area.high);
  }
}

Phrase describe_output(const Spec& spec, Output output) {
  if (output == Output::reference) {
    return "that of a reference solution";
  }
  if (output == Output::count) {
    const std::uint64_t modulus = spec.about.numbers.modulus();
    const Phrase numbers = modulus == 0 ? Phrase("exact") : Phrase("mod {}", modulus);
    return spec.conditions.keep ? Phrase("its paths {}", numbers) : numbers;
  }
  const bool has_costs = !spec.conditions.cost.empty() || spec.conditions.turn_cost;
  if (spec.conditions.order_only || (!spec.has_weights() && !has_costs)) {
    return output == Output::min ? Phrase("fewest cells") : Phrase("most cells");
  }
  return output == Output::min ? Phrase("least sum") : Phrase("greatest sum");
}

std::string write_values(const Spec& spec, const std::vector<int>& values) {
  std::string text;
  for (const int value : values) {
    text += (text.empty() ? "" : ", ") + write_value(spec, value);
  }
  return text;
}

void describe_places(const Spec& spec, std::vector<Phrase>& limits) {
  for (const int value : spec.once) {
    limits.emplace_back("exactly one cell holds {}", write_value(spec, value));
  }
  if (!spec.ends.empty()) {
    limits.emplace_back(spec.has_positions() ? "the cells that are named hold only {}"
                                             : "the first and the last cell hold only {}",
                        write_values(spec, spec.ends));
  }
  if (!spec.border.empty()) {
    limits.emplace_back("the border holds only {}", write_values(spec, spec.border));
  }
}

Phrase describe_body(const Spec& spec) {
  const auto side = [&](Role role, Index fixed) {
    const Field* field = spec.field(role);
    return field != nullptr                    ? field->name
           : spec.fixes(role)                  ? std::to_string(fixed)
           : role == Role::rows || spec.square ? "rows"
                                               : "columns";
  };
  const std::string rows = side(Role::rows, spec.rows.low);
  const std::string size = rows + " x " + (spec.square ? rows : side(Role::cols, spec.cols.low));
  switch (spec.layout) {
    case Layout::number_rows:
      return {"a table of {} numbers", size};
    case Layout::triangle:
      return "a triangle of numbers";
    case Layout::glyph_rows:
      return {"a table of {} characters from '{}'", size, spec.glyphs};
    case Layout::listed_cells:
    case Layout::closed_roads:
      return {"a list of {}s in a grid of {}, counted from {}", spec.item, size,
              spec.about.row_axis.origin};
    default:
      return {"a grid of {}", size};
  }
}

}  // namespace

std::string write_value(const Spec& spec, int value) {
  return spec.glyphs.empty() ? std::to_string(spec.written(value))
                             : spec.glyphs.substr(static_cast<std::size_t>(value), 1);
}

std::string list_parameters(const Spec& spec) {
  std::string names;
  for (const Parameter& parameter : spec.call->parameters) {
    names += (names.empty() ? "" : ", ") + parameter.name;
  }
  return names;
}

Phrase describe_form(const Spec& spec) {
  if (spec.call) {
    return {"{}({}), with {}", spec.call->function, list_parameters(spec), describe_body(spec)};
  }
  std::array<std::string, 2> names;
  for (const Field& field : spec.fields) {
    std::string& line = names.at(field.in_footer ? 1 : 0);
    line += (line.empty() ? "" : " ") + field.name;
  }
  Phrase form{spec.layout == Layout::sizes_alone ? "{}, for {}" : "{}, then {}", names[0],
              describe_body(spec)};
  form = names[1].empty() ? form : Phrase("{}, then {}", form, names[1]);
  return spec.cases_name.empty() ? form
                                 : Phrase("{} cases, each of them {}", spec.cases_name, form);
}

Phrase describe_answer(const Spec& spec) {
  const Phrase first = describe_output(spec, spec.outputs.front());
  return spec.outputs.size() == 1
             ? first
             : Phrase("{}, then {}", first, describe_output(spec, spec.outputs.back()));
}

Phrase describe_answer_bound(const mpz_class& max_answer) {
  const std::string digits = max_answer.get_str();
  return digits.find_first_not_of('9') == std::string::npos
             ? Phrase("the answer has at most {} digits", digits.size())
             : Phrase("the answer is at most {}", digits);
}

Phrase describe_plain_cell(const Spec& spec, Position plain) {
  if (spec.start == End(plain)) {
    return "the start";
  }
  return spec.goal == End(plain) ? Phrase("the goal")
                                 : Phrase("the cell {}", write_position(spec.about, plain));
}

std::vector<Phrase> describe_limits(const Spec& spec) {
  std::vector<Phrase> limits;
  if (!spec.cases_name.empty()) {
    limits.push_back(describe_range(spec.cases_name, spec.cases));
  }
  describe_sizes(spec, limits);
  for (const Field& field : spec.fields) {
    if (field.role == Role::via) {
      limits.emplace_back("{} is 0, or a cell other than the first and the last", field.name);
    } else if (field.inside != nullptr) {
      limits.emplace_back(field.inside == &Position::row ? "{} is a row, counted from {}"
                                                         : "{} is a column, counted from {}",
                          field.name, spec.about.row_axis.origin);
    } else if (field.is_setting()) {
      limits.push_back(describe_range(field.name, field.limits));
    }
  }
  if (spec.has_list()) {
    limits.emplace_back(spec.distinct_items ? "{} to {} distinct {}s" : "{} to {} {}s",
                        spec.items.low, spec.items.high, spec.item);
  } else if (spec.layout == Layout::number_rows || spec.layout == Layout::triangle) {
    limits.emplace_back("cells hold {} to {}", spec.usual_values.low + spec.first_number,
                        spec.usual_values.high + spec.first_number);
  } else if (spec.layout == Layout::sequence_bounds) {
    limits.emplace_back("0 <= A[i] < B[i] <= {}", spec.fixes(Role::cols)
                                                      ? std::to_string(spec.cols.low)
                                                      : spec.field(Role::cols)->name);
  }
  for (const Position plain : spec.plain) {
    limits.emplace_back(spec.has_jumps() ? "{} holds 0" : "{} is open",
                        describe_plain_cell(spec, plain));
  }
  describe_places(spec, limits);
  if (spec.has_path) {
    limits.emplace_back("there is a path");
  }
  if (spec.max_answer) {
    limits.push_back(describe_answer_bound(*spec.max_answer));
  }
  return limits;
}

std::string write_pair(const Problem& problem, std::string_view row, std::string_view col) {
  return problem.column_first ? fmt::format("[{}, {}]", col, row)
                              : fmt::format("({}, {})", row, col);
}

std::string write_position(const Problem& problem, Position at) {
  // GMP, because a position that is out of range may be any number that the user typed.
  const auto shift = [](Index index, const ProblemAxis& axis) {
    return mpz_class(mpz_class(std::to_string(index)) + static_cast<int>(axis.origin)).get_str();
  };
  return write_pair(problem, shift(at.row, problem.row_axis), shift(at.col, problem.col_axis));
}

}  // namespace problems

std::string describe_position(const Problem& problem, Position at) {
  return problems::write_pair(problem, problem.row_axis.label, problem.col_axis.label) + " = " +
         problems::write_position(problem, at);
}

std::vector<std::string> describe_limits(const Problem& problem, const Wording& wording) {
  std::vector<std::string> limits;
  for (const Phrase& limit : problems::describe_limits(problems::spec_of(problem))) {
    limits.push_back(limit.text(wording));
  }
  return limits;
}

std::string describe_answer(const Problem& problem, const Wording& wording) {
  return problems::describe_answer(problems::spec_of(problem)).text(wording);
}

std::vector<std::pair<std::string, std::string>> describe_problem(const Problem& problem,
                                                                  const Wording& wording,
                                                                  bool in_korean) {
  std::vector<std::pair<std::string, std::string>> parts;
  const auto add = [&](const Phrase& label, std::string_view text) {
    parts.insert(parts.end(), text.empty() ? 0 : 1, {label.text(wording), std::string(text)});
  };
  const bool is_korean =
      problem.statement.empty() || (in_korean && !problem.korean_statement.empty());
  add("Statement", is_korean ? problem.korean_statement : problem.statement);
  // The catalogue holds the sentences of the built-in problems too.
  add("Input", wording.translate ? wording.translate(problem.input) : problem.input);
  add("Limits", fmt::to_string(fmt::join(describe_limits(problem, wording), "\n")));
  add("Answer", describe_answer(problem, wording));
  add("Positions",
      Phrase("row 0, column 1 is {}", describe_position(problem, {0, 1})).text(wording));
  add("A solution", Phrase(problem.function.empty() ? "reads standard input, in {} s and {} MiB"
                                                    : "is a function, in {} s and {} MiB",
                           fmt::format("{}", problem.seconds), problem.memory_bytes >> 20)
                        .text(wording));
  if (problem.judge == "boj" && !problem.addresses.empty()) {
    add("Judge", Phrase("Baekjoon Online Judge closed in April 2026, and takes no more solutions.")
                     .text(wording));
  }
  return parts;
}

}  // namespace pathcount
