// Decides what the lines above a grid are. A line is skipped only when it cannot be a row of the
// grid, even one with a typo; where it could be either, the user is asked.
#include "formats/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "formats/characters.hpp"
#include "formats/readers.hpp"
#include "formats/survey.hpp"
#include "pathcount/error.hpp"

namespace pathcount::formats {
namespace {

/// "N", "ROWS COLS", "ROWS,COLS" or "ROWS x COLS".
std::optional<DeclaredSize> size_in(const Line& line) {
  std::string_view rest = trim(line.text, " \t,;\"");
  std::vector<Index> sides;
  while (!rest.empty() && sides.size() < 2) {
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    const std::optional<Index> side = whole_number(digits);
    if (!side || *side == 0) {
      return std::nullopt;
    }
    sides.push_back(*side);
    rest = trim(rest.substr(digits.size()), " \t,;\"");
    if (sides.size() == 1 && rest.size() > 1 && rest.front() == 'x') {
      rest = trim(rest.substr(1));
    }
  }
  if (!rest.empty() || sides.empty()) {
    return std::nullopt;
  }
  return DeclaredSize{sides.front(), sides.back(), line.number};
}

/// A, B, C as spreadsheets name their columns, or x, y, z. Some of these are glyphs too.
bool is_alphabet(const FieldList& names) {
  for (std::size_t at = 0; at < std::min<std::size_t>(names.size(), 26); ++at) {
    if (names[at].size() != 1 || !is_letter(names[at][0]) ||
        names[at][0] != names[0][0] + static_cast<int>(at)) {
      return false;
    }
  }
  return names.size() >= 3;
}

class Surveyor {
 public:
  Surveyor(const Sample& sample, const Legend& legend, const ReadOptions& options,
           std::string_view name)
      : all_(lines_of(sample)), options_(&options), name_(name), layout_{.legend = legend} {}

  Layout run() && {
    Lines rows = from_first_filled(all_);
    while (!rows.empty() && could_be_title(rows.front().text, layout_.legend)) {
      titles_.push_back(rows.front());
      rows = from_first_filled(rows.subspan(1));
    }
    if (rows.empty()) {
      // With no row below them, they are rows in symbols that the user has yet to explain.
      titles_.clear();
      rows = from_first_filled(all_);
    }
    if (rows.empty()) {
      rows = all_;
    }
    if (!rows.empty()) {
      read_top(rows);
    }
    for (const auto& [line, text] : notes_) {
      tell(*options_, name_, line == 0 ? text : fmt::format("line {}: {}", line, text));
    }
    return std::move(layout_);
  }

 private:
  void read_top(Lines rows) {
    const Line first = rows.front();
    const Lines below = rows.subspan(1);
    const bool forced = options_->header == true && titles_.empty();
    const Lines voters = (size_in(first) || forced) && !below.empty() ? below : rows;
    layout_.separator = common_separator(voters, layout_.legend);
    layout_.legend = legend_for(voters, layout_.separator, layout_.legend);
    if (titles_.empty() && options_->header != true && below.empty()) {
      measure(all_);
      return;
    }
    layout_.empty_is_open = only_marks(rows, layout_);

    const bool has_names = !titles_.empty() && take_names(titles_.back(), rows);
    if (has_names) {
      titles_.pop_back();
    }
    for (const Line& title : titles_) {
      take_title(title, voters);
    }
    if (!has_names && options_->header != false && !below.empty() && !take_size(first, below) &&
        !take_names(first, below) && !take_numbers(first, below) && forced) {
      skip(first, "a header");
    }
    if (forced && below.empty()) {
      skip(first, "a header");
    }
    const auto body = std::find_if(all_.begin(), all_.end(), [this](const Line& line) {
      return line.number >= layout_.first_line;
    });
    measure({body, all_.end()});
  }

  void skip(const Line& line, std::string_view kind) {
    layout_.first_line = std::max(layout_.first_line, line.number + 1);
    notes_.emplace(line.number, fmt::format("skipped {} as {}", quote(trim(line.text)), kind));
  }

