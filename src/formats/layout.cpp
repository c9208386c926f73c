// Decides what the lines above a grid are. A line is skipped only when it cannot be a row of the
// grid, even one with a typo; where it could be either, the user is asked.
#include "formats/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "formats/characters.hpp"
#include "formats/header.hpp"
#include "formats/readers.hpp"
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

/// "# Saved 2024-05-01", as numpy.savetxt writes a header.
bool is_comment(std::string_view line, const Legend& legend) {
  line = trim(line, " \t\"");
  const std::string_view word = trim(line.substr(std::min<std::size_t>(line.size(), 1), 64));
  return line.starts_with("# ") && word.size() >= 3 && is_letter(word[0]) && is_letter(word[1]) &&
         is_letter(word[2]) && !legend.find(word.substr(0, word.find_first_of(" \t,;|")));
}

class Surveyor {
 public:
  Surveyor(const Sample& sample, const Legend& legend, const ReadOptions& options,
           std::string_view name)
      : all_(lines_of(sample)),
        is_whole_(sample.is_whole),
        told_(options.header == true),
        options_(&options),
        name_(name),
        layout_{.legend = legend} {}

  Layout run() && {
    Lines rows = from_first_filled(all_);
    if (told_ && rows.size() > 1 && has_words(rows.front().text)) {
      titles_.push_back(rows.front());
      told_ = could_be_title(rows.front().text, layout_.legend);
      rows = from_first_filled(rows.subspan(1));
    }
    while (!rows.empty() && (could_be_title(rows.front().text, layout_.legend) ||
                             is_comment(rows.front().text, layout_.legend))) {
      titles_.push_back(rows.front());
      rows = from_first_filled(rows.subspan(1));
    }
    if (rows.empty()) {
      // With no row below them, they are rows in symbols that the user has yet to explain.
      titles_.clear();
      rows = from_first_filled(all_);
    }
    if (!all_.empty()) {
      read_top(rows.empty() ? all_ : rows);
      const auto body = std::find_if(all_.begin(), all_.end(), [this](const Line& line) {
        return line.number >= layout_.first_line;
      });
      read_body({body, all_.end()});
    }
    for (const std::string& note : notes_) {
      tell(*options_, name_, note);
    }
    return std::move(layout_);
  }

 private:
  void read_top(Lines rows) {
    const Line first = rows.front();
    const Lines below = rows.subspan(1);
    const bool must_skip = options_->header == true && titles_.empty();
    const Lines voters = (size_in(first) || must_skip) && !below.empty() ? below : rows;
    layout_.separator = common_separator(voters, layout_.legend);
    layout_.legend = legend_for(voters, layout_.separator, layout_.legend);
    layout_.empty_is_open = only_marks(rows, layout_);

    const bool may_have_header = options_->header != false;
    const Header above = may_have_header && !titles_.empty()
                             ? named_header(titles_.back(), rows, layout_)
                             : Header::none;
    for (const Line& title :
         Lines(titles_).first(titles_.size() - (above != Header::none ? 1 : 0))) {
      take_title(title, voters);
    }
    if (above != Header::none) {
      take_header(titles_.back(), above);
    } else if (may_have_header && !below.empty()) {
      read_first_line(first, below);
    }
    if (must_skip && layout_.first_line <= first.number) {
      take_header(first, Header::columns);
    }
  }

  void read_first_line(const Line& line, Lines below) {
    Header header = named_header(line, below, layout_);
    header = header != Header::none ? header : numbered_header(line, below, layout_, told_);
    // Columns that are numbered 1 and 2 look like a size too.
    const std::optional<DeclaredSize> size = size_in(line);
    if (!size || header == Header::columns_and_index) {
      take_header(line, header);
    } else if (!told_ && can_be_row(line, below, layout_)) {
      layout_.possible_size = size;
    } else {
      layout_.size = size;
      layout_.first_line = line.number + 1;
    }
  }

  void take_header(const Line& line, Header header) {
    if (header == Header::doubtful) {
      const bool is_map = std::any_of(all_.begin(), all_.end(), [&](const Line& row) {
        return row.number > line.number &&
               row.text.find_first_of(".#+>vSGxX*@") != std::string::npos;
      });
      fail_at(name_, {line.number},
              layout_.legend.is_given() || is_map
                  ? "this line may number the columns or be a row; add --header yes or --header no"
                  : Legend::missing());
    }
    if (header == Header::unlikely) {
      notes_.push_back(fmt::format(
          "line {}: read as a row; if it numbers the columns, add --header yes", line.number));
    } else if (header != Header::none) {
      skip(line, "a header");
      has_header_ = true;
      layout_.has_index = header == Header::columns_and_index;
    }
  }

