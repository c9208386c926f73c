#include "problems/standard_input.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "problems/readers.hpp"

namespace pathcount::problems {
namespace {

using formats::quote;

class StandardInputParser {
 public:
  StandardInputParser(const Spec& spec, const formats::Text& text, ParsedBuilder& builder)
      : spec_(&spec), text_(&text), builder_(&builder), rest_(text.content) {}

  void parse() {
    std::vector<PlacedNumber> sizes{take_number(spec_->header[0], true)};
    if (spec_->sizes != Sizes::side) {
      sizes.push_back(take_number(spec_->header[1], false));
    }
    builder_->set_sizes(sizes);
    if (spec_->has_list()) {
      take_list();
    } else if (spec_->layout == Layout::sequence_bounds) {
      take_bounds();
    } else {
      take_rows();
    }
    if (!at_end()) {
      const std::string_view extra = formats::trim(rest_, gaps);
      builder_->report(Severity::unreadable, offset_of(extra),
                       fmt::format("{} follows the end of the input; remove it, or correct {}",
                                   quote(extra.substr(0, extra.find('\n'))),
                                   spec_->has_list() ? spec_->header.back() : spec_->rows_name()));
    }
  }

 private:
  /// Solutions cannot read commas, semicolons or quotes, but a spreadsheet adds them.
  static constexpr std::string_view gaps = " \t\n,;\"";

  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text_->content.data());
  }
  [[nodiscard]] bool at_end() const { return rest_.find_first_not_of(gaps) == std::string::npos; }

  void check_gap(std::string_view gap) {
    if (const std::size_t odd = gap.find_first_of(",;\""); odd != std::string::npos) {
      builder_->report(Severity::illegal, offset_of(gap) + odd,
                       fmt::format("there is a {} here; separate numbers by spaces alone",
                                   quote(gap.substr(odd, 1))));
    }
  }

  std::optional<PlacedNumber> number_in(std::string_view word) {
    const std::optional<Index> value = formats::whole_number(word);
    if (!value) {
      return std::nullopt;
    }
    if (word != std::to_string(*value)) {
      builder_->report(Severity::illegal, offset_of(word),
                       fmt::format("{} is not in plain digits; write {}", quote(word), *value));
    }
    return PlacedNumber{*value, offset_of(word)};
  }

  PlacedNumber take_number(std::string_view what, bool begins_line) {
    if (at_end()) {
      text_->fail(text_->content.size(),
                  formats::bad_input(
                      fmt::format("the input ends where {} should be; it may be cut short", what)));
    }
    const std::string_view gap = rest_.substr(0, rest_.find_first_not_of(gaps));
    rest_.remove_prefix(gap.size());
    const std::string_view word = rest_.substr(0, rest_.find_first_of(gaps));
    rest_.remove_prefix(word.size());
    const std::optional<PlacedNumber> number = number_in(word);
    if (!number) {
      text_->fail(offset_of(word),
                  formats::bad_input(fmt::format("expected {}, but found {}; write a whole number",
                                                 what, quote(word))));
    }
    check_gap(gap);
    if (offset_of(gap) > 0 && begins_line != (gap.find('\n') != std::string::npos)) {
      const bool has_rows =
          spec_->layout == Layout::number_rows || spec_->layout == Layout::glyph_rows;
      builder_->report(has_rows ? Severity::illegal : Severity::untidy, number->offset,
                       begins_line ? "this number should begin a new line"
                                   : "this number belongs on the line before");
    }
    return *number;
  }

  void take_list() {
    const bool roads = spec_->layout == Layout::closed_roads;
    const std::string& name = spec_->header.back();
    const PlacedNumber length = take_number(name, roads);
    builder_->parsed().list_offset = length.offset;
    if (length.value < 0) {
      text_->fail(length.offset, formats::bad_input(fmt::format("{} is {}; give the number of {}s",
                                                                name, length.value, spec_->item)));
    }
    const std::string what = "a coordinate of a " + spec_->item;
    std::vector<Index> numbers(roads ? 4 : 2);
    for (Index item = 0; item < length.value; ++item) {
      if (at_end()) {
        fail_short(length, spec_->item, item);
      }
      const PlacedNumber first = take_number(what, true);
      numbers.front() = first.value;
      std::generate(numbers.begin() + 1, numbers.end(),
                    [&] { return take_number(what, false).value; });
      builder_->add_item(numbers, first.offset);
    }
  }

  [[noreturn]] void fail_short(PlacedNumber declared, std::string_view noun, Index found) const {
    text_->fail(declared.offset,
                formats::bad_input(fmt::format("{} declared, {} found; the input may be cut short",
                                               formats::counted(declared.value, noun), found)));
  }

