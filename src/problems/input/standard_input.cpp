#include "problems/input/standard_input.hpp"

#include <algorithm>
#include <charconv>

#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::problems {
namespace {

class StandardInputParser {
 public:
  explicit StandardInputParser(CaseBuilder& builder) : builder_(builder) {}

  void parse() {
    if (spec_.cases_name.empty()) {
      take_case();
    } else {
      const PlacedNumber cases = take_count(spec_.cases_name, true, 1);
      for (Index done = 0; done < cases.value; ++done) {
        if (at_end()) {
          text_.fail(cases.offset, cut_short(cases.value, "case", done));
        }
        take_case();
      }
    }
    if (!at_end()) {
      const std::string_view extra = text::trim(rest_, number_gaps);
      builder_.report(
          Severity::unreadable, text_.offset_of(extra),
          {"text-after-input",
           {"{} follows the end of the input", text::quote(extra.substr(0, extra.find('\n')))},
           "remove it, or correct the numbers at the top"});
    }
  }

 private:
  static Message cut_short(Index declared, const Phrase& noun, Index found) {
    return {"cut-short",
            {"{} declared, {} found", text::counted(declared, noun), found},
            "the input may be cut short"};
  }

  [[nodiscard]] bool at_end() const {
    return rest_.find_first_not_of(number_gaps) == std::string::npos;
  }

  void take_case() {
    std::vector<PlacedNumber> numbers;
    PlacedNumber length;
    for (const Field& field : spec_.fields) {
      if (field.in_footer) {
        break;
      }
      if (field.role == Role::list_length) {
        length = take_count(field.name, field.begins_line, 0);
        numbers.push_back(length);
      } else {
        numbers.push_back(take_number({"{}", field.name}, field.begins_line));
      }
    }
    ParsedCase& parsed = builder_.current();
    parsed.test = {spec_.rows.low, spec_.cols.low};
    parsed.body_offset = spec_.has_list() ? length.offset : numbers.front().offset;
    builder_.set_fields(numbers);
    if (spec_.has_list()) {
      take_list(length);
    } else if (spec_.layout == Layout::sequence_bounds) {
      take_bounds();
    } else if (spec_.has_rows()) {
      take_rows();
    }
    for (const Field& field : std::span(spec_.fields).subspan(numbers.size())) {
      builder_.add_field(field, take_number({"{}", field.name}, field.begins_line));
    }
    builder_.end_case();
  }

  /// Gives the gap before the word too. The word is empty at the end.
  std::pair<std::string_view, std::string_view> take_word(std::string_view& rest) {
    const std::string_view gap = rest.substr(0, rest.find_first_not_of(number_gaps));
    const std::string_view word =
        rest.substr(gap.size(), rest.find_first_of(number_gaps, gap.size()) - gap.size());
    rest.remove_prefix(gap.size() + word.size());
    if (const std::size_t odd = gap.find_first_not_of(" \t\n"); odd != std::string::npos) {
      builder_.report(Severity::illegal, text_.offset_of(gap) + odd,
                      {"separator",
                       {"there is a {} here", text::quote(gap.substr(odd, 1))},
                       "separate numbers by spaces alone"});
    }
    return {gap, word};
  }

  std::optional<PlacedNumber> number_in(std::string_view word) {
    const std::optional<Index> value = text::whole_number(word);
    if (!value) {
      return std::nullopt;
    }
    if (word != std::to_string(*value)) {
      builder_.report(Severity::illegal, text_.offset_of(word),
                      {"not-plain-digits",
                       {"{} is not in plain digits", text::quote(word)},
                       {"write {}", *value}});
    }
    return PlacedNumber{*value, text_.offset_of(word)};
  }

  PlacedNumber take_number(const Phrase& what, bool begins_line) {
    if (at_end()) {
      text_.fail(text_.content.size(),
                 {"cut-short", {"the input ends where {} should be", what}, "it may be cut short"});
    }
    const auto [gap, word] = take_word(rest_);
    const std::optional<PlacedNumber> number = number_in(word);
    if (!number) {
      text_.fail(text_.offset_of(word), {"not-a-number",
                                         {"expected {}, but found {}", what, text::quote(word)},
                                         "write a whole number"});
    }
    if (text_.offset_of(gap) > 0 && begins_line != (gap.find('\n') != std::string::npos)) {
      builder_.report(spec_.has_rows() ? Severity::illegal : Severity::untidy, number->offset,
                      {"line-break", begins_line ? "this number should begin a new line"
                                                 : "this number belongs on the line before"});
    }
    return *number;
  }

  PlacedNumber take_count(const std::string& name, bool begins_line, Index least) {
    const PlacedNumber count = take_number({"{}", name}, begins_line);
    if (count.value < least) {
      text_.fail(count.offset, {"impossible-number",
                                {"{} is {}, which has no meaning", name, count.value},
                                {"give a number of at least {}", least}});
    }
    return count;
  }

