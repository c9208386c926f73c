#include "formats/lists/list_scanner.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {
namespace {

constexpr std::size_t max_nesting = 32;
constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";

constexpr bool is_space(char byte) { return byte == ' ' || byte == '\n' || byte == '\t'; }

constexpr bool ends_word(char byte) {
  return is_space(byte) || byte == ',' || byte == ']' || byte == '}' || byte == ')' ||
         byte == '[' || byte == '{' || byte == '(' || byte == ':' || byte == ';' || byte == '/' ||
         byte == '"' || byte == '\'';
}

/// The first line closes a bracket that it has not opened, as the cells "# . .]" do.
bool closes_a_list(std::string_view rest) {
  Index depth = 0;
  for (std::size_t at = 0; at < rest.size() && rest[at] != '\n' && depth >= 0; ++at) {
    depth += Index{rest[at] == '[' || rest[at] == '{'} - Index{rest[at] == ']' || rest[at] == '}'};
  }
  return depth < 0;
}

}  // namespace

Message not_whole(std::string_view word) {
  return {"bad-number",
          {"{} is not a whole number below 2^63", text::quote(word)},
          "write one such as 3"};
}

std::size_t ListScanner::offset() {
  const std::string& content = text_->content;
  while (offset_ < content.size()) {
    if (is_space(content[offset_])) {
      ++offset_;
    } else if ((content[offset_] == '/' && content[offset_ + 1] == '/') ||
               ((content[offset_] == '#' || content[offset_] == '%') && !expects_cells_ &&
                !closes_a_list(std::string_view(content).substr(offset_)))) {
      offset_ = std::min(content.find('\n', offset_), content.size());
    } else if (content[offset_] == '/' && content[offset_ + 1] == '*') {
      const std::size_t end = content.find("*/", offset_ + 2);
      if (end == std::string::npos) {
        text_->fail(offset_, {"syntax", "this comment is never closed", "end it with */"});
      }
      offset_ = end + 2;
    } else {
      break;
    }
  }
  return offset_;
}

char ListScanner::peek() { return text_->content[offset()]; }

bool ListScanner::take(char byte) {
  const bool found = peek() == byte;
  offset_ += found ? 1 : 0;
  if (found && byte == ';' && text_->content.compare(offset(), 1, "%") == 0) {
    offset_ = std::min(text_->content.find('\n', offset_), text_->content.size());
  }
  return found;
}

bool ListScanner::at_list() {
  const char next = peek();
  return next == '[' || next == '{' || next == '(';
}

bool ListScanner::at_string() {
  const char next = peek();
  return next == '"' || next == '\'';
}

void ListScanner::open_list(const char* expected) {
  if (!at_list()) {
    fail_expecting(expected);
  }
  if (open_.size() == max_nesting) {
    text_->fail(offset_, {"nested-too-deep",
                          {"brackets are nested more than {} deep", max_nesting},
                          "a grid needs only 2"});
  }
  open_.push_back({offset_, closers[openers.find(text_->content[offset_])]});
  ++offset_;
}

bool ListScanner::next_item() {
  Open& list = open_.back();
  const bool follows_comma = std::exchange(list.has_items, true) && take(',');
  if (take(list.closer)) {
    open_.pop_back();
    return false;
  }
  if (offset_ == text_->content.size()) {
    text_->fail(list.offset, {"syntax",
                              "this bracket is never closed",
                              {"the input may be cut short, or lack a {}", list.closer}});
  }
  // The caller may have taken the comma.
  const std::size_t last = follows_comma ? 0 : text_->content.find_last_not_of(" \t", offset_ - 1);
  if (follows_comma || text_->content[last] == ',') {
    list.has_commas = true;
  } else if (last != list.offset && last + 1 < offset_ &&
             !text::contains("\n;", {&text_->content[last], 1})) {
    list.spaced_item = offset_;
  }
  if (list.has_commas && list.spaced_item != 0) {
    text_->fail_expecting(list.spaced_item, "a comma");
  }
  return true;
}

std::string_view ListScanner::take_string() {
  const std::string_view rest = std::string_view(text_->content).substr(offset_);
  std::size_t end = 1;
  while (end < rest.size() && rest[end] != rest.front() && rest[end] != '\n') {
    end += rest[end] == '\\' ? 2 : 1;
  }
  if (end >= rest.size() || rest[end] == '\n') {
    text_->fail(offset_, {"syntax", "this quote is not closed on its line", "close it"});
  }
  std::string_view content = rest.substr(1, end - 1);
  if (text::contains(content, "\\")) {
    const auto parsed = nlohmann::json::parse('"' + std::string(content) + '"', nullptr, false);
    if (!parsed.is_string()) {
      text_->fail(offset_, {"syntax", "a backslash in this string begins no escape", "remove it"});
    }
    std::string cleaned;
    content = unescaped_ = text::clean_line(parsed.get_ref<const std::string&>(), cleaned);
  }
  offset_ += end + 1;
  return content;
}

std::string_view ListScanner::take_plain_word() {
  if (at_string()) {
    return take_string();
  }
  const std::string_view rest = std::string_view(text_->content).substr(offset_);
  const std::string_view word(rest.begin(), std::find_if(rest.begin(), rest.end(), ends_word));
  if (word.empty()) {
    fail_expecting(open_.empty() ? Phrase("a value")
                                 : Phrase("a value or {}", open_.back().closer));
  }
  offset_ += word.size();
  return word;
}

std::string_view ListScanner::take_word() {
  const std::string_view word = take_plain_word();
  // A bare word ends where the scanner stands, and a string's content does not.
  if (!word.starts_with("np.") || word.data() + word.size() != &text_->content[offset_]) {
    return word;
  }
  if (text_->content[offset_] != '(') {
    return text::trim(word.substr(3), "_");
  }
  // A type changes nothing, where a function such as np.sqrt would.
  if (!text::is_among(text::trim(word.substr(3), "0123456789_"),
                      "|int|uint|longlong|ulonglong|float|longdouble|bool|str|")) {
    text_->fail_expecting(text_->offset_of(word), "a value");
  }
  ++offset_;
  const std::string_view value = take_plain_word();
  if (!take(')')) {
    fail_expecting(")");
  }
  return value;
}

Index ListScanner::take_number() {
  const std::size_t first = offset();
  const std::string_view word = take_word();
  const std::optional<Index> number = text::whole_number(word);
  if (!number) {
    text_->fail(first, not_whole(word));
  }
  return *number;
}

}  // namespace pathcount::formats
