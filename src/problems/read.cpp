#include "problems/read.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pathcount/error.hpp"
#include "problems/arguments.hpp"
#include "problems/parse.hpp"
#include "problems/readers.hpp"

namespace pathcount::problems {
namespace {

using formats::Legend;
using formats::TextReader;

constexpr std::string_view gaps = " \t,;\"";

Legend legend_of(const Spec& spec) {
  if (spec.has_jumps()) {
    return Legend::exactly("jump");
  }
  std::string entries;
  for (std::size_t value = 0; value < spec.cells.size(); ++value) {
    entries +=
        fmt::format("{}{}={}", value > 0 ? "," : "",
                    spec.glyphs.empty() ? static_cast<char>('0' + value) : spec.glyphs[value],
                    to_string(spec.cells[value].rule));
  }
  return Legend::exactly(entries);
}

/// Leaves the reader at the first line that may hold sizes or cells.
void skip_titles(const Spec& spec, TextReader& text, const ReadOptions& options) {
  const Legend digits = Legend::exactly("jump");
  while (const std::optional<formats::Line> line = text.peek_line()) {
    if (!formats::is_empty_row(line->text) && !line->is_fence()) {
      if (options.header == false || !formats::could_be_title(line->text, digits) ||
          formats::is_digit(formats::trim(line->text).front()) ||
          (!spec.glyphs.empty() && !formats::could_be_title(line->text, legend_of(spec)))) {
        return;
      }
      {
        formats::tell(options, {"skipped",
                                {"{}", fmt::format("{}: line {}: skipped {} as a title",
                                                   text.name(), line->number,
                                                   formats::quote(formats::trim(line->text)))}});
      }
    }
    text.take_line();
  }
}

/// The line as the problem's sizes, if it holds those and nothing else.
std::optional<formats::DeclaredSize> sizes_in(const Spec& spec, const TextReader& text,
                                              const formats::Line& line) {
  const std::size_t wanted = spec.sizes == Sizes::side ? 1 : 2;
  std::vector<Index> sizes;
  for (std::string_view rest = formats::trim(line.text, gaps); !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find_first_of(gaps));
    const std::optional<Index> size = formats::whole_number(word);
    if (!size || sizes.size() == wanted) {
      return std::nullopt;
    }
    sizes.push_back(*size);
    rest = formats::trim(rest.substr(word.size()), gaps);
  }
  if (sizes.size() != wanted) {
    return std::nullopt;
  }
  for (const Index size : sizes) {
    if (size < 1 || size > max_side) {
      text.fail(line.number,
                formats::bad_input(fmt::format("no grid has a side of {}; give a size from 1 to {}",
                                               size, max_side)));
    }
  }
  return formats::DeclaredSize{sizes.front(), sizes.back(), line.number};
}

/// An input that lost its line breaks would pass for a grid of one row, with the sizes as cells.
void refuse_joined_lines(const Spec& spec, const TextReader& text, const formats::Sample& sample) {
  std::vector<formats::Line> lines = formats::lines_of(sample);
  const Legend digits = Legend::exactly("jump");
  std::erase_if(lines, [&](const formats::Line& line) {
    return formats::is_empty_row(line.text) || formats::could_be_title(line.text, digits);
  });
  if (spec.sizes == Sizes::none || lines.size() != 1) {
    return;
  }
  const std::string_view line = formats::trim(lines.front().text, gaps);
  const std::size_t gap = line.find_first_of(gaps);
  if (gap != std::string::npos && formats::whole_number(line.substr(0, gap)) > 0) {
    text.fail(
        lines.front().number,
        formats::bad_input(
            "the whole input is on this line; put the size and each row on lines of their own, "
            "or add --header no if this is one row with no size"));
  }
}

/// A flat list would pass for a grid of one row, as joined lines would.
Grid read_listed_rows(const Spec& spec, TextReader& text, const ReadOptions& options) {
  const formats::Text list = text.rest();
  Grid grid = formats::read_brackets(list, legend_of(spec), options, text.bytes().control());
  if (options.header != false && grid.rows() == 1 && grid.cols() > 1) {
    text.fail(list.first_line,
              formats::bad_input(
                  "this list has one row; give a list of rows, or add --header no if that is all"));
  }
  return grid;
}

/// Rows that do not come in the problem's own form, such as a CSV file, still take its legend.
grid::GridOrRows open_other_rows(const Spec& spec, TextReader text, const ReadOptions& options) {
  const formats::Sample sample = text.sample();
  if (formats::find_brackets(sample, legend_of(spec)) == sample.first_line) {
    return read_listed_rows(spec, text, options);
  }
  if (options.header != false && sample.is_whole) {
    refuse_joined_lines(spec, text, sample);
  }
  formats::Layout layout = survey_layout(sample, legend_of(spec), options, text.name());
  return formats::read_rows(std::move(text), std::move(layout));
}

grid::GridOrRows open_rows(const Spec& spec, TextReader text, const ReadOptions& options) {
  if (const std::optional<formats::Line> line = text.peek_line()) {
    if (const auto size = sizes_in(spec, text, *line)) {
      text.take_line();
      return formats::read_rows(std::move(text), legend_of(spec), *size);
    }
    {
      formats::tell(options,
                    {"skipped",
                     {"{}", fmt::format("{}: line {} is not the size line that {} begins with",
                                        text.name(), line->number, spec.about.name)}});
    }
  }
  return open_other_rows(spec, std::move(text), options);
}

grid::GridOrRows open_table_argument(const Spec& spec, TextReader reader,
                                     const ReadOptions& options, const Control& control) {
  if (std::ranges::none_of(reader.sample().lines, [](const std::string& line) {
        return line.find_first_of("[{(") != std::string::npos;
      })) {
    return open_other_rows(spec, std::move(reader), options);
  }
  formats::Text text = reader.rest();
  std::optional<Grid> grid;
  const Arguments arguments =
      scan_arguments(spec, text, options, [&](formats::ListScanner& scanner) {
        grid = read_nested_table(scanner, legend_of(spec), control);
      });
  if (const std::string cause = size_mismatch(spec, arguments, grid->rows(), grid->cols());
      !cause.empty()) {
    text.fail(arguments.sizes.front().offset, formats::bad_input(cause));
  }
  return std::move(*grid);
}

Parsed parse_rest(const Spec& spec, TextReader& reader, const ReadOptions& options,
                  const Control& control) {
  formats::Text text = reader.rest();
  Findings findings(Findings::Purpose::count);
  return parse(spec, text, findings, options, control);
}

}  // namespace

