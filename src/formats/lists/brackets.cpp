// A table pasted from a program or its output: `int[][] grid = {{0, 1}, {0, 0}};`,
// `array([[0, 1], [0, 0]], dtype=int8)`, `["..", ".#"]`, `[0 1; 0 0]`, or one list on each line.
#include <utility>

#include "formats/cell_rows.hpp"
#include "formats/lists/code.hpp"
#include "formats/lists/list_scanner.hpp"
#include "formats/readers.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {
namespace {

/// Where the list begins in the line: at an opening bracket that holds a row or ends the line, or
/// at one that begins the line. Those of `int grid[3][4]` do neither.
std::size_t find_opening(std::string_view line, const Legend& legend) {
  line = has_r_label(line) ? "" : line.substr(0, 4096);
  for (std::size_t at = line.find_first_of("[{("); at != std::string_view::npos;
       at = line.find_first_of("[{(", at + 1)) {
    const std::string_view inside = text::trim(line.substr(at + 1));
    const std::string_view word = inside.substr(0, inside.find_first_of(" ,;]})"));
    const bool begins_line = text::trim(line.substr(0, at)).empty();
    if (line[at] == '(' && !begins_line && !inside.starts_with('(')) {
      continue;
    }
    const bool has_matlab_rows = line[at] == '[' && inside.find(';') < inside.find(']');
    if (inside.empty() || inside.starts_with("//") || is_comment(inside, kind_of(legend)) ||
        inside.find_first_of("[{(\"'") == 0 ||
        ((begins_line || has_matlab_rows) &&
         (word.empty() || legend.find(word) || text::whole_number(word) ||
          word.starts_with("np.")))) {
      return at;
    }
  }
  return std::string_view::npos;
}

/// `[0, 1]` or `['.', '#']`, as against a list of rows.
bool is_one_row(ListScanner scanner) {
  scanner.open_list();
  // A # here is a comment if a row follows it, and otherwise a cell.
  if (ListScanner ahead = scanner; !ahead.at_list() && !ahead.at_string()) {
    scanner.expect_cells(true);
  }
  if (!scanner.next_item() || scanner.at_list()) {
    return false;
  }
  if (!scanner.at_string()) {
    return true;
  }
  // A list of one-character strings is a column, unless another list follows it.
  do {
    if (scanner.at_list() || text::count_characters(scanner.take_word()) != 1) {
      return false;
    }
  } while (scanner.next_item());
  scanner.take(',');
  return scanner.at_list();
}

/// The quotation mark is at `first`. `offset` follows the cell that is being added, for errors.
void add_quoted_row(std::string_view symbols, std::size_t first, std::size_t& offset,
                    CellRows& cells) {
  for (std::size_t at = cells.add_symbols(symbols) ? symbols.size() : 0; at < symbols.size();) {
    const std::string_view symbol = text::first_character(symbols.substr(at));
    offset = first + 1 + std::exchange(at, at + symbol.size());
    cells.add_symbol(symbol);
  }
}

/// Takes a list of rows; or, if `is_flat`, rows without a list around them, as a loop prints them.
/// There a semicolon ends a row too, as in MATLAB.
Grid take_listed_rows(ListScanner& scanner, const Legend& legend, bool is_flat,
                      const Control& control) {
  const text::Text& source = scanner.text();
  const std::size_t opening = scanner.offset();
  std::size_t offset = opening;
  CellRows cells(legend, source.name, control);
  cells.locate = [&] { return source.place_of(offset); };
  const auto end_row = [&](std::size_t first) {
    offset = first;
    cells.end_row(static_cast<double>(first) / static_cast<double>(source.content.size()));
  };
  if (!is_flat) {
    scanner.open_list();
  }
  while (is_flat ? scanner.at_list() : scanner.next_item()) {
    std::size_t first = scanner.offset();
    if (scanner.at_string()) {
      add_quoted_row(scanner.take_word(), first, offset, cells);
      end_row(first);
      continue;
    }
    if (source.content.compare(first, 3, "...") == 0) {
      source.fail(first, legend.complaint("..."));
    }
    scanner.open_list("a row in brackets or quotes");
    scanner.take_plain_numbers([&](std::string_view digits, Index /*value*/) {
      offset = source.offset_of(digits);
      cells.add_symbol(digits);
    });
    bool is_ended = false;
    for (scanner.expect_cells(true); scanner.next_item();) {
      offset = scanner.offset();
      if (scanner.at_list()) {
        source.fail(offset, {"nested-too-deep", "brackets are nested 3 deep here",
                             "a grid is a list of rows of cells"});
      }
      first = is_ended ? offset : first;
      cells.add_symbol(scanner.take_word());
      is_ended = is_flat && scanner.take(';');
      if (is_ended) {
        end_row(first);
      }
    }
    scanner.expect_cells(false);
    if (!is_ended) {
      end_row(first);
    }
    if (is_flat) {
      scanner.take(',');
    }
  }
  offset = opening;
  return std::move(cells).finish();
}

}  // namespace

Grid read_nested_table(ListScanner& scanner, const Legend& legend, const Control& control) {
  return take_listed_rows(scanner, legend, false, control);
}

std::optional<Index> find_brackets(Lines lines, const Legend& legend) {
  // A call may begin on a line above its list.
  std::optional<Index> call;
  for (const auto& [line, number] : lines) {
    if (find_opening(line, legend) != std::string_view::npos) {
      return call.value_or(number);
    }
    if (!text::trim(line).empty() && !could_be_title(line, kind_of(legend)) &&
        !text::trim(line).ends_with('(')) {
      break;
    }
    call = text::trim(line).ends_with('(') ? call.value_or(number) : std::optional<Index>();
  }
  return std::nullopt;
}

Grid read_brackets(const text::Text& source, const Legend& legend, const Control& control) {
  const std::string_view content = source.content;
  std::size_t start = 0;
  std::size_t found = 0;
  while ((found = find_opening(source.line_from(start), legend)) == std::string_view::npos) {
    if (!text::trim(source.line_from(start)).ends_with('(')) {
      // The bracket was found in a quoted field that runs over several lines.
      source.fail_expecting(0, "a list in brackets");
    }
    start += source.line_from(start).size() + 1;
  }
  const std::size_t first = start + found;
  skip_code_before(source, 0, first, control);

  // Brackets too deep for a table are too deep for anything, and deserve that message.
  for (ListScanner probe(source, first); probe.at_list();) {
    probe.open_list();
  }
  const Legend meanings =
      legend.is_given() && content.find_first_of("#\"'", first) != std::string_view::npos
          ? legend.with_glyphs()
          : legend;
  ListScanner scanner(source, first);
  const bool is_flat = is_one_row(scanner);
  Grid grid = take_listed_rows(scanner, meanings, is_flat, control);
  const std::size_t end = scanner.offset();
  if (is_flat && grid.rows() == 1 && content.find('\n', first) < content.rfind(']', end)) {
    source.fail(first, {"flat-list", "one list runs over several lines",
                        "put each row in brackets of its own, or end it with a semicolon"});
  }
  skip_code_after(source, first, scanner.position(), kind_of(legend));
  return grid;
}

}  // namespace pathcount::formats