  [[nodiscard]] bool is_cell(std::string_view field) const {
    return layout_.legend.find(field, allows_decimal_comma(layout_.separator)).has_value();
  }
  [[nodiscard]] std::size_t count_cells(const FieldList& fields) const {
    return static_cast<std::size_t>(std::count_if(
        fields.begin(), fields.end(), [this](std::string_view field) { return is_cell(field); }));
  }
  [[nodiscard]] FieldList cells_of(const Line& line) const {
    return layout_.empty_is_open ? split(line.text, layout_.separator)
                                 : filled_fields(line.text, layout_.separator);
  }
  [[nodiscard]] std::size_t width_of(Lines rows) const {
    const Lines filled = from_first_filled(rows);
    return cells_of(filled.empty() ? rows.front() : filled.front()).size();
  }
  [[nodiscard]] bool can_be_row(const Line& line, Lines below) const {
    const FieldList cells = cells_of(line);
    return cells.size() == width_of(below) &&
           std::all_of(cells.begin(), cells.end(), [this](std::string_view field) {
             return is_cell(field) || (field.empty() && layout_.empty_is_open);
           });
  }

  /// A line that is exactly as wide as the rows may be one of them, in the wrong symbols.
  void take_title(const Line& title, Lines rows) {
    if (options_->header != true && cells_of(title).size() == width_of(rows)) {
      const FieldList fields = filled_fields(title.text, layout_.separator);
      const std::size_t kinds = std::set(fields.begin(), fields.end()).size();
      const bool has_words = std::any_of(title.text.begin(), title.text.end(), is_letter);
      const bool is_prose = layout_.separator == bare
                                ? kinds > 2 && title.text.find_first_of(".#+") == std::string::npos
                                : (kinds == fields.size() && 2 * count_cells(fields) <= kinds &&
                                   (layout_.separator == ' ' || kinds == 1) &&
                                   count_characters(fields.front()) > 2 && width_of(rows) > 1);
      const auto odd = std::find_if(fields.begin(), fields.end(),
                                    [this](std::string_view field) { return !is_cell(field); });
      if ((!has_words || !is_prose) && odd != fields.end()) {
        fail_at(name_, title.place_of(*odd),
                layout_.legend.complaint(*odd) + "; if this line is a title, add --header yes");
      }
    }
    skip(title, "a title");
  }

  bool take_size(const Line& line, Lines below) {
    const std::optional<DeclaredSize> size = size_in(line);
    if (!size) {
      return false;
    }
    if (options_->header != true && can_be_row(line, below)) {
      layout_.possible_size = size;
      return true;
    }
    // Columns that are numbered 1 and 2 above an index look like a size too.
    if (has_corner(line, below) && take_numbers(line, below)) {
      return true;
    }
    layout_.size = size;
    layout_.first_line = line.number + 1;
    return true;
  }

  [[nodiscard]] FieldList first_column(Lines rows) const {
    const std::size_t margin = common_margin(rows, layout_.separator);
    FieldList column;
    for (const Line& line : rows) {
      Fields fields(line.text, layout_.separator);
      for (std::size_t at = 0; at < margin; ++at) {
        fields.next();
      }
      if (!is_empty_row(line.text)) {
        column.push_back(fields.next().value_or(""));
      }
    }
    return column;
  }

  [[nodiscard]] bool are_names(const FieldList& names) const {
    const auto is_name = [this](std::string_view name) {
      return !name.empty() && !is_cell(name) && !whole_number(name, true) && name != "...";
    };
    return is_alphabet(names) ||
           (!names.empty() && std::all_of(names.begin(), names.end(), is_name) &&
            std::set(names.begin(), names.end()).size() == names.size());
  }

  /// The header leaves a gap above the first column, as it does above an index.
  [[nodiscard]] bool has_corner(const Line& header, Lines rows) const {
    rows = from_first_filled(rows);
    if (rows.empty() || layout_.separator == bare) {
      return false;
    }
    if (layout_.separator == ' ') {
      return header.text.find_first_not_of(blanks) > rows[0].text.find_first_not_of(blanks) &&
             cells_of(header).size() + 1 == width_of(rows);
    }
    return common_margin({&header, 1}, layout_.separator) ==
           common_margin(rows, layout_.separator) + 1;
  }

  bool take_index(Lines rows) {
    const FieldList column = first_column(rows);
    layout_.first_index = counts_up(column);
    layout_.has_index = layout_.first_index || are_names(column);
    return layout_.has_index;
  }