grid::GridOrRows open_problem(Input& input, const ReadOptions& options, const Control& control) {
  const Spec& spec = find_spec(options.problem);
  if (!options.legend.empty() || !options.format.empty() || options.threshold) {
    throw InputError(fmt::format(
        "the problem {} has its own format and legend; leave out either the problem, or the "
        "legend, format and threshold",
        spec.about.name));
  }
  TextReader reader(input, options.encoding, control);
  if (!spec.call) {
    skip_titles(spec, reader, options);
  }
  if (reader.sample().lines.empty()) {
    reader.bytes().fail(formats::bad_input(fmt::format("there is no input in it; {} takes this: {}",
                                                       spec.about.name, spec.about.input)));
  }
  if (spec.has_list() || spec.layout == Layout::sequence_bounds) {
    return to_grid(spec, parse_rest(spec, reader, options, control));
  }
  return spec.call ? open_table_argument(spec, std::move(reader), options, control)
                   : open_rows(spec, std::move(reader), options);
}

Case read_case(const Spec& spec, Input input, const Control& control) {
  if (spec.layout == Layout::sequence_bounds) {
    throw InputError(fmt::format("{} has no test cases; choose another problem", spec.about.name));
  }
  TextReader reader(input, "", control);
  return parse_rest(spec, reader, {}, control).test;
}

}  // namespace pathcount::problems
