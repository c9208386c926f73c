// Chooses the reader from the content, and sees that every option given has its effect.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "formats/characters.hpp"
#include "formats/readers.hpp"
#include "formats/text_rows.hpp"
#include "pathcount/error.hpp"

namespace pathcount {
namespace formats {
namespace {

using namespace std::string_view_literals;

enum class Format { map, table, json, moving_ai, npy, pbm, pgm, png };
constexpr std::array names{"map"sv, "table"sv, "json"sv, "moving-ai"sv,
                           "npy"sv, "pbm"sv,   "pgm"sv,  "png"sv};

std::string_view name_of(Format format) { return names.at(static_cast<std::size_t>(format)); }

std::optional<Format> named_format(std::string_view given) {
  const std::string name = lower_case(given);
  if (name.empty()) {
    return std::nullopt;
  }
  if (name == "csv" || name == "tsv") {
    return Format::table;
  }
  std::string choices;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names.at(index) == name) {
      return static_cast<Format>(index);
    }
    choices += fmt::format("{}{}", index == 0 ? "" : ", ", names.at(index));
  }
  throw InputError(fmt::format("{} is not a format; choose one of {}", quote(given), choices));
}

double threshold_of(const ReadOptions& options) {
  const double threshold = options.threshold.value_or(0.5);
  if (threshold >= 0 && threshold <= 1) {
    // A hair less, so that a level of exactly 7 in 100 is not darker than 0.07 by rounding.
    return threshold * (1 - 1e-14);
  }
  throw InputError(fmt::format(
      "the threshold is a share of full brightness from 0 to 1, not {}; {}", threshold,
      threshold > 1 && threshold <= 255
          ? fmt::format("for the level {} of 255, write {:.3g}", threshold, (threshold - 0.5) / 255)
          : "write one such as 0.5"));
}

std::optional<Format> binary_format(std::string_view head) {
  if (head.starts_with("\x89PNG")) {
    return Format::png;
  }
  if (head.starts_with("\x93NUMPY")) {
    return Format::npy;
  }
  if (head.size() > 2 && head[0] == 'P' && " \t\r\n#"sv.find(head[2]) != std::string_view::npos) {
    // A title such as "P1 north" is not followed by a width.
    const std::string_view next = trim(head.substr(2), " \t\r\n");
    if (next.empty() || is_digit(next.front()) || next.front() == '#') {
      if (head[1] == '1' || head[1] == '4') {
        return Format::pbm;
      }
      if (head[1] >= '2' && head[1] <= '7') {
        return Format::pgm;
      }
    }
  }
  return std::nullopt;
}

void refuse_foreign(const ByteStream& bytes, std::string_view head) {
  constexpr auto known = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"PK\3\4", "a workbook or a ZIP archive; save the sheet as CSV, or unpack the archive"},
       {"\xD0\xCF\x11\xE0", "an Excel workbook; save the sheet as CSV"},
       {"\x1F\x8B", "compressed with gzip; unpack it, or pipe it through zcat"},
       {"\xFF\xD8\xFF", "a JPEG image; convert it to PNG"},
       {"GIF8", "a GIF image; convert it to PNG"},
       {"II*\0"sv, "a TIFF image; convert it to PNG"},
       {"%PDF-", "a PDF document; export the grid as text or PNG"}});
  for (const auto& [magic, what] : known) {
    if (head.starts_with(magic)) {
      bytes.fail(fmt::format("this is {}", what));
    }
  }
}

void require_options_apply(Format format, const ReadOptions& options, const ByteStream& bytes) {
  const bool is_image = format == Format::pbm || format == Format::pgm || format == Format::png;
  const auto require = [&](bool given, bool applies, std::string_view option) {
    if (given && !applies) {
      bytes.fail(
          fmt::format("{} does not apply to the format {}; leave it out", option, name_of(format)));
    }
  };
  require(options.threshold.has_value(), is_image, "--threshold");
  require(!options.legend.empty(), !is_image, "--legend");
  require(options.header.has_value(), format == Format::map || format == Format::table, "--header");
}

/// The rest of the text from a line of the sample on. The lines above it are titles.
Text rest_from(TextReader& text, Index first_line, const ReadOptions& options) {
  while (text.line_number() < first_line) {
    const Line line = *text.peek_line();
    if (!trim(line.text).empty() && !line.is_fence()) {
      tell(options, text.name(),
           fmt::format("line {}: skipped {} as a title", line.number, quote(trim(line.text))));
    }
    text.take_line();
  }
  return text.rest();
}

grid::GridOrRows open_text(TextReader text, std::optional<Format> named, const Legend& legend,
                           const ReadOptions& options) {
  const Control& control = text.bytes().control();
  const Sample sample = text.sample();
  if (named ? named == Format::moving_ai : is_moving_ai(sample)) {
    require_options_apply(Format::moving_ai, options, text.bytes());
    return read_moving_ai(std::move(text), options);
  }
  if (const auto line = find_json(sample); named ? named == Format::json : line.has_value()) {
    require_options_apply(Format::json, options, text.bytes());
    return read_json(rest_from(text, line.value_or(0), options), legend, options, control);
  }
  require_options_apply(named.value_or(Format::map), options, text.bytes());
  if (const auto line = find_brackets(sample, legend)) {
    if (options.header == true && line == sample.first_line) {
      text.bytes().fail("--header does not apply to a list in brackets; leave it out");
    }
    return read_brackets(rest_from(text, *line, options), legend, options, control);
  }
  Layout layout = survey_layout(sample, legend, options, text.name());
  return read_rows(std::move(text), std::move(layout));
}

}  // namespace

void tell(const ReadOptions& options, std::string_view name, std::string_view text) {
  if (options.note) {
    options.note(fmt::format("{}: {}", name, text));
  }
}

grid::GridOrRows open_format(Input& input, const ReadOptions& options, const Control& control) {
  const std::optional<Format> named = named_format(options.format);
  const Legend legend = Legend::parse(options.legend);
  const double threshold = threshold_of(options);
  ByteStream bytes(input, control);
  const std::string_view head = bytes.peek(64).substr(0, 64);
  refuse_foreign(bytes, head);
  const std::optional<Format> found = binary_format(head);
  if (named ? *named < Format::npy : !found) {
    return open_text(TextReader(std::move(bytes)), named, legend, options);
  }
  if (named && named != found) {
    bytes.fail(fmt::format("it does not begin as the format {} does; leave out --input-format",
                           name_of(*named)));
  }
  require_options_apply(*found, options, bytes);
  if (found == Format::npy) {
    return read_npy(bytes, legend);
  }
  return found == Format::png ? read_png(bytes, threshold) : read_netpbm(bytes, threshold);
}

}  // namespace formats

std::vector<std::string> format_names() { return {formats::names.begin(), formats::names.end()}; }

}  // namespace pathcount
