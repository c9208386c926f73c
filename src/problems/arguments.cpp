#include "problems/arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "problems/readers.hpp"
#include "problems/source_code.hpp"

namespace pathcount::problems {
namespace {

using formats::ListScanner;
using formats::quote;

constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";

/// So that city_map, cityMap and CityMap are one name.
std::string plain_name(std::string_view name) {
  std::string plain = formats::lower_case(name);
  std::erase(plain, '_');
  return plain;
}

class ArgumentScanner {
 public:
  ArgumentScanner(const Spec& spec, const formats::Text& text, const ReadOptions& options,
                  const std::function<void(ListScanner&)>& take_table)
      : spec_(&spec),
        names_(&spec.call->parameters),
        text_(&text),
        options_(&options),
        take_table_(&take_table),
        scanner_(text),
        given_(names_->size()) {}

  Arguments scan() {
    while (options_->header != false && skip_title()) {
    }
    while (scanner_.offset() < text_->content.size()) {
      if (scanner_.take(',') || scanner_.take(';')) {
        continue;
      }
      if (!open_.empty() && scanner_.take(open_.back().closer)) {
        open_.pop_back();
      } else {
        take_next();
      }
    }
    if (!open_.empty()) {
      text_->fail(open_.back().offset,
                  formats::bad_input(
                      fmt::format("this bracket is never closed; add a {}", open_.back().closer)));
    }
    return finish();
  }

 private:
  struct Open {
    std::size_t offset;
    char closer;
  };
  struct Label {
    std::string_view name;
    /// '=', ':' or, for a function, '('.
    char mark;
    std::size_t mark_offset;
  };

  [[nodiscard]] std::string_view from(std::size_t offset) const {
    return std::string_view(text_->content).substr(offset);
  }
  void move_to(std::size_t offset) { scanner_ = ListScanner(*text_, offset); }
  [[nodiscard]] bool has_all() const {
    return std::count(given_.begin(), given_.end(), std::nullopt) == 0;
  }
  [[nodiscard]] bool has_none() const {
    return std::count(given_.begin(), given_.end(), std::nullopt) == std::ssize(given_);
  }

  [[nodiscard]] std::string form() const {
    std::string listed;
    for (const std::string& name : *names_) {
      listed += (listed.empty() ? "" : ", ") + name;
    }
    return fmt::format("write {}, as in {}", listed,
                       formats::trim(spec_->about.samples.front().input, "\n"));
  }

  void skip_to(std::size_t end, std::string_view what) {
    const std::size_t first = scanner_.offset();
    {
      const std::string_view line =
          from(first).substr(0, std::min(from(first).find('\n'), end - first));
      formats::tell(*options_, {"skipped",
                                {"{}", fmt::format("{}: line {}: skipped {} as {}", text_->name,
                                                   text_->place_of(first).line,
                                                   quote(formats::trim(line)), what)}});
    }
    move_to(end);
  }

  [[nodiscard]] std::optional<Label> label_at(std::size_t offset) const {
    const std::string_view rest = from(offset);
    const std::size_t quotes = rest.starts_with('"') || rest.starts_with('\'') ? 1 : 0;
    const std::string_view name = leading_word(rest.substr(quotes));
    if (name.empty()) {
      return std::nullopt;
    }
    const std::size_t mark = rest.find_first_not_of(" \t", name.size() + (2 * quotes));
    if (mark == std::string_view::npos ||
        std::string_view("=:(").find(rest[mark]) == std::string_view::npos) {
      return std::nullopt;
    }
    return Label{name, rest[mark], offset + mark};
  }

  /// The table also answers to a longer or shorter name, such as obstacleGrid or map.
  [[nodiscard]] std::optional<std::size_t> parameter_named(std::string_view name) const {
    const std::string plain = plain_name(name);
    for (std::size_t index = 0; index < names_->size(); ++index) {
      const std::string known = plain_name((*names_)[index]);
      if (plain == known || (index + 1 == names_->size() && plain.size() >= 3 &&
                             (plain.ends_with(known) || known.ends_with(plain)))) {
        return index;
      }
    }
    return std::nullopt;
  }

  /// A title has more letters than digits and no syntax. The head of a table of examples is one
  /// too, and it gives the order of the values below it.
  bool skip_title() {
    constexpr std::size_t most_titles = 100;
    const std::size_t first = scanner_.offset();
    const std::string_view line = from(first).substr(0, from(first).find('\n'));
    const std::optional<Label> label = label_at(first);
    const auto digits = std::ranges::count_if(line, formats::is_digit);
    if (line.empty() || line.starts_with('(') || ++titles_ > most_titles ||
        line.find_first_of("[{=") != std::string_view::npos ||
        (label && (label->mark == '(' || parameter_named(label->name))) ||
        (digits > 0 && std::ranges::count_if(line, formats::is_letter) <= 2 * digits)) {
      return false;
    }
    std::vector<std::size_t> order;
    std::size_t words = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
      const std::string_view word = leading_word(line.substr(at));
      if (const auto index = parameter_named(word)) {
        order.push_back(*index);
      }
      words += word.empty() ? 0 : 1;
      at += word.size();
    }
    if (order.size() == names_->size()) {
      has_answer_column_ = words > order.size();
      order_ = order;
    }
    skip_to(first + line.size(), "a title");
    return true;
  }

