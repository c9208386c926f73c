#include "problems/definition/document.hpp"

#include <algorithm>

#include "pathcount/error.hpp"

#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 4
// Some malformed documents fail an assertion just before they would get their error.
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

namespace pathcount::problems {
namespace {

constexpr int deepest_node = 4;

/// toml++ recurses once for each part of a dotted key, with no limit. A key lies on one line.
void require_short_lines(std::string_view content, const std::string& name) {
  constexpr std::size_t longest_line = 1000;
  for (std::int64_t line = 1; !content.empty(); ++line) {
    const std::size_t size = std::min(content.find('\n'), content.size());
    if (size > longest_line) {
      throw InputError("problem-file-long-line",
                       {"this line is longer than {} bytes", longest_line},
                       "break it, or use a smaller sample", {name, line});
    }
    content.remove_prefix(std::min(size + 1, content.size()));
  }
}

Node to_node(const toml::node& source, std::string_view key, const std::string& name, int depth) {
  Node node{.key = std::string(key), .line = source.source().begin.line};
  if (depth > deepest_node) {
    throw InputError("problem-file-nesting", "this is nested too deeply",
                     "a problem has only sections, keys and lists", {name, node.line});
  }
  if (const toml::table* table = source.as_table()) {
    for (const auto& [inner_key, value] : *table) {
      node.items.push_back(to_node(value, inner_key.str(), name, depth + 1));
    }
  } else if (const toml::array* list = source.as_array()) {
    node.kind = Node::Kind::list;
    for (const toml::node& value : *list) {
      node.items.push_back(to_node(value, key, name, depth + 1));
    }
  } else if (const auto* text = source.as_string()) {
    node.kind = Node::Kind::text;
    node.text = text->get();
  } else if (const auto* integer = source.as_integer()) {
    node.kind = Node::Kind::integer;
    node.integer = integer->get();
  } else if (const auto* real = source.as_floating_point()) {
    node.kind = Node::Kind::real;
    node.real = real->get();
  } else if (const auto* boolean = source.as_boolean()) {
    node.kind = Node::Kind::boolean;
    node.integer = boolean->get() ? 1 : 0;
  } else {
    node.kind = Node::Kind::other;
  }
  return node;
}

}  // namespace

Node parse_toml(std::string_view content, const std::string& name) {
  require_short_lines(content, name);
  try {
    return to_node(toml::parse(content), "", name, 0);
  } catch (const toml::parse_error& error) {
    // The description quotes the document, which may hold a terminal's control codes.
    std::string description(error.description());
    std::ranges::replace_if(description, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
    throw InputError("problem-file-syntax", {"this is not TOML ({})", description},
                     "write key = value, with text in quotes",
                     {name, error.source().begin.line, error.source().begin.column});
  }
}

}  // namespace pathcount::problems