  /// A header of names: "a,b,c", ",a,b" or "id,a,b".
  bool take_names(const Line& header, Lines rows) {
    if (layout_.separator == bare || options_->header == false) {
      return false;
    }
    const FieldList names = filled_fields(header.text, layout_.separator);
    if (names.empty() || can_be_row(header, rows)) {
      return false;
    }
    const std::size_t width = width_of(rows);
    const FieldList others(names.begin() + 1, names.end());
    const std::set<std::string> index_names{"#",   "id",  "idx",  "index",     "no",
                                            "no.", "row", "rows", "unnamed: 0"};
    const bool names_index = index_names.contains(lower_case(names.front()));
    const bool fits = names.size() == width || (names.size() > 1 && !layout_.empty_is_open &&
                                                split(rows[0].text, layout_.separator).size() ==
                                                    split(header.text, layout_.separator).size());
    bool is_header = are_names(names) && (has_corner(header, rows) || names.size() + 1 == width) &&
                     layout_.separator != ' ' && take_index(rows);
    is_header = is_header || (are_names(names) && has_corner(header, rows) && take_index(rows));
    is_header = is_header ||
                (fits && (names_index || are_names({names.front()})) && counts_up(others) &&
                 (names_index || others.size() > 1) && take_index(rows)) ||
                (fits && names_index && are_names(others) && take_index(rows));
    if (!is_header && fits && width > 1 && are_names(names)) {
      is_header = true;
    }
    if (is_header) {
      skip(header, "a header");
    }
    return is_header;
  }

  /// A header that numbers the columns: "0,1,2" or ",0,1,2".
  bool take_numbers(const Line& header, Lines rows) {
    const FieldList names = filled_fields(header.text, layout_.separator);
    const std::optional<Index> first = layout_.separator == bare ? std::nullopt : counts_up(names);
    if (!first) {
      return false;
    }
    const bool told = options_->header == true;
    const bool is_row = !told && can_be_row(header, rows);
    const bool over_index = has_corner(header, rows) && (!is_row || names.size() >= 3);
    const bool fits = names.size() == width_of(rows) && (first == 0 || names.size() >= 3 || told);
    if ((over_index && take_index(rows)) || (fits && !is_row && names.size() > 1)) {
      skip(header, "a header");
      return true;
    }
    if (fits && first == 0 && layout_.separator != ' ' && names.size() >= 4) {
      fail_at(name_, {header.number},
              layout_.legend.is_given()
                  ? "this line may number the columns or be a row; add --header yes or --header no"
                  : Legend::missing());
    }
    if (fits && first == 0 && layout_.separator != ' ' && names.size() > 1) {
      notes_.emplace(header.number, "read as a row; if it numbers the columns, add --header yes");
    }
    return false;
  }

  void measure(Lines rows) {
    if (!layout_.has_index && layout_.separator != bare) {
      // Without a header to say so, a column is an index only if it cannot be cells.
      const FieldList column = first_column(rows);
      if (column.size() >= 3 && count_cells(column) < column.size() && width_of(rows) > 1 &&
          (counts_up(column) || (layout_.first_line > 1 && count_cells(column) == 0))) {
        take_index(rows);
      }
    }
    layout_.margin = common_margin(rows, layout_.separator);
    layout_.empty_is_open = only_marks(rows, layout_);
    if (layout_.has_index) {
      notes_.emplace(0, "skipped the first column as an index");
    }
    if (layout_.empty_is_open) {
      layout_.margin = layout_.has_index ? layout_.margin : 0;
      notes_.emplace(0, "no cell is written as open, so the empty fields are the open cells");
    }
    note_legend(rows);
  }

  void note_legend(Lines rows) {
    const auto all_lack = [&](std::string_view bytes) {
      return std::all_of(rows.begin(), rows.end(), [&](const Line& line) {
        return line.text.find_first_of(bytes) == std::string::npos;
      });
    };
    const Legend& legend = layout_.legend;
    if (legend.is_given() && legend.is_numeric() && legend.glyph_of('#') != 0 &&
        all_lack("0123456789")) {
      notes_.emplace(0, "this is a map of glyphs, so --legend applies only to digits in it");
    } else if (!legend.is_given() && all_lack(".#+>v") && !all_lack("SGxX*@") &&
               !all_lack("0123456789") && !layout_.has_index) {
      notes_.emplace(0, "numbers are read as jumps, and 0 as a dead end; --legend changes that");
    }
  }

  std::vector<Line> all_;
  const ReadOptions* options_;
  std::string_view name_;
  Layout layout_;
  std::vector<Line> titles_;
  /// By line, with 0 for the whole input.
  std::multimap<Index, std::string> notes_;
};

}  // namespace

Layout survey_layout(const Sample& sample, const Legend& legend, const ReadOptions& options,
                     std::string_view name) {
  return Surveyor(sample, legend, options, name).run();
}

Layout layout_of_rows(const Sample& sample, const Legend& legend, DeclaredSize size) {
  return {.legend = legend, .separator = common_separator(lines_of(sample), legend), .size = size};
}

}  // namespace pathcount::formats
