// The JSON is written directly, row by row: a table can be far larger as a tree of strings, and it
// holds no text but numbers and fixed names.
#include "render/table_data.hpp"

#include <fmt/core.h>

#include "grid/recent_moves.hpp"

namespace pathcount::render {
namespace {

struct Punctuation {
  std::string_view before_row;
  std::string_view between_cells;
  std::string_view after_row;
  std::string_view between_rows;
  std::string_view quote;
  /// For a sum that no path has.
  std::string_view blank;
};

constexpr Punctuation csv{"", ",", "\n", "", "", ""};
constexpr Punctuation json{"[", ", ", "]", ", ", "\"", "null"};
constexpr Punctuation json_list{"", "", "", ", ", "\"", "null"};

std::string in_quotes(std::string digits, const Punctuation& marks) {
  if (!marks.quote.empty()) {
    digits.insert(0, marks.quote).append(marks.quote);
  }
  return digits;
}

std::string sum_entry(const std::optional<mpz_class>& sum, const Punctuation& marks) {
  return sum ? in_quotes(sum->get_str(), marks) : std::string(marks.blank);
}

void write_matrix(const Table& table, std::optional<std::size_t> heading, const Punctuation& marks,
                  const TextSink& write) {
  const Window window = table.window;
  for (Position at = window.first; at.row <= window.last.row; ++at.row) {
    write(at.row > window.first.row ? marks.between_rows : "");
    const Index own = window.first.col + at.row - window.first.row;
    const Span cols = table.diagonal ? Span{own, own} : Span{window.first.col, window.last.col};
    for (at.col = cols.first; at.col <= cols.last; ++at.col) {
      write(at.col > cols.first ? marks.between_cells : marks.before_row);
      write(table.sums
                ? sum_entry(heading ? table.sum(at, *heading) : table.sum(at), marks)
                : in_quotes((heading ? table.at(at, *heading) : table.at(at)).to_string(), marks));
    }
    write(marks.after_row);
  }
}

std::string pair(Position at) { return fmt::format("[{}, {}]", at.row, at.col); }

std::string question_fields(const Grid& grid, Counts counts, Numbers numbers, bool sums) {
  std::string kind = numbers == Numbers::exact() ? R"("exact")" : R"("approximate")";
  if (numbers.modulus() != 0) {
    kind = fmt::format(R"("modular", "modulus": "{}")", numbers.modulus());
  }
  if (const auto keep = grid.conditions().keep) {
    kind += fmt::format(R"(, "keep": "{}", "sums": {})", to_string(*keep), sums);
  }
  return fmt::format(R"("counts": "{}", "numbers": {}, "rows": {}, "cols": {})", to_string(counts),
                     kind, grid.rows(), grid.cols());
}

std::string step_fields(const Grid& grid, std::size_t heading) {
  const Step step = grid.steps()[heading];
  return fmt::format(R"("step": {}, "letter": "{}")", pair({step.rows, step.cols}),
                     grid::letters_of(grid)[heading]);
}

/// The count of a term, and where the grid keeps the best paths their sum.
std::string amount_fields(const Explanation& whole, const Number& paths,
                          const std::optional<mpz_class>& sum) {
  const std::string count = fmt::format(R"("count": "{}")", paths.to_string());
  const std::string best = R"("sum": )" + sum_entry(sum, json);
  return whole.sums ? best : (whole.grid.conditions().keep ? count + ", " + best : count);
}

std::string term_fields(const Explanation& whole, const Term& term) {
  std::string fields = amount_fields(whole, term.paths, term.sum);
  if (whole.grid.conditions().keep) {
    fields += fmt::format(R"(, "best": {})", term.is_best);
  }
  if (term.before && term.after) {
    fields += fmt::format(R"(, "before": "{}", "after": "{}")", term.before->to_string(),
                          term.after->to_string());
  }
  return fields;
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
  const char* key = table.diagonal ? "diagonal" : "table";
  const Punctuation& marks = table.diagonal ? json_list : json;
  write(fmt::format(R"({{{}, "window": [{}, {}], "{}": [)",
                    question_fields(table.grid, table.counts, table.numbers, table.sums),
                    pair(table.window.first), pair(table.window.last), key));
  write_matrix(table, std::nullopt, marks, write);
  for (std::size_t heading = 0; heading < table.headings; ++heading) {
    write(fmt::format(R"({}{{{}, "{}": [)", heading == 0 ? R"(], "by_heading": [)" : ", ",
                      step_fields(table.grid, heading), key));
    write_matrix(table, heading, marks, write);
    write("]}");
  }
  write("]}\n");
}

std::string explanation_json(const Explanation& explanation) {
  std::string terms;
  for (const Term& term : explanation.terms) {
    terms +=
        fmt::format(R"({}{{"cell": {}, {}, {}}})", terms.empty() ? "" : ", ", pair(term.cell),
                    step_fields(explanation.grid, term.heading), term_fields(explanation, term));
  }
  const std::string own =
      explanation.own && !explanation.empty_path
          ? fmt::format(R"(, "own": {{{}}})", term_fields(explanation, *explanation.own))
          : "";
  return fmt::format(
      R"({{{}, "cell": {}, {}, "empty_path": {}, "outgoing": {}, "terms": [{}]{}}})"
      "\n",
      question_fields(explanation.grid, explanation.counts, explanation.numbers, explanation.sums),
      pair(explanation.cell), amount_fields(explanation, explanation.total, explanation.sum),
      explanation.empty_path, explanation.outgoing, terms, own);
}

}  // namespace pathcount::render