  /// Whether the bracket that comes next is around all of the arguments, and not the table's own.
  [[nodiscard]] bool at_wrapper() const {
    ListScanner ahead = scanner_;
    std::size_t depth = 0;
    for (; depth < 3 && ahead.at_list(); ++depth) {
      ahead.take(ahead.peek());
    }
    if (depth == 0 || !has_none()) {
      return false;
    }
    return depth == 3 || label_at(ahead.offset()) ||
           (spec_->sizes != Sizes::none && formats::is_digit(ahead.peek()) &&
            (depth == 1 || spec_->has_list()));
  }

  void open_wrapper() {
    if (open_.size() == formats::max_nesting) {
      text_->fail(scanner_.offset(),
                  formats::bad_input(fmt::format("brackets are nested more than {} deep; {}",
                                                 formats::max_nesting, form())));
    }
    open_.push_back({scanner_.offset(), closers[openers.find(scanner_.peek())]});
    scanner_.take(scanner_.peek());
  }

  void take_next() {
    const std::size_t offset = scanner_.offset();
    if (const std::optional<Label> label = label_at(offset)) {
      take_labelled(*label);
    } else if (at_wrapper()) {
      open_wrapper();
    } else if (!has_all()) {
      take_value(next_parameter());
    } else if (std::exchange(has_answer_column_, false) && formats::is_digit(scanner_.peek())) {
      skip_to(text_->content.find_first_not_of("0123456789", offset), "the expected answer");
    } else {
      text_->fail(offset, formats::bad_input(fmt::format(
                              "{} follows the last argument; {}",
                              quote(from(offset).substr(0, from(offset).find('\n'))), form())));
    }
  }

  void take_labelled(const Label& label) {
    const std::string plain = plain_name(label.name);
    if (label.mark == '(') {
      move_to(label.mark_offset);
      open_wrapper();
    } else if (const auto index = parameter_named(label.name)) {
      move_to(label.mark_offset + 1);
      take_value(*index);
    } else if (plain == "input" && has_none()) {
      move_to(label.mark_offset + 1);
    } else if (plain == "output" && has_all() && open_.empty()) {
      skip_to(text_->content.size(), "the expected answer and what follows it");
    } else {
      text_->fail(scanner_.offset(), formats::bad_input(fmt::format("{} is not a parameter; {}",
                                                                    quote(label.name), form())));
    }
  }

  std::size_t next_parameter() {
    if (has_none() && !spec_->has_list() && scanner_.at_list()) {
      return given_.size() - 1;
    }
    const auto next =
        std::ranges::find_if(order_, [&](std::size_t index) { return !given_[index]; });
    return next != order_.end() ? *next : first_missing();
  }

  [[nodiscard]] std::size_t first_missing() const {
    return static_cast<std::size_t>(std::find(given_.begin(), given_.end(), std::nullopt) -
                                    given_.begin());
  }

  void take_value(std::size_t index) {
    const std::size_t offset = scanner_.offset();
    const std::string& name = (*names_)[index];
    if (given_[index]) {
      text_->fail(offset, formats::bad_input(fmt::format("{} is given twice; give it once", name)));
    }
    const bool is_table = index + 1 == given_.size();
    if (is_table != scanner_.at_list() || offset == text_->content.size()) {
      text_->fail(offset, formats::bad_input(
                              fmt::format("{} should be here, as {}; {}", name,
                                          is_table ? "a list in brackets" : "a number", form())));
    }
    given_[index] = PlacedNumber{is_table ? 0 : scanner_.take_number(), offset};
    if (is_table) {
      (*take_table_)(scanner_);
    }
  }

  [[nodiscard]] Arguments finish() const {
    Arguments arguments;
    for (std::size_t index = 0; index + 1 < given_.size(); ++index) {
      if (given_[index]) {
        arguments.sizes.push_back(*given_[index]);
      }
    }
    if (!has_all() && (!given_.back() || spec_->has_list() || !arguments.sizes.empty())) {
      text_->fail(
          text_->content.size(),
          formats::bad_input(fmt::format("{} is missing; {}", (*names_)[first_missing()], form())));
    }
    arguments.table_offset = given_.back()->offset;
    return arguments;
  }

  const Spec* spec_;
  const std::vector<std::string>* names_;
  const formats::Text* text_;
  const ReadOptions* options_;
  const std::function<void(ListScanner&)>* take_table_;
  ListScanner scanner_;
  std::vector<std::optional<PlacedNumber>> given_;
  std::vector<Open> open_;
  std::vector<std::size_t> order_;
  std::size_t titles_ = 0;
  bool has_answer_column_ = false;
};

}  // namespace

Arguments scan_arguments(const Spec& spec, formats::Text& text, const ReadOptions& options,
                         const std::function<void(ListScanner&)>& take_table) {
  blank_language_words(text.content);
  return ArgumentScanner(spec, text, options, take_table).scan();
}

std::string size_mismatch(const Spec& spec, const Arguments& arguments, Index rows, Index cols) {
  std::vector<Index> stated(arguments.sizes.size());
  std::ranges::transform(arguments.sizes, stated.begin(), &PlacedNumber::value);
  if (stated.empty() || stated == spec.stated_sizes(rows, cols)) {
    return {};
  }
  return fmt::format("{} is {} and {} is {}, but {} has {} of {}; {}", spec.header[0], stated[0],
                     spec.header[1], stated[1], spec.call->parameters.back(),
                     formats::counted(rows, "row"), formats::counted(cols, "cell"),
                     stated == spec.stated_sizes(cols, rows)
                         ? spec.rows_name() + " is the number of rows, so the two may be swapped"
                         : "correct the sizes or the table");
}

}  // namespace pathcount::problems
