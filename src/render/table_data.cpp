// The JSON is written directly, row by row: a table can be far larger as a tree of strings, and it
// holds no text but numbers and fixed names.
#include "render/table_data.hpp"

#include <fmt/core.h>

#include "explain/path_text.hpp"
#include "grid/rules.hpp"

namespace pathcount {
namespace {

struct Punctuation {
  std::string_view before_row;
  std::string_view between_cells;
  std::string_view after_row;
  std::string_view between_rows;
};

constexpr Punctuation csv{"", ",", "\n", ""};
constexpr Punctuation json{"[\"", "\", \"", "\"]", ", "};

void write_matrix(const Table& table, grid::Heading heading, const Punctuation& marks,
                  const TextSink& write) {
  const Window window = table.window;
  for (Index row = window.first.row; row <= window.last.row; ++row) {
    write(row > window.first.row ? marks.between_rows : "");
    for (Index col = window.first.col; col <= window.last.col; ++col) {
      write(col > window.first.col ? marks.between_cells : marks.before_row);
      write((heading ? table.at({row, col}, *heading) : table.at({row, col})).to_string());
    }
    write(marks.after_row);
  }
}

std::string pair(Position at) { return fmt::format("[{}, {}]", at.row, at.col); }

std::string question_fields(const Grid& grid, Counts counts, Numbers numbers) {
  std::string kind = numbers == Numbers::exact() ? R"("exact")" : R"("approximate")";
  if (numbers.modulus() != 0) {
    kind = fmt::format(R"("modular", "modulus": "{}")", numbers.modulus());
  }
  return fmt::format(R"("counts": "{}", "numbers": {}, "rows": {}, "cols": {})", to_string(counts),
                     kind, grid.rows(), grid.cols());
}

std::string step_fields(const Grid& grid, std::size_t heading) {
  const Step step = grid.steps()[heading];
  return fmt::format(R"("step": {}, "letter": "{}")", pair({step.rows, step.cols}),
                     letters_of(grid)[heading]);
}

}  // namespace

void write_table_csv(const Table& table, const TextSink& write) {
  if (table.headings == 0) {
    write_matrix(table, std::nullopt, csv, write);
  }
  for (std::size_t heading = 0; heading < table.headings; ++heading) {
    write(heading > 0 ? "\n" : "");
    write_matrix(table, heading, csv, write);
  }
}

void write_table_json(const Table& table, const TextSink& write) {
  write(fmt::format(R"({{{}, "window": [{}, {}], "table": [)",
                    question_fields(table.grid, table.counts, table.numbers),
                    pair(table.window.first), pair(table.window.last)));
  write_matrix(table, std::nullopt, json, write);
  for (std::size_t heading = 0; heading < table.headings; ++heading) {
    write(fmt::format(R"({}{{{}, "table": [)", heading == 0 ? R"(], "by_heading": [)" : ", ",
                      step_fields(table.grid, heading)));
    write_matrix(table, heading, json, write);
    write("]}");
  }
  write("]}\n");
}

std::string explanation_json(const Explanation& explanation) {
  std::string terms;
  for (const Term& term : explanation.terms) {
    terms += fmt::format(R"({}{{"cell": {}, {}, "count": "{}")", terms.empty() ? "" : ", ",
                         pair(term.cell), step_fields(explanation.grid, term.heading),
                         term.paths.to_string());
    if (term.before && term.after) {
      terms += fmt::format(R"(, "before": "{}", "after": "{}")", term.before->to_string(),
                           term.after->to_string());
    }
    terms += '}';
  }
  return fmt::format(
      R"({{{}, "cell": {}, "count": "{}", "empty_path": {}, "outgoing": {}, "terms": [{}]}})"
      "\n",
      question_fields(explanation.grid, explanation.counts, explanation.numbers),
      pair(explanation.cell), explanation.total.to_string(), explanation.empty_path,
      explanation.outgoing, terms);
}

}  // namespace pathcount
