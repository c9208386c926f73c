// ESRI's ASCII grid: lines such as "ncols 4" and "NODATA_value -9999", and then the cells from the
// top row on, with line breaks anywhere. GRASS writes the same under other keys, such as "cols: 4".
#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "formats/cell_rows.hpp"
#include "formats/notes.hpp"
#include "formats/numbers_kernel.hpp"
#include "formats/readers.hpp"
#include "text/characters.hpp"
#include "text/fields.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {
namespace {

constexpr std::string_view raster_gaps = " \t,;\"";

struct RasterEntry {
  /// "ncols", "nrows", "nodata_value", or one that only places the raster on the earth.
  std::string key;
  std::string value;
  /// That of the cells, which a spreadsheet changes in the header too.
  char separator = ' ';
};

std::optional<RasterEntry> raster_entry(std::string_view line) {
  line = text::trim(line.substr(0, 4096), raster_gaps);
  const std::size_t end = std::min(line.find_first_of(" \t,;\":"), line.size());
  std::string key = text::lower_case(line.substr(0, end));
  if (key == "cols" || key == "rows") {
    key.insert(0, "n");
  } else if (key == "null" && text::contains(line, ":")) {
    key = "nodata_value";
  } else if (key == "nodata") {
    key += "_value";
  }
  const std::string_view value = text::trim(line.substr(end), " \t,;\":");
  if (value.empty() || text::contains_any(value, " \t;") ||
      !text::is_among(key,
                      "|ncols|nrows|nodata_value|xllcorner|yllcorner|xllcenter|yllcenter|cellsize"
                      "|dx|dy|north|south|east|west|type|multiplier|")) {
    return std::nullopt;
  }
  const std::string_view gap = line.substr(end, line.size() - end - value.size());
  const std::size_t mark = gap.find_first_of(",;");
  return RasterEntry{std::move(key), std::string(value), mark < gap.size() ? gap[mark] : ' '};
}

class RasterReader {
 public:
  RasterReader(TextReader reader, const Legend& legend, bool decimal_comma)
      : reader_(std::move(reader)),
        cells_(legend, reader_.name(), reader_.bytes().control()),
        decimal_comma_(decimal_comma) {
    cells_.locate = [this] {
      return Place{reader_.name(), line_.number, field_.empty() ? 0 : line_.column_of(field_)};
    };
  }

  Grid read() && {
    read_header();
    if (!cells_.legend().is_given()) {
      reader_.bytes().fail(Legend::missing());
    }
    Index lines = 0;
    bool is_wrapped = false;
    bool is_transposed = true;
    for (; const std::optional<text::Line> line = reader_.peek_line(); reader_.take_line()) {
      if (!line->is_fence() && !text::contains_only(line->text, raster_gaps)) {
        const Index before = taken_;
        line_ = *line;
        read_line();
        is_wrapped = is_wrapped || taken_ - before != cols_;
        is_transposed = is_transposed && taken_ - before == rows_;
        ++lines;
      }
    }
    field_ = {};
    if (taken_ < rows_ * cols_) {
      fail(0, {"the header declares {} x {} cells, but {} follow", rows_, cols_, taken_},
           "add the missing rows or correct the size");
    }
    // The right number of cells may still be a short row beside a long one, or swapped sides.
    if (is_wrapped && lines > 1 && (lines == rows_ || is_transposed)) {
      fail(0, {"the lines are not {} rows of {} cells, as the header declares", rows_, cols_},
           "correct the row or the size, which is rows, then columns");
    }
    return std::move(cells_).finish();
  }

 private:
  [[noreturn]] void fail(Index line, Phrase cause, Phrase advice) const {
    reader_.fail(line, {"bad-raster", std::move(cause), std::move(advice)});
  }

