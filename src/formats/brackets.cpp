// A table pasted from a program or its output: `int[][] grid = {{0, 1}, {0, 0}};`,
// `array([[0, 1], [0, 0]], dtype=int8)`, `["..", ".#"]`, or one list on each line.
#include <fmt/core.h>

#include <algorithm>

#include "formats/characters.hpp"
#include "formats/fields.hpp"
#include "formats/nested_table.hpp"
#include "formats/readers.hpp"

namespace pathcount::formats {
namespace {

/// Where the list begins in the line: at an opening bracket that holds a row or ends the line, or
/// at one that begins the line. Those of `int grid[3][4]` do neither.
std::size_t find_opening(std::string_view line, const Legend& legend) {
  line = line.substr(0, 4096);
  for (std::size_t at = line.find_first_of("[{("); at != std::string_view::npos;
       at = line.find_first_of("[{(", at + 1)) {
    const std::string_view inside = trim(line.substr(at + 1));
    const std::string_view word = inside.substr(0, inside.find_first_of(" ,]})"));
    const bool begins_line = trim(line.substr(0, at)).empty();
    if (line[at] == '(' && !begins_line && !inside.starts_with('(')) {
      continue;
    }
    if (inside.empty() || inside.starts_with("//") || inside.find_first_of("[{(\"'") == 0 ||
        (begins_line && (word.empty() || legend.find(word) || whole_number(word)))) {
      return at;
    }
  }
  return std::string_view::npos;
}

/// `[0, 1]` or `['.', '#']`, as against a list of rows.
bool is_one_row(ListScanner scanner) {
  scanner.open_list();
  if (!scanner.next_item() || scanner.at_list()) {
    return false;
  }
  if (!scanner.at_string()) {
    return true;
  }
  // A list of one-character strings is a column, unless another list follows it.
  do {
    if (scanner.at_list() || count_characters(scanner.take_word()) != 1) {
      return false;
    }
  } while (scanner.next_item());
  scanner.take(',');
  return scanner.at_list();
}

void skip_code(const Text& text, std::size_t offset, std::string_view code,
               const ReadOptions& options) {
  if (std::any_of(code.begin(), code.end(), is_letter)) {
    tell(options, text.name,
         fmt::format("line {}: skipped {} around the list", text.place_of(offset).line,
                     quote(trim(code, " \t\n"))));
  } else if (const std::size_t odd = code.find_first_not_of(" \t\n(),;=>");
             odd != std::string_view::npos) {
    text.fail(offset + odd,
              fmt::format("{} is outside the list of rows; remove it, or name the problem whose "
                          "input this is with --problem",
                          quote(trim(code.substr(odd), " \t\n"))));
  }
}

}  // namespace

std::optional<Index> find_brackets(const Sample& sample, const Legend& legend) {
  for (Index number = sample.first_line; const std::string& line : sample.lines) {
    if (find_opening(line, legend) != std::string_view::npos) {
      return number;
    }
    if (!trim(line).empty() && !could_be_title(line, legend)) {
      break;
    }
    ++number;
  }
  return std::nullopt;
}

Grid read_brackets(const Text& text, const Legend& legend, const ReadOptions& options,
                   const Control& control) {
  const std::string_view content = text.content;
  const std::size_t first = find_opening(content.substr(0, content.find('\n')), legend);
  skip_code(text, 0, content.substr(0, first), options);

  // Brackets too deep for a table are too deep for anything, and deserve that message.
  for (ListScanner probe(text, first); probe.at_list();) {
    probe.open_list();
  }
  const Legend meanings =
      legend.is_given() && content.find_first_of("#\"'", first) != std::string_view::npos
          ? legend.with_glyphs()
          : legend;
  ListScanner scanner(text, first);
  const bool is_flat = is_one_row(scanner);
  Grid grid = is_flat ? read_listed_rows(scanner, meanings, control)
                      : read_nested_table(scanner, meanings, control);
  const std::size_t end = scanner.offset();
  if (is_flat && grid.rows() == 1 && content.find('\n', first) < content.rfind(']', end)) {
    text.fail(first, "one list runs over several lines; put each row in brackets of its own");
  }
  const std::string_view after = trim(content.substr(end), " \t\n");
  if (after.find_first_of("[]{}") != std::string_view::npos) {
    text.fail(end, "more brackets follow the list of rows; give one grid");
  }
  const std::size_t line_end = std::min(after.find('\n'), after.size());
  if (const std::size_t odd = after.find_first_not_of(" \t\n);", line_end);
      odd != std::string_view::npos) {
    text.fail(end + odd, "this follows the list of rows; give one grid, with nothing after it");
  }
  skip_code(text, end, after, options);
  return grid;
}

}  // namespace pathcount::formats
