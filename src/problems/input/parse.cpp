#include "problems/input/parse.hpp"

#include "problems/describe.hpp"
#include "problems/input/arguments.hpp"
#include "problems/input/pasted.hpp"
#include "problems/input/standard_input.hpp"
#include "text/numbers.hpp"

namespace pathcount::problems {
namespace {

/// The table may come before the sizes, so it is compared with them at the end.
class CallParser {
 public:
  explicit CallParser(CaseBuilder& builder) : builder_(builder) {}

  void parse(text::Text& text, const ReadOptions& options, const Control& control) {
    const std::vector<PlacedNumber> numbers =
        scan_arguments(spec_, text, options, control, [&](formats::ListScanner& scanner) {
          builder_.current().body_offset = scanner.offset();
          spec_.has_list() ? take_list(scanner) : take_rows(scanner);
        });
    Case& test = builder_.current().test;
    test.rows = spec_.has_rows() ? rows_ : spec_.rows.low;
    test.cols = spec_.has_rows() ? cols_ : spec_.cols.low;
    if (numbers.size() == spec_.fields.size()) {
      builder_.set_fields(numbers);
    } else {
      builder_.report(
          Severity::illegal, builder_.current().body_offset,
          {"missing-sizes",
           spec_.fields.size() == 1 ? Phrase("{} is missing", spec_.fields.front().name)
                                    : Phrase("{} and {} are missing", spec_.fields.front().name,
                                             spec_.fields.back().name),
           "write the sizes before the table"});
    }
    if (spec_.has_rows() && (test.rows != rows_ || test.cols != cols_)) {
      report_mismatch(numbers.front().offset);
    }
    for (std::size_t item = 0; item < item_offsets_.size(); ++item) {
      builder_.add_item(std::span(listed_).subspan(item * item_size_, item_size_),
                        item_offsets_[item]);
    }
    builder_.end_case();
  }

 private:
  void report_mismatch(std::size_t offset) {
    Case& test = builder_.current().test;
    const Field* rows = spec_.field(Role::rows);
    const bool swapped = rows != nullptr && test.rows == cols_ && test.cols == rows_;
    builder_.report(
        Severity::unreadable, offset,
        {"size-mismatch",
         {"the sizes say {} x {}, but the table has {} of {}", test.rows, test.cols,
          text::counted(rows_, "row"), text::counted(cols_, "cell")},
         swapped ? Phrase("{} is the number of rows, so the two may be swapped", rows->name)
                 : Phrase("correct the sizes or the table")});
    test.rows = rows_;
    test.cols = cols_;
  }

  void take_list(formats::ListScanner& scanner) {
    const Problem& about = spec_.about;
    const std::string pair = write_pair(about, about.row_axis.label, about.col_axis.label);
    bool first = true;
    for (scanner.open_list(); scanner.next_item(); first = false) {
      const std::size_t offset = scanner.offset();
      const std::size_t before = listed_.size();
      const bool is_list = scanner.at_list();
      if (is_list) {
        for (scanner.open_list(); scanner.next_item();) {
          builder_.account(offset, 32);
          listed_.push_back(scanner.take_number());
        }
      } else {
        scanner.take_number();
      }
      if (listed_.size() == before + item_size_) {
        item_offsets_.push_back(offset);
        continue;
      }
      // [[]] is how some judges write an empty list of pairs.
      const bool is_empty_list = first && is_list && listed_.size() == before &&
                                 !formats::ListScanner(scanner).next_item();
      if (!is_empty_list) {
        builder_.report(
            Severity::unreadable, offset,
            {"not-an-item",
             {"this is not a {}", spec_.item},
             item_size_ == 2 ? Phrase("write each as {0}, in a list such as [{0}, {0}]", pair)
                             : Phrase("write each as a list of four numbers")});
      }
      listed_.resize(before);
    }
  }

  void take_rows(formats::ListScanner& scanner) {
    const std::size_t first = scanner.offset();
    builder_.reserve_marks(std::ssize(text_.content) / 2);
    for (scanner.open_list(); scanner.next_item();) {
      const std::size_t offset = scanner.offset();
      const Index cells = take_row(scanner);
      if (cells == 0) {
        text_.fail(offset, {"not-a-row", "this is not a row",
                            spec_.layout == Layout::glyph_rows
                                ? Phrase("write each as a string in quotes")
                                : Phrase("write each as a list of numbers, such as [0, 1]")});
      }
      cols_ = spec_.width_of(rows_, rows_ == 0 ? cells : cols_);
      builder_.check_width(rows_++, cells, cols_, offset);
    }
    if (rows_ == 0) {
      text_.fail(first, {"no-rows", "the list has no rows", "give at least one"});
    }
  }

  /// Gives the number of cells.
  Index take_row(formats::ListScanner& scanner) {
    const std::size_t first = scanner.offset();
    if (spec_.layout == Layout::glyph_rows) {
      return scanner.at_string() ? builder_.add_glyphs(rows_, scanner.take_word(), first + 1) : 0;
    }
    if (!scanner.at_list()) {
      return 0;
    }
    Index col = 0;
    scanner.open_list();
    scanner.take_plain_numbers([&](std::string_view digits, Index value) {
      builder_.add_cell({rows_, col++}, {value, text_.offset_of(digits)});
    });
    while (scanner.next_item()) {
      const std::size_t offset = scanner.offset();
      builder_.add_cell({rows_, col++}, {scanner.take_number(), offset});
    }
    return col;
  }

  CaseBuilder& builder_;
  const Spec& spec_ = builder_.spec();
  const text::Text& text_ = builder_.text();
  std::size_t item_size_ = spec_.layout == Layout::closed_roads ? 4 : 2;
  Index rows_ = 0;
  Index cols_ = 0;
  std::vector<Index> listed_;
  std::vector<std::size_t> item_offsets_;
};

}  // namespace

std::vector<ParsedCase> parse(const Spec& spec, text::Text& text, Findings& findings,
                              const ReadOptions& options, const Control& control) {
  CaseBuilder builder(spec, text, findings, control);
  if (spec.call) {
    blank_language_words(text.content);
    CallParser(builder).parse(text, options, control);
  } else {
    parse_standard_input(builder);
  }
  return std::move(builder).finish();
}

}  // namespace pathcount::problems