  void read_header() {
    std::map<std::string, std::string> header;
    for (; const std::optional<text::Line> line = reader_.peek_line(); reader_.take_line()) {
      const std::optional<RasterEntry> entry = raster_entry(line->text);
      if (line->is_fence() || text::contains_only(line->text, raster_gaps)) {
        continue;
      }
      if (!entry && header.empty()) {
        tell(reader_.bytes().control(), skipped_title(*line, reader_.name()));
        continue;
      }
      if (!entry) {
        break;
      }
      if (!header.emplace(entry->key, entry->value).second ||
          (entry->key == "multiplier" && text::whole_number(entry->value) != 1)) {
        fail(line->number, {"{} is out of place", text::quote(text::trim(line->text))},
             "leave it out");
      }
      separator_ = entry->key == "ncols" ? entry->separator : separator_;
    }
    rows_ = text::whole_number(header["nrows"]).value_or(0);
    cols_ = text::whole_number(header["ncols"]).value_or(0);
    if (std::min(rows_, cols_) < 1 || std::max(rows_, cols_) > max_side) {
      fail(0, "the header of a raster needs ncols and nrows",
           {"keep each side from 1 to {}", max_side});
    }
    no_data_ = header.emplace("nodata_value", "-9999").first->second;
    no_number_ = parse_weight(no_data_, true);
    no_real_ = no_number_ ? no_number_->real() : 0;
  }

  /// A raster of floats may print that value to other digits in its header than in its cells.
  [[nodiscard]] bool is_no_data(Weight number) const {
    if (!no_number_ || no_number_->scale == 0 || number.scale == 0) {
      return number == no_number_;
    }
    const double slack = std::abs(no_real_) > 1e30 ? 1e-5 : 0x1p-24;
    return std::abs(number.real() - no_real_) <= slack * std::abs(no_real_);
  }

  /// Takes the line in vector loops, if it is one row of integers that all are weights.
  bool take_plain_row() {
    // The header is not trusted for an allocation.
    if (!cells_.legend().has_weights() || taken_ % cols_ != 0 || cells_.rows() == rows_ ||
        std::ssize(line_.text) < cols_) {
      return false;
    }
    if (!read_integers(line_.text, separator_, cols_, cells_.row(), scratch_) ||
        std::ranges::any_of(cells_.row().weights,
                            [this](Index each) { return Weight{each} == no_number_; })) {
      cells_.row().clear();
      return false;
    }
    pass_cells(cols_);
    return true;
  }

  void read_line() {
    field_ = {};
    if (take_plain_row()) {
      return;
    }
    text::Fields fields(text::trim(line_.text, separator_ == ' ' ? " \t\"" : " \t,;"), separator_);
    while (const std::optional<std::string_view> field = fields.next()) {
      field_ = *field;
      if (cells_.rows() == rows_) {
        fail(line_.number,
             {"more follows the {} x {} cells that the header declares", rows_, cols_},
             "delete it or correct the size");
      }
      const std::optional<Weight> number = parse_weight(field_, decimal_comma_);
      if (number ? is_no_data(*number)
                 : field_ == no_data_ || field_ == "*" || is_no_weight(field_)) {
        cells_.add_blocked();
      } else if (number) {
        cells_.add_number(*number, field_);
      } else {
        cells_.reject(field_);
      }
      pass_cells(1);
    }
  }

  void pass_cells(Index count) {
    taken_ += count;
    if (taken_ % cols_ == 0) {
      cells_.end_row(static_cast<double>(cells_.rows()) / static_cast<double>(rows_));
    }
  }

  TextReader reader_;
  CellRows cells_;
  bool decimal_comma_;
  text::Line line_;
  std::string_view field_;
  char separator_ = ' ';
  Index rows_ = 0;
  Index cols_ = 0;
  Index taken_ = 0;
  std::string no_data_;
  std::optional<Weight> no_number_;
  double no_real_ = 0;
  std::vector<std::uint8_t> scratch_;
};

}  // namespace

bool is_esri(Lines lines) {
  std::string keys = "|";
  for (const auto& [line, number] : at_most(lines, 32)) {
    if (const std::optional<RasterEntry> entry = raster_entry(line)) {
      keys += entry->key + "|";
    } else if (!text::contains_only(line, raster_gaps) && !has_words(line)) {
      break;
    }
  }
  // "rows 3" and "cols 4" alone may be the titles of a map.
  return text::is_among("ncols", keys) && text::is_among("nrows", keys) &&
         std::ranges::count(keys, '|') > 3;
}

Grid read_esri(TextReader reader, const Legend& legend, const ReadOptions& options) {
  return RasterReader(std::move(reader), legend, options.decimal != DecimalMark::point).read();
}

}  // namespace pathcount::formats
