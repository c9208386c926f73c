#include "problems/input/arguments.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "formats/lists/code.hpp"
#include "problems/describe.hpp"
#include "problems/input/pasted.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::problems {
namespace {

using formats::leading_word;
using formats::ListScanner;

/// So that city_map, cityMap and CityMap are one name.
std::string plain_name(std::string_view name) {
  std::string plain = text::lower_case(name);
  std::erase(plain, '_');
  return plain;
}

class ArgumentScanner {
 public:
  ArgumentScanner(const Spec& spec, text::Text& text, const ReadOptions& options,
                  const Control& control, const std::function<void(ListScanner&)>& take_table)
      : spec_(spec), text_(text), options_(options), control_(control), take_table_(take_table) {}

  std::vector<PlacedNumber> scan() {
    while (options_.header != false && skip_title()) {
    }
    for (;;) {
      while (scanner_.take(',') || scanner_.take(';')) {
      }
      if (scanner_.depth() == 0 && scanner_.offset() == text_.content.size()) {
        break;
      }
      if (scanner_.depth() == 0 || scanner_.next_item()) {
        take_next();
      }
    }
    return finish();
  }

 private:
  struct Label {
    std::string_view name;
    /// '=', ':' or, for a function, '('.
    char mark;
    std::size_t mark_offset;
  };

  [[nodiscard]] bool is_table(std::size_t index) const {
    return parameters_[index].type != Type::integer;
  }
  [[nodiscard]] bool has_all() const { return first_missing() == given_.size(); }
  [[nodiscard]] bool has_none() const {
    return std::count(given_.begin(), given_.end(), std::nullopt) == std::ssize(given_);
  }
  [[nodiscard]] std::size_t first_missing() const {
    return static_cast<std::size_t>(std::find(given_.begin(), given_.end(), std::nullopt) -
                                    given_.begin());
  }
  /// The other parameters only repeat the table's size.
  [[nodiscard]] bool table_may_come_alone() const {
    return spec_.has_rows() && !spec_.has_settings();
  }

  /// The advice is always to write the arguments as the first sample does.
  [[noreturn]] void fail(std::size_t offset, const char* id, Phrase cause) const {
    const std::string_view sample = spec_.about.samples.front().input;
    text_.fail(offset, {id,
                        std::move(cause),
                        {"write {}, as in {}", list_parameters(spec_),
                         sample.substr(0, sample.find('\n'))}});
  }

  void skip_to(std::size_t end, const Phrase& what) {
    skip_text(text_, scanner_.offset(), end, what, control_);
  }

  [[nodiscard]] std::optional<Label> label_at(std::size_t offset) const {
    const std::string_view rest = std::string_view(text_.content).substr(offset);
    const std::size_t quotes = rest.starts_with('"') || rest.starts_with('\'') ? 1 : 0;
    const std::string_view name = leading_word(rest.substr(quotes));
    if (name.empty()) {
      return std::nullopt;
    }
    const std::size_t mark = rest.find_first_not_of(" \t", name.size() + (2 * quotes));
    if (mark == std::string_view::npos || rest.substr(mark, 1).find_first_of("=:(") != 0) {
      return std::nullopt;
    }
    return Label{name, rest[mark], offset + mark};
  }

  /// The table also answers to a longer or shorter name, such as obstacleGrid or map.
  [[nodiscard]] std::optional<std::size_t> parameter_named(std::string_view name) const {
    const auto exact = std::ranges::find(parameters_, name, &Parameter::name);
    if (exact != parameters_.end()) {
      return static_cast<std::size_t>(exact - parameters_.begin());
    }
    const std::string plain = plain_name(name);
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
      const std::string known = plain_name(parameters_[index].name);
      if (plain == known || (is_table(index) && plain.size() >= 3 &&
                             (plain.ends_with(known) || known.ends_with(plain)))) {
        return index;
      }
    }
    return std::nullopt;
  }