  PlacedNumber take_bound(char sequence, Index term) {
    const std::string name = fmt::format("{}[{}]", sequence, term);
    const PlacedNumber bound = take_number(name, term == 0);
    const Index cols = builder_->parsed().test.cols;
    if (bound.value < 0 || bound.value > cols) {
      builder_->report(Severity::unreadable, bound.offset,
                       fmt::format("{} is {}; it must be from 0 to {}, which is {}", name,
                                   bound.value, spec_->cols_name(), cols));
    }
    builder_->account(bound.offset);
    return bound;
  }

  /// A path leaves row i at column x[i], so B[i] ends that row and A[i] begins the next.
  void take_bounds() {
    const Case& test = builder_->parsed().test;
    std::vector<Span>& spans = builder_->parsed().spans;
    spans.push_back({0, test.cols - 1});
    for (Index term = 0; term + 1 < test.rows; ++term) {
      spans.push_back({take_bound('A', term).value, test.cols - 1});
    }
    for (std::size_t term = 0; term + 1 < spans.size(); ++term) {
      const PlacedNumber high = take_bound('B', static_cast<Index>(term));
      spans[term].last = high.value - 1;
      if (const Index low = spans[term + 1].first; low >= high.value) {
        builder_->report(Severity::illegal, high.offset,
                         fmt::format("B[{0}] is {1}; it must be above A[{0}], which is {2}", term,
                                     high.value, low));
      }
    }
  }

  void take_rows() {
    const Parsed& parsed = builder_->parsed();
    for (Index row = 0; row < parsed.test.rows; ++row) {
      const std::size_t first = rest_.find_first_not_of(" \t\n");
      if (first == std::string::npos) {
        builder_->report(Severity::unreadable, parsed.rows_offset,
                         fmt::format("{} declared, {} found; the input may be cut short",
                                     formats::counted(parsed.test.rows, "row"), row));
        return;
      }
      const std::string_view line = rest_.substr(first, rest_.find('\n', first) - first);
      if (rest_.find('\n') > first) {
        builder_->report(Severity::illegal, offset_of(line), "this row should begin a new line");
      }
      rest_.remove_prefix(first + line.size());
      const bool glyphs = spec_->layout == Layout::glyph_rows;
      builder_->check_width(glyphs ? take_glyphs(line, row) : take_numbers(line, row),
                            offset_of(line));
    }
  }

  /// These two return the number of cells.
  Index take_numbers(std::string_view line, Index row) {
    Index col = 0;
    for (formats::Fields fields(line, ' '); const auto field = fields.next(); ++col) {
      if (const std::optional<PlacedNumber> number = number_in(*field)) {
        builder_->add_cell({row, col}, *number);
      } else {
        builder_->report(Severity::unreadable, offset_of(*field),
                         fmt::format("{} is not a cell; write a number from 0 to {}", quote(*field),
                                     spec_->cells.size() - 1));
      }
    }
    if (const std::size_t mark = line.find_first_of("\"'"); mark != std::string::npos) {
      builder_->report(Severity::illegal, offset_of(line) + mark,
                       "this row has quotes; remove them");
    }
    return col;
  }

  Index take_glyphs(std::string_view line, Index row) {
    line = formats::trim(line);
    if (const std::size_t gap = line.find_first_of(formats::blanks); gap != std::string::npos) {
      builder_->report(Severity::illegal, offset_of(line) + gap,
                       "this row has spaces between its cells; remove them");
    }
    Index col = 0;
    for (; !line.empty(); ++col) {
      const std::string_view glyph = formats::first_character(line);
      if (const std::size_t value = spec_->glyphs.find(glyph); value != std::string::npos) {
        builder_->add_cell({row, col}, {static_cast<Index>(value), offset_of(glyph)});
      } else {
        builder_->report(Severity::unreadable, offset_of(glyph),
                         fmt::format("{} is not a cell; write '{}' or '{}'", quote(glyph),
                                     spec_->glyphs.front(), spec_->glyphs.back()));
      }
      line = formats::trim(line.substr(glyph.size()));
    }
    return col;
  }

  const Spec* spec_;
  const formats::Text* text_;
  ParsedBuilder* builder_;
  std::string_view rest_;
};

}  // namespace

void parse_standard_input(const Spec& spec, const formats::Text& text, ParsedBuilder& builder) {
  StandardInputParser(spec, text, builder).parse();
}

}  // namespace pathcount::problems
