// What the problems' parsers take from the text layer and from the readers of formats.
#pragma once

#include "formats/lists/brackets.hpp"
#include "formats/lists/nested_table.hpp"
#include "formats/notes.hpp"
#include "formats/rows/line_kinds.hpp"
#include "formats/rows/survey.hpp"
#include "formats/rows/text_rows.hpp"
#include "text/characters.hpp"
#include "text/numbers.hpp"

namespace pathcount::formats {

using namespace text;

inline Message bad_input(const std::string& cause) { return {"bad-input", {"{}", cause}}; }

/// A whole number, or a list of these.
struct ListItem {
  std::size_t offset = 0;
  std::optional<Index> number;
  std::vector<ListItem> items;
};

inline ListItem take_item(ListScanner& scanner, const Control& control) {
  job::Budget(control).require({.bytes = 50 * static_cast<double>(scanner.offset())}, "reading");
  ListItem item{.offset = scanner.offset()};
  if (!scanner.at_list()) {
    item.number = scanner.take_number();
    return item;
  }
  for (scanner.open_list(); scanner.next_item();) {
    item.items.push_back(take_item(scanner, control));
  }
  return item;
}

}  // namespace pathcount::formats
