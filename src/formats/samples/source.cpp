#include "formats/samples/source.hpp"

#include <algorithm>

#include "formats/samples/reals.hpp"
#include "formats/text_reader.hpp"
#include "pathcount/error.hpp"
#include "text/characters.hpp"
#include "text/fields.hpp"

namespace pathcount::formats {
namespace {

bool says_nothing(std::string_view line) {
  line = text::trim(line);
  const bool is_comment =
      line.starts_with("//") ||
      (line.starts_with('#') && !is_spreadsheet_error(line.substr(0, line.find_first_of(",;\t"))));
  const bool is_rule = line.size() >= 3 && text::contains_only(line, "|-=:+ ");
  return is_comment || is_rule || text::is_empty_row(line);
}

TextReader open_text(Input& input, std::string_view encoding, const Control& control) {
  try {
    return {input, encoding, control};
  } catch (const InputError& error) {
    Message message = error.message();
    if (message.id == "binary-input") {
      message.cause = "this is binary data";
      message.advice = {"save the sample as text or CSV; if it is text, name its encoding with {}",
                        Setting{"encoding"}};
    }
    throw InputError(std::move(message));
  }
}

}  // namespace

SampleSource::SampleSource(Input& input, std::string_view encoding, const Control& control)
    : control_(&control), name_(input.name()) {
  // A value of one digit takes two bytes here, and then its line, its field and its number.
  constexpr double bytes_a_byte = 40;
  TextReader reader = open_text(input, encoding, control);
  const job::Budget budget(control);
  while (const std::optional<text::Line> line = reader.next_filled_line()) {
    if (says_nothing(line->text)) {
      continue;
    }
    if (const std::size_t size = content_.size() + line->text.size(); size >= content_.capacity()) {
      budget.require({.bytes = bytes_a_byte * static_cast<double>(size)}, {"reading {}", name_});
    }
    content_.append(line->text) += '\n';
    line_numbers_.push_back(line->number);
  }
  for (std::string_view rest = content_; !rest.empty();) {
    rest.remove_prefix(lines_.emplace_back(rest.substr(0, rest.find('\n'))).size() + 1);
  }
}

Place SampleSource::place_of(std::string_view part) const {
  if (part.data() == nullptr) {
    return {name_};
  }
  const auto line = std::ranges::partition_point(
                        lines_, [&](std::string_view each) { return each.data() <= part.data(); }) -
                    1;
  const std::int64_t column = text::Line{*line}.column_of(part);
  return {name_, line_numbers_[static_cast<std::size_t>(line - lines_.begin())],
          column > 1 ? column : 0};
}

void SampleSource::fail(std::string_view part, Message message) const {
  text::fail_at(place_of(part), std::move(message));
}

void SampleSource::tell(std::string_view part, Message note) const {
  if (control_->notice) {
    note.place = place_of(part);
    control_->notice(note);
  }
}

}  // namespace pathcount::formats
