// Tables and sums in each format. Those for other programs, CSV and JSON, are written here.
#include <nlohmann/json.hpp>

#include "grid/rules.hpp"
#include "pathcount/error.hpp"
#include "render/table_text.hpp"
#include "text/json_writer.hpp"

namespace pathcount {
namespace {

using render::TextSink;
using Heading = std::optional<std::size_t>;

std::string digits_of(std::uint64_t residue) { return std::to_string(residue); }
std::string digits_of(const mpz_class& count) { return count.get_str(); }
std::string digits_of(const mpq_class& count) { return count.get_str(); }
std::string digits_of(Approximation count) { return count.to_string(); }
/// A sum that no path has is empty.
std::string digits_of(const std::optional<Amount>& sum) { return sum ? sum->to_string() : ""; }

/// Calls visit(digits, is_first, is_last) for the cells of each row.
template <class Visit>
void for_each_entry(const Table& table, Heading heading, const Visit& visit) {
  const Index last_col = table.diagonal ? 0 : table.window.cols() - 1;
  const auto visit_list = [&](const auto& list) {
    Index col = 0;
    for (std::size_t at = heading.value_or(0); at < list.size();
         at += heading ? table.headings : 1) {
      visit(digits_of(list[at]), col == 0, col == last_col);
      col = col == last_col ? 0 : col + 1;
    }
  };
  table.sums ? visit_list(heading ? table.best_parts : table.best_sums)
             : std::visit(visit_list, heading ? table.parts : table.totals);
}

void write_digits(text::JsonWriter& json, const std::string& digits) {
  digits.empty() ? json.value(nullptr) : json.word(digits);
}

void write_matrix(text::JsonWriter& json, const Table& table, Heading heading) {
  json.key(table.diagonal ? "diagonal" : "table").open('[');
  for_each_entry(table, heading, [&](const std::string& digits, bool is_first, bool is_last) {
    if (is_first && !table.diagonal) {
      json.open('[');
    }
    write_digits(json, digits);
    if (is_last && !table.diagonal) {
      json.close();
    }
  });
  json.close();
}

/// Opens the object of a Table or an Explanation.
template <class Answer>
void open_with_question(text::JsonWriter& json, const Answer& answer) {
  const std::uint64_t modulus = answer.numbers.modulus();
  json.open('{');
  json.key("counts").word(to_string(answer.counts));
  json.key("numbers").word(
      modulus != 0 ? "modular" : (answer.numbers == Numbers::exact() ? "exact" : "approximate"));
  if (modulus != 0) {
    json.key("modulus").word(std::to_string(modulus));
  }
  if (const auto keep = answer.grid.conditions().keep) {
    json.key("keep").word(to_string(*keep));
    json.key("sums").value(answer.sums);
  }
  json.key("rows").value(answer.grid.rows());
  json.key("cols").value(answer.grid.cols());
}

void write_step(text::JsonWriter& json, const Grid& grid, std::size_t heading) {
  json.key("step").value({grid.steps()[heading].rows, grid.steps()[heading].cols});
  json.key("letter").word(grid::letters_of(grid).substr(heading, 1));
}

/// A count, and where the grid keeps the best paths their sum.
void write_amount(text::JsonWriter& json, const Explanation& whole, const Number& paths,
                  const std::optional<Amount>& sum) {
  if (!whole.sums) {
    json.key("count").word(paths.to_string());
  }
  if (whole.grid.conditions().keep) {
    write_digits(json.key("sum"), digits_of(sum));
  }
}

void close_with_term(text::JsonWriter& json, const Explanation& whole, const Term& term) {
  write_amount(json, whole, term.paths, term.sum);
  if (whole.grid.conditions().keep) {
    json.key("best").value(term.is_best);
  }
  if (term.before && term.after) {
    json.key("before").word(term.before->to_string());
    json.key("after").word(term.after->to_string());
  }
  json.close();
}

/// The bare matrix. By heading, one matrix for each, with an empty line between them.
void write_table_csv(const Table& table, const TextSink& write) {
  for (std::size_t part = 0; part == 0 || part < table.headings; ++part) {
    write(part > 0 ? "\n" : "");
    for_each_entry(table, table.headings > 0 ? Heading(part) : std::nullopt,
                   [&](const std::string& digits, bool /*is_first*/, bool is_last) {
                     write(digits);
                     write(is_last ? "\n" : ",");
                   });
  }
}

void write_table_json(const Table& table, const TextSink& write) {
  text::JsonWriter json(write);
  open_with_question(json, table);
  const auto [first, last] = table.window;
  json.key("window").value({{first.row, first.col}, {last.row, last.col}});
  write_matrix(json, table, std::nullopt);
  if (table.headings > 0) {
    json.key("by_heading").open('[');
    for (std::size_t heading = 0; heading < table.headings; ++heading) {
      json.open('{');
      write_step(json, table.grid, heading);
      write_matrix(json, table, heading);
      json.close();
    }
    json.close();
  }
  json.close();
}

std::string explanation_json(const Explanation& explanation) {
  std::string written;
  text::JsonWriter json([&](std::string_view piece) { written += piece; });
  open_with_question(json, explanation);
  json.key("cell").value({explanation.cell.row, explanation.cell.col});
  write_amount(json, explanation, explanation.total, explanation.sum);
  json.key("empty_path").value(explanation.empty_path);
  json.key("outgoing").value(explanation.outgoing);
  json.key("terms").open('[');
  for (const Term& term : explanation.terms) {
    json.open('{');
    json.key("cell").value({term.cell.row, term.cell.col});
    write_step(json, explanation.grid, term.heading);
    close_with_term(json, explanation, term);
  }
  json.close();
  if (explanation.own && !explanation.empty_path) {
    json.key("own").open('{');
    close_with_term(json, explanation, *explanation.own);
  }
  json.close();
  return written;
}

}  // namespace

void write_table(const Table& table, const TableStyle& style, const TextSink& write) {
  if (style.format == TableFormat::json) {
    write_table_json(table, write);
  } else if (style.format == TableFormat::csv || table.diagonal) {
    write_table_csv(table, write);
  } else {
    render::write_table_text(table, style, write);
  }
}

std::string format_table(const Table& table, const TableStyle& style) {
  std::string text;
  write_table(table, style, [&](std::string_view piece) { text += piece; });
  return text;
}

std::string format_explanation(const Explanation& explanation, const TableStyle& style) {
  if (style.format == TableFormat::csv) {
    throw InputError("no-csv-form", "one cell's sum has no CSV form", "use text or JSON");
  }
  return style.format == TableFormat::json ? explanation_json(explanation)
                                           : render::explanation_text(explanation, style);
}

}  // namespace pathcount