  void take_list(PlacedNumber length) {
    const Phrase what{"a coordinate of a {}", spec_.item};
    std::vector<Index> numbers(spec_.layout == Layout::closed_roads ? 4 : 2);
    for (Index item = 0; item < length.value; ++item) {
      if (at_end()) {
        text_.fail(length.offset, cut_short(length.value, {"{}", spec_.item}, item));
      }
      const PlacedNumber first = take_number(what, true);
      numbers.front() = first.value;
      std::generate(numbers.begin() + 1, numbers.end(),
                    [&] { return take_number(what, false).value; });
      builder_.add_item(numbers, first.offset);
    }
  }

  void take_bounds() {
    Case& test = builder_.current().test;
    for (const char sequence : {'A', 'B'}) {
      for (Index term = 0; term + 1 < test.rows; ++term) {
        const Phrase name{"{}[{}]", sequence, term};
        const PlacedNumber bound = take_number(name, term == 0);
        if (bound.value < 0 || bound.value > test.cols) {
          builder_.report(Severity::unreadable, bound.offset,
                          {"bound-outside",
                           {"{} is {}", name, bound.value},
                           {"it must be from {} to {}", 0, test.cols}});
        }
        builder_.account(bound.offset, 64);
        test.settings.push_back(bound.value);
        if (const Index low = test.settings[static_cast<std::size_t>(term)];
            sequence == 'B' && low >= bound.value) {
          builder_.report(Severity::illegal, bound.offset,
                          {"empty-bounds",
                           {"{} is {}", name, bound.value},
                           {"it must be above A[{}], which is {}", term, low}});
        }
      }
    }
  }

  void take_rows() {
    ParsedCase& parsed = builder_.current();
    const Index rows = parsed.test.rows;
    const Index cols = parsed.test.cols;
    if (spec_.cases_name.empty()) {
      builder_.reserve_marks(rows * cols);
    }
    for (Index row = 0; row < rows; ++row) {
      const std::size_t first = rest_.find_first_not_of(" \t\n");
      if (first == std::string::npos) {
        builder_.report(Severity::unreadable, parsed.body_offset, cut_short(rows, "row", row));
        return;
      }
      const std::string_view line = rest_.substr(first, rest_.find('\n', first) - first);
      if (rest_.find('\n') > first) {
        builder_.report(Severity::illegal, text_.offset_of(line),
                        {"line-break", "this row should begin a new line"});
      }
      rest_.remove_prefix(first + line.size());
      const Index width = spec_.width_of(row, cols);
      const Index cells = spec_.layout == Layout::glyph_rows
                              ? builder_.add_glyphs(row, text::trim(line), text_.offset_of(line))
                              : take_numbers(text::trim(line), row, width);
      builder_.check_width(row, cells, cols, text_.offset_of(line));
    }
  }

  /// Gives the number of cells.
  Index take_numbers(std::string_view line, Index row, Index width) {
    Index col = 0;
    // Weights of several digits could not be told from these.
    if (width > 1 && std::ssize(line) == width && text::all_digits(line) &&
        spec_.value_limits.high <= 9) {
      builder_.report(Severity::illegal, text_.offset_of(line),
                      {"joined-digits", "this row has no spaces", "put one between its cells"});
      for (const char& digit : line) {
        builder_.add_cell({row, col++}, {digit - '0', text_.offset_of({&digit, 1})});
      }
      return col;
    }
    while (!line.empty()) {
      // Nearly every cell is plain digits and a space, which needs none of the checks below.
      Index value = 0;
      const char* const first = &line.front();
      const char* const end = first + line.size();
      const auto [stop, error] = std::from_chars(first, end, value);
      const auto size = static_cast<std::size_t>(stop - first);
      if (error == std::errc{} && (stop == end || *stop == ' ') &&
          (size == 1 || line.front() > '0')) {
        builder_.add_cell({row, col++}, {value, text_.offset_of(line)});
        line.remove_prefix(std::min(size + 1, line.size()));
      } else {
        col += take_unusual_cell(line, {row, col}) ? 1 : 0;
      }
    }
    return col;
  }

  /// False if the line held only separators.
  bool take_unusual_cell(std::string_view& line, Position at) {
    const std::string_view word = take_word(line).second;
    if (word.empty()) {
      return false;
    }
    if (const std::optional<PlacedNumber> number = number_in(word)) {
      builder_.add_cell(at, *number);
    } else {
      builder_.report(Severity::unreadable, text_.offset_of(word),
                      {"unknown-glyph",
                       {"{} is not a cell", text::quote(word)},
                       {"write a number from {} to {}", spec_.written_limits().low,
                        spec_.written_limits().high}});
    }
    return true;
  }

  CaseBuilder& builder_;
  const Spec& spec_ = builder_.spec();
  const text::Text& text_ = builder_.text();
  std::string_view rest_ = text_.content;
};

}  // namespace

void parse_standard_input(CaseBuilder& builder) { StandardInputParser(builder).parse(); }

}  // namespace pathcount::problems
