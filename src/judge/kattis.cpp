#include "judge/kattis.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <random>
#include <utility>

#include "judge/languages/judge_rules.hpp"
#include "judge/run/driver_files.hpp"
#include "pathcount/error.hpp"
#include "problems/describe.hpp"

namespace pathcount::judge {
namespace {

using problems::Layout;
using problems::Role;

/// A JSON string is a string in YAML too, and in C++ if it is ASCII.
std::string in_quotes(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// The same problem always gets the same one, so that a judge takes a new package for its update.
std::string uuid_of(const Problem& problem) {
  const std::string name = problem.title + problem.input;
  const std::vector<unsigned char> bytes(name.begin(), name.end());
  std::seed_seq seed(bytes.begin(), bytes.end());
  std::mt19937 random(seed);
  std::string uuid = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx";
  for (char& digit : uuid) {
    digit = digit == 'x' ? "0123456789abcdef"[random() % 16] : digit;
  }
  return uuid;
}

/// Kattis takes only whole seconds. The limit is the setter's, so the reference need only keep it.
std::string description_of(const Problem& problem) {
  constexpr const char* form = R"(name: {}
problem_format_version: 2023-07-draft
uuid: {}
limits:
  memory: {}
  time_limit: {}
  time_multipliers:
    ac_to_time_limit: 1
)";
  return fmt::format(fmt::runtime(form), in_quotes(problem.title), uuid_of(problem),
                     problem.memory_bytes >> 20, std::ceil(problem.seconds));
}

std::string as_latex(std::string_view text) {
  std::string latex;
  for (const char byte : text) {
    const char* word = byte == '\\'  ? "backslash"
                       : byte == '^' ? "asciicircum"
                       : byte == '~' ? "asciitilde"
                                     : nullptr;
    // TeX stops at a control character.
    const bool is_control =
        byte != '\n' && (static_cast<unsigned char>(byte) < ' ' || byte == '\x7F');
    latex += text::contains_any({&byte, 1}, "#$%&_{}") ? "\\" : "";
    latex += word != nullptr ? fmt::format("\\text{}{{}}", word)
                             : std::string(1, is_control ? ' ' : byte);
  }
  return latex;
}

std::string statement_of(const problems::Spec& spec) {
  const Problem& problem = spec.about;
  std::string limits;
  for (const Phrase& limit : problems::describe_limits(spec)) {
    limits += "\\item{} " + as_latex(limit.text()) + "\n";
  }
  constexpr const char* form = R"(\problemname{{{}}}

{}

\section*{{Input}}

{}{}

\begin{{itemize}}
{}\end{{itemize}}

\section*{{Output}}

Print the answer{} ({}), as in the samples.
)";
  return fmt::format(
      fmt::runtime(form), as_latex(replaced(problem.title, "\n", " ")),
      as_latex(trimmed(problem.statement.empty() ? problem.summary : problem.statement)),
      as_latex(trimmed(problem.input)),
      spec.call ? " These arguments are on one line of standard input." : "", limits,
      spec.cases_name.empty() ? "" : " to each case on a line of its own",
      as_latex(problems::describe_answer(spec).text()));
}

std::string in_braces(problems::Range range) {
  return fmt::format("{{{}, {}}}", range.low, range.high);
}

const char* role_of(const problems::Field& field) {
  if (field.inside != nullptr) {
    return field.inside == &Position::row ? "row" : "col";
  }
  return field.role == Role::rows          ? "rows"
         : field.role == Role::cols        ? "cols"
         : field.role == Role::side        ? "side"
         : field.role == Role::list_length ? "length"
         : field.role == Role::via         ? "via"
                                           : "other";
}

/// The single numbers and the body in their order, as the validator's Parts.
Words parts_of(const problems::Spec& spec) {
  Words parts;
  const auto add = [&](const problems::Field* field, const char* after) {
    const bool has_limits = field != nullptr && field->is_setting();
    parts.push_back(fmt::format("{{Role::{}, {}, {}}}", field != nullptr ? role_of(*field) : "body",
                                has_limits ? in_braces(field->limits) : "{}", in_quotes(after)));
  };
  if (spec.call) {
    const problems::Field* next = spec.fields.data();
    for (const problems::Parameter& parameter : spec.call->parameters) {
      add(parameter.type == problems::Type::integer ? next++ : nullptr,
          &parameter == &spec.call->parameters.back() ? "\n" : ", ");
    }
    return parts;
  }
  for (std::size_t at = 0; at < spec.fields.size(); ++at) {
    add(&spec.fields[at],
        at + 1 == spec.fields.size() || spec.fields[at + 1].begins_line ? "\n" : " ");
  }
  if (spec.layout != Layout::sizes_alone) {
    add(nullptr, "");
    std::rotate(parts.begin() + std::ranges::count(spec.fields, false, &problems::Field::in_footer),
                parts.end() - 1, parts.end());
  }
  return parts;
}

std::string validator_of(const problems::Spec& spec) {
  const char* body = spec.layout == Layout::number_rows    ? "numbers"
                     : spec.layout == Layout::triangle     ? "triangle"
                     : spec.layout == Layout::glyph_rows   ? "glyphs"
                     : spec.layout == Layout::listed_cells ? "cells"
                     : spec.layout == Layout::closed_roads ? "roads"
                                                           : "none";
  Words plain;
  for (const Position cell : spec.plain) {
    plain.push_back(in_braces({cell.row, cell.col}));
  }
  std::string marks{spec.start_glyph, spec.goal_glyph};
  std::erase(marks, '\0');
  const Words members{fmt::format("is_call = {}", spec.call.has_value()),
                      fmt::format("states_cases = {}", !spec.cases_name.empty()),
                      "cases = " + in_braces(spec.cases),
                      fmt::format("parts = {{{}}}", fmt::join(parts_of(spec), ", ")),
                      fmt::format("body = Body::{}", body),
                      "rows = " + in_braces(spec.rows),
                      "cols = " + in_braces(spec.cols),
                      "area = " + in_braces(spec.area),
                      fmt::format("stated_less = {}", -spec.stated_cols(0)),
                      fmt::format("is_square = {}", spec.square),
                      "values = " + in_braces(spec.usual_values),
                      "glyphs = " + in_quotes(spec.glyphs),
                      fmt::format("once = {{{}}}", fmt::join(spec.once, ", ")),
                      "marks = " + in_quotes(marks),
                      fmt::format("plain = {{{}}}", fmt::join(plain, ", ")),
                      fmt::format("open_number = {}", spec.open_number),
                      fmt::format("first_number = {}", spec.first_number),
                      "items = " + in_braces(spec.items),
                      fmt::format("are_distinct = {}", spec.distinct_items),
                      fmt::format("origin = {}", spec.about.row_axis.origin),
                      fmt::format("is_column_first = {}", spec.about.column_first)};
  return replaced(std::string(driver_file("kattis_validator.cpp")), "form{};",
                  fmt::format("form{{\n    .{}}};", fmt::join(members, ",\n    .")));
}

/// Kattis starts the class that the file is named after, so that is the one with `main`.
std::string main_class_of(const Tokens& tokens) {
  std::string name = "Main";
  for (int at = 0; at < tokens.size() && !(tokens[at].is("void") && tokens[at + 1].is("main"));
       ++at) {
    if (tokens[at].is("class") && tokens[at].parent < 0 && tokens[at + 1].kind == Token::word) {
      name = tokens[at + 1].text;
    }
  }
  return name;
}

std::vector<PackageFile> submission_of(const problems::Spec& spec, const Source& source) {
  const std::filesystem::path folder = "submissions/accepted/reference";
  const Language& language = *source.language;
  if (!spec.call) {
    const std::string name =
        language.id == Language::java ? main_class_of(source.tokens()) : "main";
    // Kattis defines none of these, and without them a solution may open a file of its author's.
    std::string macros;
    for (const std::string& macro :
         words_of(language.is_c_or_cpp() ? rules_of(spec.about.judge).macros : "")) {
      macros += fmt::format("#define {} 1\n", macro);
    }
    return {{folder / (name + words_of(language.extensions).front()), macros + source.text}};
  }
  if (language.id != Language::python) {
    throw InputError("cannot-call",
                     {"Kattis cannot call a function that is written in {}", language.name},
                     "give a reference in Python, or a problem that reads standard input");
  }
  return {{folder / "main.py",
           replaced(std::string(driver_file("kattis_main.py")), "FUNCTION = \"solution\"",
                    "FUNCTION = " + in_quotes(spec.call->function))},
          {folder / "driver.py", std::string(driver_file("driver.py"))},
          {folder / "solution.py", source.text}};
}

}  // namespace

std::vector<PackageFile> kattis_files(const problems::Spec& spec, const Source* reference) {
  std::vector<PackageFile> files =
      reference != nullptr ? submission_of(spec, *reference) : std::vector<PackageFile>{};
  files.push_back({"problem.yaml", description_of(spec.about)});
  files.push_back({"statement/problem.en.tex", statement_of(spec)});
  files.push_back({"input_validators/validator.cpp", validator_of(spec)});
  if (spec.tolerance > 0) {
    files.push_back({"data/testdata.yaml",
                     fmt::format("output_validator_flags: float_tolerance {}\n", spec.tolerance)});
  }
  return files;
}

}  // namespace pathcount::judge