  /// A line that is exactly as wide as the rows may be one of them, in the wrong symbols.
  void take_title(const Line& title, Lines rows) {
    if (width_of({&title, 1}, layout_) == width_of(rows, layout_)) {
      const FieldList fields = filled_fields(title.text, layout_.separator);
      const auto odd = std::find_if(fields.begin(), fields.end(), [this](std::string_view field) {
        return !is_cell(field, layout_);
      });
      if (odd != fields.end() && !is_prose(title, fields, rows)) {
        if (options_->header != true) {
          fail_at(name_, title.place_of(*odd),
                  layout_.legend.complaint(*odd) + std::string(title_advice));
        }
        told_ = false;
      }
    }
    skip(title, "a title");
  }

  [[nodiscard]] bool is_prose(const Line& title, const FieldList& fields, Lines rows) const {
    const std::size_t kinds = std::set(fields.begin(), fields.end()).size();
    if (std::none_of(title.text.begin(), title.text.end(), is_letter)) {
      return false;
    }
    if (layout_.separator == bare) {
      return kinds > 2 && title.text.find_first_of(".#+") == std::string::npos;
    }
    return kinds == fields.size() && 2 * count_cells(fields, layout_) <= kinds &&
           (layout_.separator == ' ' || kinds == 1) && width_of(rows, layout_) > 1 &&
           (count_characters(fields.front()) > 2 || is_comment(title.text, layout_.legend));
  }

  void skip(const Line& line, std::string_view kind) {
    layout_.first_line = line.number + 1;
    notes_.push_back(
        fmt::format("line {}: skipped {} as {}", line.number, quote(trim(line.text)), kind));
  }

  void read_body(Lines rows) {
    if (layout_.separator != bare && !rows.empty()) {
      const FieldList column = first_column(rows, layout_.separator);
      layout_.has_index = layout_.has_index || (is_plainly_index(column, layout_, has_header_) &&
                                                width_of(rows, layout_) > 1);
      layout_.first_index = layout_.has_index ? counts_up(column) : std::nullopt;
      layout_.margin = common_margin(rows, layout_.separator);
    }
    if (layout_.has_index) {
      notes_.emplace_back("skipped the first column as an index");
    }
    layout_.empty_is_open = only_marks(rows, layout_);
    if (layout_.empty_is_open) {
      read_marks(rows);
    }
    note_legend(rows);
  }

  /// Empty rows and columns at the edges are cells too, so the user should see the size.
  void read_marks(Lines rows) {
    if (!titles_.empty() && !has_header_ && !layout_.size && !options_->header &&
        is_empty_row(rows.front().text)) {
      fail_at(name_, {rows.front().number},
              "this empty row may be a gap under the title or a row of open cells; delete it if it "
              "is a gap, and otherwise add --header yes");
    }
    layout_.margin = layout_.has_index ? layout_.margin : 0;
    const std::size_t cols = width_of(rows, layout_) - layout_.margin - (layout_.has_index ? 1 : 0);
    notes_.push_back(
        fmt::format("no cell is written as open, so every empty field is an open cell{}",
                    is_whole_ ? fmt::format(", in a grid of {} x {}", rows.size(), cols) : ""));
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
      notes_.emplace_back("this is a map of glyphs, so --legend applies only to digits in it");
    } else if (!legend.is_given() && all_lack(".#+>v") && !all_lack("SGxX*@") &&
               !all_lack("0123456789") && !layout_.has_index) {
      notes_.emplace_back("numbers are read as jumps, and 0 as a dead end; --legend changes that");
    }
  }

  std::vector<Line> all_;
  bool is_whole_;
  /// The user says that there is a header, and no line has yet needed that to be skipped.
  bool told_;
  const ReadOptions* options_;
  std::string_view name_;
  Layout layout_;
  std::vector<Line> titles_;
  bool has_header_ = false;
  /// Held back until the layout is known to have no error.
  std::vector<std::string> notes_;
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
