#include "formats/detect.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "formats/binary/image.hpp"
#include "formats/notes.hpp"
#include "formats/readers.hpp"
#include "formats/rows/layout.hpp"
#include "pathcount/error.hpp"
#include "text/characters.hpp"

namespace pathcount {
namespace formats {
namespace {

using namespace std::string_view_literals;

enum class Format { map, table, json, moving_ai, esri, npy, pbm, pgm, png, csv, tsv };
constexpr std::array format_list{"map"sv, "table"sv, "json"sv, "moving-ai"sv, "esri"sv, "npy"sv,
                                 "pbm"sv, "pgm"sv,   "png"sv,  "csv"sv,       "tsv"sv};

std::string_view name_of(Format format) { return format_list.at(static_cast<std::size_t>(format)); }
bool is_image(Format format) { return format >= Format::pbm && format <= Format::png; }
bool is_text(Format format) { return format != Format::npy && !is_image(format); }

std::optional<Format> named_format(std::string_view given) {
  const auto found = std::find(format_list.begin(), format_list.end(), text::lower_case(given));
  if (found != format_list.end()) {
    return static_cast<Format>(found - format_list.begin());
  }
  if (given.empty()) {
    return std::nullopt;
  }
  throw InputError("unknown-format", {"{} is not a format", text::quote(given)},
                   {"choose one of {}", fmt::to_string(fmt::join(format_list, ", "))});
}

std::optional<Format> binary_format(std::string_view head) {
  if (head.starts_with("\x89PNG")) {
    return Format::png;
  }
  if (head.starts_with("\x93NUMPY")) {
    return Format::npy;
  }
  if (head.size() < 3 || head[0] != 'P' || head[1] < '1' || head[1] > '7' ||
      !text::contains(" \t\r\n#", head.substr(2, 1))) {
    return std::nullopt;
  }
  // A title such as "P1 north" is not followed by a width.
  const std::string_view next = text::trim(head.substr(2), " \t\r\n");
  if (!text::contains_only(next.substr(0, 1), "#0123456789") && !next.starts_with("WIDTH ")) {
    return std::nullopt;
  }
  return head[1] == '1' || head[1] == '4' ? Format::pbm : Format::pgm;
}

void refuse_foreign(const ByteStream& bytes, std::string_view head) {
  struct Foreign {
    std::string_view magic;
    const char* what;
    const char* advice;
  };
  constexpr const char* convert = "convert it to PNG";
  constexpr auto known = std::to_array<Foreign>(
      {{"PK\3\4", "a workbook or a ZIP archive", "save the sheet as CSV, or unpack the archive"},
       {"\xD0\xCF\x11\xE0", "an Excel workbook", "save the sheet as CSV"},
       {"\x1F\x8B", "compressed with gzip", "unpack it, or pipe it through zcat"},
       {"\xFF\xD8\xFF", "a JPEG image", convert},
       {"GIF8", "a GIF image", convert},
       {"II*\0"sv, "a TIFF image", convert},
       {"BM", "a BMP image", convert},
       {"%PDF-", "a PDF document", "export the grid as text or PNG"}});
  for (const auto& [magic, what, advice] : known) {
    // Two letters may begin a title.
    if (head.starts_with(magic) && (magic != "BM" || text::contains(head, "\0\0"sv))) {
      bytes.fail({"foreign-format", {"this is {}", Phrase(what)}, advice});
    }
  }
}

void require_options_apply(Format format, const Legend& legend, const ReadOptions& options,
                           const ByteStream& bytes) {
  const auto require = [&](bool given, bool applies, const char* setting) {
    if (given && !applies) {
      bytes.fail({"option-does-not-apply",
                  {"{} does not apply to the format {}", Setting{setting}, name_of(format)},
                  is_image(format) && setting == "legend"sv
                      ? "leave it out, or give one such as dark=open"
                      : "leave it out"});
    }
  };
  require(options.threshold.has_value(), is_image(format), "threshold");
  if (options.threshold && legend.has_weights()) {
    bytes.fail(
        {"options-conflict",
         {"{} and {} cannot be used together", Setting{"threshold"}, Setting{"legend", "weights"}},
         "keep one"});
  }
  require(legend.is_given(),
          !is_image(format) || legend.has_weights() || legend.find("dark") || legend.find("light"),
          "legend");
  const bool is_table = format <= Format::table || format >= Format::csv;
  require(options.header.has_value(), is_table, "header");
  require(options.index.has_value(), is_table, "index");
  require(options.footer.has_value(), is_table, "footer");
  require(!options.encoding.empty(), is_text(format), "encoding");
}

/// The rest of the text from a line of the sample on. The lines above it are titles.
text::Text rest_from(TextReader& reader, Index first_line) {
  while (reader.line_number() < first_line) {
    const text::Line line = *reader.peek_line();
    if (!text::trim(line.text).empty() && !line.is_fence()) {
      tell(reader.bytes().control(), skipped_title(line, reader.name()));
    }
    reader.take_line();
  }
  return reader.rest();
}

}  // namespace

grid::GridOrRows open_text(TextReader reader, const Legend& legend, const ReadOptions& options) {
  const Control& control = reader.bytes().control();
  const Sample sample = reader.sample(legend.find("space") ? "" : " ");
  const std::optional<Index> json = find_json(sample.lines);
  const Format format = named_format(options.format)
                            .value_or(is_moving_ai(sample.lines) ? Format::moving_ai
                                      : is_esri(sample.lines)    ? Format::esri
                                      : json                     ? Format::json
                                                                 : Format::map);
  require_options_apply(format, legend, options, reader.bytes());
  if (format == Format::moving_ai) {
    return read_moving_ai(std::move(reader), options);
  }
  if (format == Format::esri) {
    return read_esri(std::move(reader), legend, options);
  }
  if (format == Format::json) {
    return read_json(rest_from(reader, json.value_or(0)), legend, control);
  }
  if (const auto line = find_brackets(sample.lines, legend); line && format < Format::csv) {
    if ((options.header == true && line == sample.lines[0].number) || options.index == true ||
        options.footer > 0) {
      const char* setting =
          options.footer > 0 ? "footer" : (options.index == true ? "index" : "header");
      reader.bytes().fail({"option-does-not-apply",
                           {"{} does not apply to a list in brackets", Setting{setting}},
                           "leave it out"});
    }
    return read_brackets(rest_from(reader, *line), legend, control);
  }
  Layout layout = survey_layout(reader, sample, legend, options);
  return read_rows(std::move(reader), std::move(layout));
}

grid::GridOrRows open_format(Input& input, const Legend& legend, const ReadOptions& options,
                             const Control& control) {
  const std::optional<Format> named = named_format(options.format);
  ByteStream bytes(input, control);
  const std::string_view head = bytes.peek(64).substr(0, 64);
  refuse_foreign(bytes, head);
  const std::optional<Format> found = binary_format(head);
  if (named ? is_text(*named) : !found) {
    return open_text(TextReader(std::move(bytes), options.encoding), legend, options);
  }
  if (named && named != found) {
    bytes.fail({"wrong-format",
                {"it does not begin as the format {} does", name_of(*named)},
                {"leave out {}", Setting{"input_format"}}});
  }
  require_options_apply(*found, legend, options, bytes);
  if (found == Format::npy) {
    return read_npy(bytes, legend);
  }
  ImageRows image(bytes, legend, options);
  found == Format::png ? read_png(bytes, image) : read_netpbm(bytes, image);
  return std::move(image).finish();
}

}  // namespace formats

std::vector<std::string> format_names() {
  return {formats::format_list.begin(), formats::format_list.end()};
}

}  // namespace pathcount
