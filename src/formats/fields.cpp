#include "formats/fields.hpp"

#include <algorithm>

#include "formats/characters.hpp"
#include "grid/rules.hpp"

namespace pathcount::formats {
namespace {

constexpr std::string_view separators = " \t,;|";
/// This much of a line shows what kind it is, however wide the grid.
constexpr std::size_t telling_bytes = 1024;

constexpr bool is_quote(char byte) { return byte == '"' || byte == '\''; }

std::string_view unquote(std::string_view field) {
  const bool quoted = field.size() >= 2 && is_quote(field.front()) && field.back() == field.front();
  return quoted ? trim(field.substr(1, field.size() - 2)) : field;
}

std::string_view without_trailing(std::string_view text, std::string_view bytes) {
  return text.substr(0, text.find_last_not_of(bytes) + 1);
}

}  // namespace

Fields::Fields(std::string_view line, char separator) : rest_(line), separator_(separator) {
  if (separator == bare) {
    rest_ = unwrap(line);
  } else if (separator == '|') {
    // The bars at both ends of a Markdown row are its frame.
    const std::string_view row = trim(line);
    if (row.size() >= 2 && row.front() == '|' && row.back() == '|') {
      rest_ = row.substr(1, row.size() - 2);
    }
  }
}

std::optional<std::string_view> Fields::next() {
  const auto is_padding = [this](char byte) {
    return byte == ' ' || (byte == '\t' && separator_ != '\t');
  };
  while (separator_ != bare && !rest_.empty() && is_padding(rest_.front())) {
    rest_.remove_prefix(1);
  }
  if (ended_ || (rest_.empty() && (separator_ == bare || separator_ == ' '))) {
    return std::nullopt;
  }
  if (separator_ == bare) {
    const std::string_view field = first_character(rest_);
    rest_.remove_prefix(field.size());
    return field;
  }
  std::size_t end = 0;
  if (rest_.starts_with('"')) {
    end = rest_.find('"', 1) + 1;
  }
  while (end < rest_.size() && rest_[end] != separator_ &&
         (separator_ != ' ' || rest_[end] != '\t')) {
    ++end;
  }
  std::string_view field = rest_.substr(0, end);
  ended_ = end == rest_.size();
  rest_.remove_prefix(ended_ ? end : end + 1);
  while (!field.empty() && is_padding(field.back())) {
    field.remove_suffix(1);
  }
  return unquote(field);
}

std::string_view unwrap(std::string_view line) {
  return unquote(without_trailing(trim(line), " ,;"));
}

char separator_of(std::string_view line, const Legend& legend) {
  const std::string_view core = unwrap(line).substr(0, telling_bytes);
  line = trim(line).substr(0, telling_bytes);
  const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
  if (core.size() > 1 && core.find_first_of(separators) == std::string_view::npos &&
      !whole_number(core) && !legend.find(core)) {
    return bare;
  }
  if (has(";")) {
    return ';';
  }
  if (has("|")) {
    return '|';
  }
  if (has("\t") && !has(",\t")) {
    for (Fields fields(line, '\t'); const auto field = fields.next();) {
      if (field->find(' ') != std::string_view::npos) {
        return ' ';
      }
    }
    return '\t';
  }
  if (has(",")) {
    return ',';
  }
  return has(" ") ? ' ' : bare;
}

bool is_empty_row(std::string_view line) {
  return line.find_first_not_of(" \t,;|\"") == std::string_view::npos;
}

bool is_spacing(std::string_view line, char separator) {
  if (separator == '|' && line.find("--") != std::string_view::npos) {
    return line.find_first_not_of(" |-:") == std::string_view::npos;
  }
  return line.find_first_not_of(separator == '\t' ? " " : blanks) == std::string_view::npos;
}

bool has_words(std::string_view line) {
  line = line.substr(0, telling_bytes);
  for (std::size_t at = 0; at + 3 <= line.size(); ++at) {
    const std::string_view three = line.substr(at, 3);
    if (std::all_of(three.begin(), three.end(), is_letter) &&
        !std::all_of(three.begin(), three.end(), grid::cell_of_glyph)) {
      return true;
    }
  }
  return false;
}

bool could_be_title(std::string_view line, const Legend& legend) {
  line = trim(line).substr(0, telling_bytes);
  // A spreadsheet pads a title with empty fields, which say nothing about it.
  if (std::count_if(line.begin(), line.end(), is_letter) >= 3) {
    line = without_trailing(line, separators);
  }
  Index visible = 0;
  Index known = 0;
  while (!line.empty()) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t,;|\"'[]{}"));
    const bool is_cell = legend.find(word) || whole_number(word);
    for (std::string_view rest = word; !rest.empty(); ++visible) {
      const std::string_view character = first_character(rest);
      known += is_cell || grid::cell_of_glyph(character.front()) || legend.find(character) ? 1 : 0;
      rest.remove_prefix(character.size());
    }
    line.remove_prefix(word.size());
    if (!line.empty()) {
      const bool is_bracket = line.find_first_of("[]{}") == 0;
      const bool is_mark = blanks.find(line.front()) == std::string_view::npos;
      visible += is_mark ? 1 : 0;
      known += is_mark && !is_bracket ? 1 : 0;
      line.remove_prefix(1);
    }
  }
  return 2 * known < visible;
}

}  // namespace pathcount::formats
