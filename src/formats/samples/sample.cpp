#include "formats/samples/sample.hpp"

#include <algorithm>
#include <optional>

#include "formats/samples/column.hpp"
#include "formats/samples/reals.hpp"
#include "text/characters.hpp"

namespace pathcount::formats {
namespace {

constexpr std::string_view list_punctuation = " \t,;[](){}\"'";

/// R prints the index of its first value before each line, as in "[13] 0.5 0.25".
std::optional<std::string_view> after_printed_index(std::string_view line) {
  line = text::trim(line);
  const std::size_t end = line.find("] ");
  return line.starts_with('[') && end != std::string_view::npos &&
                 text::all_digits(line.substr(1, end - 1))
             ? std::optional(line.substr(end + 1))
             : std::nullopt;
}

/// Skips NumPy's names for types, as in np.float64(0.5) and dtype=float32.
void add_items(std::string_view line, Views& items) {
  while (!(line = text::trim(line, list_punctuation)).empty()) {
    const std::string_view item = line.substr(0, line.find_first_of(list_punctuation));
    line.remove_prefix(item.size());
    const bool is_type = item.starts_with("np.") && line.starts_with('(');
    if (!is_type && !item.starts_with("dtype=")) {
      items.push_back(item);
    }
  }
}

/// A list as R prints it, or as JSON and source code write it: [1, 2], x <- c(1, 2).
std::optional<Views> listed_fields(const SampleSource& source) {
  Views lines = source.lines();
  Views items;
  if (std::ranges::all_of(lines, [](auto line) { return after_printed_index(line).has_value(); })) {
    for (const std::string_view line : lines) {
      add_items(after_printed_index(line).value_or(""), items);
    }
    return items;
  }
  // The first bracket after any name, as in `double[] x = {`, `{"x": [` or `np.array([`.
  std::string_view& first = lines.front();
  const std::size_t name_end = first.substr(0, first.find(',')).find_last_of("=:") + 1;
  const std::size_t opening = first.find_first_of("[({", name_end);
  const std::string_view last = text::trim(lines.back(), " \t,;");
  if (opening == std::string_view::npos || last.empty() ||
      !text::contains_any(last.substr(last.size() - 1), "])}")) {
    return std::nullopt;
  }
  first.remove_prefix(opening);
  std::size_t rows = 0;
  for (const std::string_view line : lines) {
    add_items(line, items);
    rows += static_cast<std::size_t>(std::ranges::count(line, '['));
  }
  // In accounts, (5) is a negative number.
  const bool is_account = source.lines().size() > 1 && last.starts_with('(');
  if (is_account || (!items.empty() && !is_value(items.front()))) {
    return std::nullopt;
  }
  if (rows > 2 && rows - 1 != items.size()) {
    source.fail(first, {"nested-sample", "this list holds several lists", "give one of them"});
  }
  return items;
}

}  // namespace

std::vector<double> read_numbers(Input& input, const SampleOptions& options,
                                 const Control& control) {
  const SampleSource source(input, options.encoding, control);
  std::optional<Views> fields = listed_fields(source);
  if (!fields) {
    fields = column_fields(source, options);
  }
  if (fields->empty()) {
    source.fail({}, {"empty-sample", "there are no numbers in it", "give at least one number"});
  }
  return reals_of(source, *fields, options.decimal);
}

}  // namespace pathcount::formats