  /// A title has no syntax. The head of a table of examples is one too, and it gives the order of
  /// the values below it.
  bool skip_title() {
    constexpr std::size_t most_titles = 100;
    const std::size_t first = scanner_.offset();
    const std::string_view line = text_.line_from(first);
    const std::optional<Label> label = label_at(first);
    const formats::CellKind numbers{.holds = [](std::string_view word) {
      return !word.empty() && (text::is_digit(word.front()) || text::whole_number(word));
    }};
    if (line.empty() || line.starts_with('(') || ++titles_ > most_titles ||
        text::contains_any(line, "[{=") ||
        (label && (label->mark == '(' || parameter_named(label->name))) ||
        !formats::could_be_title(line, numbers)) {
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
    if (order.size() == parameters_.size()) {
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
    return depth == (spec_.layout == Layout::glyph_rows && ahead.at_string() ? 2 : 3) ||
           label_at(ahead.offset()) ||
           (!is_table(0) && text::is_digit(ahead.peek()) && (depth == 1 || !spec_.has_rows()));
  }

  void take_next() {
    const std::size_t offset = scanner_.offset();
    const std::string_view line = text_.line_from(offset);
    if (const std::optional<Label> label = label_at(offset)) {
      take_labelled(*label);
    } else if (at_wrapper()) {
      scanner_.open_list();
    } else if (!has_all()) {
      take_value(next_parameter());
    } else if (std::exchange(has_answer_column_, false) && scanner_.depth() == 0 &&
               line.find_first_not_of("0123456789-[], \t") == std::string_view::npos) {
      skip_to(offset + line.size(), "the expected answer");
    } else {
      fail(offset, "text-after-input", {"{} follows the last argument", text::quote(line)});
    }
  }

  void take_labelled(const Label& label) {
    if (label.mark == '(') {
      const std::size_t first = scanner_.offset();
      scanner_.move_to(label.mark_offset);
      scanner_.open_list();
      // Only the solution may be called on a list: sorted(...) or np.transpose(...) would change
      // it.
      const std::string name = plain_name(label.name.substr(label.name.rfind('.') + 1));
      if (scanner_.at_list() && name != "solution" && name != plain_name(spec_.call->function)) {
        fail(first, "text-outside-list",
             {"{} is outside the list, and may change it", text::quote(label.name)});
      }
    } else if (const auto index = parameter_named(label.name)) {
      scanner_.move_to(label.mark_offset + 1);
      take_value(*index);
    } else if (plain_name(label.name) == "input" && has_none()) {
      scanner_.move_to(label.mark_offset + 1);
    } else if (plain_name(label.name) == "output" && has_all() && scanner_.depth() == 0) {
      skip_to(text_.content.size(), "the expected answer and what follows it");
    } else {
      fail(scanner_.offset(), "unknown-parameter",
           {"{} is not a parameter", text::quote(label.name)});
    }
  }

  std::size_t next_parameter() {
    for (std::size_t index = 0; index < given_.size(); ++index) {
      if (is_table(index) && has_none() && table_may_come_alone() && scanner_.at_list()) {
        return index;
      }
    }
    const auto next =
        std::ranges::find_if(order_, [&](std::size_t index) { return !given_[index]; });
    return next != order_.end() ? *next : first_missing();
  }

  void take_value(std::size_t index) {
    const std::size_t offset = scanner_.offset();
    const std::string& name = parameters_[index].name;
    if (given_[index]) {
      text_.fail(offset, {"repeated-argument", {"{} is given twice", name}, "give it once"});
    }
    if (is_table(index) != scanner_.at_list() || offset == text_.content.size()) {
      fail(offset, "wrong-argument",
           {is_table(index) ? "{} should be here, as a list in brackets"
                            : "{} should be here, as a number",
            name});
    }
    given_[index] = PlacedNumber{is_table(index) ? 0 : scanner_.take_number(), offset};
    if (is_table(index)) {
      take_table_(scanner_);
    }
  }

  [[nodiscard]] std::vector<PlacedNumber> finish() const {
    std::vector<PlacedNumber> numbers;
    for (std::size_t index = 0; index < given_.size(); ++index) {
      if (given_[index] && !is_table(index)) {
        numbers.push_back(*given_[index]);
      }
    }
    if (!has_all() && (has_none() || !table_may_come_alone() || !numbers.empty())) {
      fail(text_.content.size(), "missing-argument",
           {"{} is missing", parameters_[first_missing()].name});
    }
    return numbers;
  }

  const Spec& spec_;
  text::Text& text_;
  const ReadOptions& options_;
  const Control& control_;
  const std::function<void(ListScanner&)>& take_table_;
  std::span<const Parameter> parameters_ = spec_.call->parameters;
  ListScanner scanner_{text_};
  std::vector<std::optional<PlacedNumber>> given_ = decltype(given_)(parameters_.size());
  std::vector<std::size_t> order_;
  std::size_t titles_ = 0;
  bool has_answer_column_ = false;
};

}  // namespace

std::vector<PlacedNumber> scan_arguments(const Spec& spec, text::Text& text,
                                         const ReadOptions& options, const Control& control,
                                         const std::function<void(ListScanner&)>& take_table) {
  return ArgumentScanner(spec, text, options, control, take_table).scan();
}

}  // namespace pathcount::problems
