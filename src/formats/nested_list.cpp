#include "formats/nested_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "formats/characters.hpp"

namespace pathcount::formats {
namespace {

constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";

constexpr bool is_space(char byte) { return byte == ' ' || byte == '\n' || byte == '\t'; }

constexpr bool ends_word(char byte) {
  return is_space(byte) || byte == ',' || byte == ']' || byte == '}' || byte == ')' ||
         byte == '[' || byte == '{' || byte == '(' || byte == ':' || byte == ';' || byte == '/' ||
         byte == '"' || byte == '\'';
}

class TreeBuilder {
 public:
  TreeBuilder(ListScanner& scanner, const Control& control)
      : scanner_(&scanner), budget_(control), monitor_(control) {}

  ListItem take() {
    if (++count_ % 4096 == 0) {
      budget_.require({.bytes = 2.0 * sizeof(ListItem) * static_cast<double>(count_)},
                      {"reading {}", scanner_->text().name});
      monitor_.report(std::nullopt);
    }
    ListItem item{.offset = scanner_->offset()};
    if (!scanner_->at_list()) {
      item.number = scanner_->take_number();
      return item;
    }
    for (scanner_->open_list(); scanner_->next_item();) {
      item.items.push_back(take());
    }
    return item;
  }

 private:
  ListScanner* scanner_;
  job::Budget budget_;
  job::Monitor monitor_;
  std::size_t count_ = 0;
};

}  // namespace

std::size_t ListScanner::offset() {
  const std::string& content = text_->content;
  while (offset_ < content.size()) {
    if (is_space(content[offset_])) {
      ++offset_;
    } else if (content[offset_] == '/' && content[offset_ + 1] == '/') {
      offset_ = std::min(content.find('\n', offset_), content.size());
    } else if (content[offset_] == '/' && content[offset_ + 1] == '*') {
      const std::size_t end = content.find("*/", offset_ + 2);
      if (end == std::string::npos) {
        text_->fail(offset_, "this comment is never closed; end it with */");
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

void ListScanner::fail_expecting(std::string_view what) {
  const std::string_view rest = std::string_view(text_->content).substr(offset());
  text_->fail(offset_, fmt::format("expected {}, but found {}", what,
                                   rest.empty() ? "the end of the input"
                                                : quote(rest.substr(0, rest.find('\n')))));
}

void ListScanner::open_list() {
  if (!at_list()) {
    fail_expecting("a list in brackets");
  }
  if (open_.size() == max_nesting) {
    text_->fail(offset_, fmt::format("brackets are nested more than {} deep; a grid needs only 2",
                                     max_nesting));
  }
  open_.push_back({offset_, closers[openers.find(text_->content[offset_])], false});
  ++offset_;
}

bool ListScanner::next_item() {
  Open& list = open_.back();
  if (std::exchange(list.has_items, true)) {
    take(',');
  }
  if (take(list.closer)) {
    open_.pop_back();
    return false;
  }
  if (offset_ == text_->content.size()) {
    text_->fail(
        list.offset,
        fmt::format("this bracket is never closed; the input may be cut short, or lack a {}",
                    list.closer));
  }
  return true;
}

std::string_view ListScanner::take_string() {
  const std::string& content = text_->content;
  const std::size_t first = offset_++;
  unescaped_.clear();
  for (; content[offset_] != content[first]; ++offset_) {
    if (offset_ == content.size() || content[offset_] == '\n') {
      text_->fail(first, "this quote is not closed on its line; close it");
    }
    if (content[offset_] != '\\') {
      unescaped_ += content[offset_];
      continue;
    }
    const std::string_view escape = std::string_view(content).substr(offset_ + 1, 5);
    const char* const end = escape.data() + escape.size();
    if (unsigned code = 0; escape.size() == 5 && escape.front() == 'u' &&
                           std::from_chars(escape.data() + 1, end, code, 16).ptr == end) {
      append_utf8(unescaped_, code);
      offset_ += 5;
    } else if (const auto at = std::string_view("\"'\\/nrtbf").find(content[offset_ + 1]);
               at != std::string_view::npos) {
      unescaped_ += "\"'\\/\n\r\t\b\f"[at];
      ++offset_;
    } else {
      text_->fail(offset_, "this backslash begins no escape; remove it");
    }
  }
  ++offset_;
  return unescaped_;
}

std::string_view ListScanner::take_word() {
  if (at_string()) {
    return take_string();
  }
  const std::string_view rest = std::string_view(text_->content).substr(offset_);
  const std::string_view word(rest.begin(), std::find_if(rest.begin(), rest.end(), ends_word));
  if (word.empty()) {
    fail_expecting(open_.empty() ? "a value" : fmt::format("a value or {}", open_.back().closer));
  }
  offset_ += word.size();
  return word;
}

Index ListScanner::take_number() {
  const std::size_t first = offset();
  const std::string_view word = take_word();
  const std::optional<Index> number = whole_number(word);
  if (!number) {
    text_->fail(first, fmt::format("{} is not a whole number below 2^63; write one such as 3",
                                   quote(word)));
  }
  return *number;
}

ListItem take_item(ListScanner& scanner, const Control& control) {
  return TreeBuilder(scanner, control).take();
}

}  // namespace pathcount::formats
