#include "problems/read.hpp"

#include <algorithm>

#include "formats/detect.hpp"
#include "formats/table/header.hpp"
#include "grid/builder.hpp"
#include "pathcount/error.hpp"
#include "problems/input/parse.hpp"
#include "problems/input/pasted.hpp"
#include "problems/input/standard_input.hpp"
#include "text/characters.hpp"
#include "text/decode.hpp"
#include "text/numbers.hpp"
#include "text/reals.hpp"

namespace pathcount::problems {
namespace {

/// The legend under which the readers of other formats take the problem's rows. Empty if an input
/// is more than its rows.
std::optional<formats::Legend> legend_of(const Spec& spec) {
  if (!spec.has_rows() || spec.has_settings() || !spec.cases_name.empty() ||
      !spec.cell_weights.empty() || spec.start_glyph != 0 || spec.goal_glyph != 0 ||
      !spec.once.empty() || (spec.values == Values::kinds && spec.layout == Layout::triangle)) {
    return std::nullopt;
  }
  if (spec.values != Values::kinds) {
    return formats::Legend::exactly(spec.has_jumps() ? "jump" : "weights");
  }
  std::vector<std::pair<std::string, Cell>> cells;
  cells.reserve(spec.cells.size());
  for (std::size_t value = 0; value < spec.cells.size(); ++value) {
    cells.emplace_back(spec.glyphs.empty() ? std::to_string(spec.written(static_cast<int>(value)))
                                           : spec.glyphs.substr(value, 1),
                       spec.cells[value]);
  }
  return formats::Legend::exactly(cells);
}

/// The number of whole numbers that the line begins with, or -1 if `are_all` and more follows.
Index count_numbers(std::string_view line, bool are_all = false) {
  Index count = 0;
  for (line = text::trim(line.substr(0, 256), number_gaps); !line.empty(); ++count) {
    const std::string_view word = line.substr(0, line.find_first_of(number_gaps));
    if (!text::whole_number(word)) {
      return are_all ? -1 : count;
    }
    line = text::trim(line.substr(word.size()), number_gaps);
  }
  return count;
}

/// It is the first line of the problem's header.
bool is_header(const Spec& spec, std::string_view line) {
  const auto second =
      std::ranges::find(spec.fields.begin() + 1, spec.fields.end(), true, &Field::begins_line);
  return count_numbers(line, true) == second - spec.fields.begin();
}

/// A large table whose first line is its size, rows first, is read without a list of its cells.
bool can_stream(const Spec& spec, const formats::Sample& sample) {
  const auto size = formats::size_in(sample.lines.front());
  return !sample.is_whole && !spec.call && !spec.points && size && size->cols > 1 &&
         spec.fields.size() == (spec.square ? 1 : 2) && spec.fields.front().role != Role::cols &&
         (spec.square || !spec.fields.back().begins_line) &&
         is_header(spec, sample.lines.front().text);
}

/// The first line that is neither empty nor a title, or the empty end of the text.
std::string_view first_data_line(const text::Text& text, const ReadOptions& options) {
  const formats::Legend digits = formats::Legend::exactly("jump");
  std::string_view rest = text.content;
  for (;;) {
    rest.remove_prefix(std::min(rest.find_first_not_of(number_gaps), rest.size()));
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (line.empty() || options.header == false || count_numbers(line) > 0 ||
        !formats::could_be_title(line, kind_of(digits))) {
      return line;
    }
    rest.remove_prefix(line.size());
  }
}

/// An input that lost its line breaks, or a flat list, would pass for a grid of one row.
void refuse_one_row(const Spec& spec, const text::Text& text, std::string_view line) {
  const auto offset = text.offset_of(line);
  const std::string_view below = std::string_view(text.content).substr(offset + line.size());
  if (!text::trim(below, number_gaps).empty()) {
    return;
  }
  const Setting no_header{"header", "no"};
  if (std::ranges::count(text.content, '[') == 1 &&
      line.find_first_of("\"'") == std::string::npos) {
    text.fail(offset, {"flat-list",
                       "this list has one row",
                       {"give a list of rows, or add {} if that is all", no_header}});
  }
  if (!spec.fields.empty() && count_numbers(line) > 0 && line[0] > '0' &&
      text::trim(line, number_gaps).find_first_of(number_gaps) != std::string::npos) {
    text.fail(offset, {"joined-lines",
                       "the whole input is on this line",
                       {"put the size and each row on lines of their own, or add {} if this is one "
                        "row with no size",
                        no_header}});
  }
}

/// Rows that the readers of tables take, such as a CSV file, still get the problem's rules.
Grid with_rules(const Spec& spec, grid::GridOrRows rows, const std::string& name,
                const Control& control) {
  Grid grid = grid::load_grid(std::move(rows), control);
  const bool is_triangle =
      grid.rows() == grid.cols() && (grid.rows() == 1 || grid.cell({0, 1}).rule == Rule::blocked);
  if (spec.has_weights() && grid.rows() * grid.cols() > 1 &&
      is_triangle != (spec.layout == Layout::triangle)) {
    throw InputError("not-a-triangle",
                     is_triangle ? "the table is a triangle" : "the table is not a triangle",
                     {"{} takes this: {}", spec.about.name, spec.about.input}, {name});
  }
  apply_rules(spec, grid);
  return grid;
}

/// Blanks the titles and the footer of an input in the problem's own form.
void blank_margins(const Spec& spec, text::Text& text, const ReadOptions& options,
                   const Control& control) {
  const std::string_view content = text.content;
  const std::size_t first = spec.call ? 0 : text.offset_of(first_data_line(text, options));
  skip_text(text, 0, first, "a title", control);
  const formats::Legend digits = formats::Legend::exactly("jump");
  for (Index cut = 0;; ++cut) {
    const std::string_view above = content.substr(0, content.find_last_not_of(number_gaps) + 1);
    const std::string_view last = above.substr(above.rfind('\n') + 1);
    if (text.offset_of(last) <= first ||
        (cut >= options.footer.value_or(0) && !formats::is_footer(last, kind_of(digits)))) {
      return;
    }
    skip_text(text, text.offset_of(last), content.size(), "a footer", control);
  }
}

/// A judge's numbers are whole, so "1.000" is in doubt. As a thousand it loses its point.
void settle_thousands(text::Text& text, std::optional<DecimalMark> mark) {
  std::string& content = text.content;
  for (std::size_t at = 0;
       mark != DecimalMark::point && (at = content.find('.', at + 1)) != std::string::npos;) {
    const std::size_t first = content.find_last_of(number_gaps, at) + 1;
    const std::size_t end = content.find_first_of(number_gaps, at);
    const std::string word = content.substr(first, end - first);
    if (!mark && text::may_be_thousand(word)) {
      text.fail(first, formats::thousand_doubt(word));
    }
    if (const auto plain = mark ? text::plain_number(word, *mark) : std::nullopt) {
      content.replace(first, word.size(), std::string(word.size() - plain->size(), ' ') + *plain);
    }
    at = end;
  }
}

}  // namespace

std::vector<grid::GridOrRows> open_cases(const Spec& spec, Input& input, const ReadOptions& options,
                                         const Control& control) {
  if (!options.legend.empty() || !options.format.empty() || options.threshold) {
    throw InputError("problem-and-format",
                     {"the problem {} has its own format and legend", spec.about.name},
                     "leave out either the problem, or the legend, format and threshold");
  }
  std::vector<grid::GridOrRows> opened;
  const std::optional<formats::Legend> legend = legend_of(spec);
  formats::TextReader reader(input, options.encoding, control);
  const formats::Sample sample = reader.sample();
  if (sample.lines.empty()) {
    throw InputError("empty-input", "there is no input in it",
                     {"{} takes this: {}", spec.about.name, spec.about.input}, {reader.name()});
  }
  if (legend && options.header != false && can_stream(spec, sample)) {
    ReadOptions sized = options;
    sized.header = true;
    grid::GridOrRows rows = formats::open_text(std::move(reader), *legend, sized);
    opened.push_back(spec.is_plain_count()
                         ? std::move(rows)
                         : with_rules(spec, std::move(rows), input.name(), control));
    return opened;
  }
  text::Text text = reader.rest();
  blank_sample_labels(text, control);
  if (const std::string_view line = first_data_line(text, options);
      legend &&
      (options.index == true || !(spec.call ? text::contains_any(text.content, "[{(")
                                            : options.header != false && is_header(spec, line)))) {
    if (options.header != false) {
      refuse_one_row(spec, text, line);
    }
    opened.emplace_back(with_rules(spec, formats::open_text({text, control}, *legend, options),
                                   text.name, control));
    return opened;
  }
  if (options.index == true) {
    throw InputError("option-does-not-apply",
                     {"{} does not apply to the input of {}", Setting{"index"}, spec.about.name},
                     "leave it out");
  }
  blank_margins(spec, text, options, control);
  if (!spec.call && spec.layout != Layout::glyph_rows) {
    settle_thousands(text, options.decimal);
  }
  Findings findings(Findings::Purpose::count);
  try {
    for (const ParsedCase& parsed : parse(spec, text, findings, options, control)) {
      opened.emplace_back(to_grid(spec, parsed.test));
    }
  } catch (const InputError& error) {
    Message message = error.message();
    // What would not decode may have been a label.
    if (text::has_undecoded(text.content)) {
      message.advice = {"some bytes are not UTF-8, so name their encoding with {}",
                        Setting{"encoding"}};
    }
    throw InputError(std::move(message));
  }
  return opened;
}

grid::GridOrRows open_problem(const Spec& spec, Input& input, const ReadOptions& options,
                              const Control& control) {
  std::vector<grid::GridOrRows> cases = open_cases(spec, input, options, control);
  const Index number = options.case_number.value_or(cases.size() == 1 ? 1 : 0);
  if (number < 1 || number > std::ssize(cases)) {
    throw InputError("which-case", {"the input holds {}", text::counted(std::ssize(cases), "case")},
                     {"choose one with {}, from 1 to {}", Setting{"case"}, cases.size()},
                     {input.name()});
  }
  return std::move(cases[static_cast<std::size_t>(number - 1)]);
}

Case read_case(const Spec& spec, Input input, const Control& control) {
  text::Text text = formats::TextReader(input, "", control).rest();
  if (spec.call) {
    blank_sample_labels(text, {});
  }
  Findings findings(Findings::Purpose::count);
  std::vector<Case> cases;
  for (ParsedCase& parsed : parse(spec, text, findings, {}, control)) {
    cases.push_back(std::move(parsed.test));
  }
  return join_cases(std::move(cases));
}

}  // namespace pathcount::problems
