// Edits of what is in a pair of brackets, of a whole statement, and of the types of a program.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/repair/edits.hpp"

namespace pathcount::judge {
namespace {

void exchange_neighbours(Editor& editor, Stretch list, std::string_view separator) {
  const std::vector<Stretch> items = editor.syntax.pieces(list, separator);
  for (std::size_t at = 1; at < items.size(); ++at) {
    // Exchanging a function's name with a value could make something else be called.
    const auto is_value = [&](Stretch item) {
      return editor.tokens[item.first].kind != Token::word ||
             editor.syntax.variable_at(item.first) != nullptr;
    };
    if (is_value(items[at - 1]) && is_value(items[at])) {
      // Exchanging two parameters mends the same slips as other edits, in a more puzzling way.
      const bool is_header =
          editor.tokens[list.last + 1].is(")") && editor.syntax.is_binding(items[at].last);
      editor.exchange(items[at - 1], items[at], is_header ? 5 : 2);
    }
  }
}

/// `[[0] * m] * n` and `Array(n).fill(Array(m))` make one row, many times over.
void unshare_rows(Editor& editor, int at) {
  const Tokens& tokens = editor.tokens;
  const int close = tokens[at].partner;
  const std::string row = editor.syntax.text(editor.syntax.inside(at));
  if (editor.syntax.is_python && tokens[at].is("[") && tokens[at + 1].is("[") &&
      tokens[close + 1].is("*")) {
    const int last = editor.syntax.operand_end(close + 2);
    const std::string count = editor.syntax.text({close + 2, last});
    editor.replace(
        {at, last},
        fmt::format(
            "[{} for _ in range{}]", row,
            tokens[close + 2].partner == last && tokens[last].is(")") ? count : "(" + count + ")"),
        1, "fresh rows");
  } else if (tokens[at - 1].is("fill") && tokens[at + 1].is("[ new Array")) {
    editor.replace({at, close}, fmt::format("().map(() => {})", row), 1, "fresh rows");
  }
}

/// The program's own name for the modulus, or else the number.
std::string modulus_text(const Editor& editor) {
  const std::string number = std::to_string(editor.context.modulus);
  const int at = editor.tokens.find(number);
  return editor.tokens[at - 1].is("=") ? std::string(editor.tokens[at - 2].text) : number;
}

void reduce_value(Editor& editor, Stretch target, Stretch value) {
  const Syntax& syntax = editor.syntax;
  const std::string modulus = modulus_text(editor);
  const std::vector<Stretch> parts = syntax.pieces(value, "%");
  const bool is_sum = syntax.pieces(parts.front(), "+ - *").size() > 1;
  const bool is_bracketed =
      editor.tokens[value.first].is("(") && editor.tokens[value.first].partner == value.last;
  const std::string whole = syntax.text(parts.front());
  if (editor.tokens[value.first - 1].is("+=")) {
    editor.replace({value.first - 1, value.last},
                   fmt::format("= ({} + {}) % {}", syntax.text(target), whole, modulus), 2, "%");
  } else if (parts.size() > 1 && is_sum) {
    editor.replace(parts.front(), "(" + whole + ")", 1, "%");
  } else if (parts.size() == 1 && is_sum) {
    editor.replace(value, fmt::format("({}) % {}", whole, modulus), 2, "%");
  } else if (parts.size() == 1 && (target.last < 0 || is_bracketed)) {
    editor.replace(value, fmt::format("{} % {}", whole, modulus), 2, "%");
  }
}

/// `ways[i + k][j] += 1` for `ways[i][j]`, or `ways[i][0] = 1` for `ways[i - 1][0]`.
void entry_for_one(Editor& editor, Stretch target, int one) {
  const Syntax& syntax = editor.syntax;
  const Tokens& tokens = editor.tokens;
  std::set<std::string> entries;
  const std::string table(tokens[target.first].text);
  for (const auto& [name, variable] : syntax.variables) {
    for (const int place : variable.places) {
      if (variable.rank == syntax.variable_at(target.first)->rank && tokens[place + 1].is("[")) {
        entries.insert(table + syntax.text({place + 1, syntax.operand_end(place)}));
      }
    }
  }
  for (int at = target.first + 1; at < target.last; at = std::max(at, tokens[at].partner) + 1) {
    const std::string head = syntax.text({target.first, at + 1});
    const std::string tail = syntax.text({tokens[at].partner, target.last});
    entries.insert(head + tail);
    entries.insert(
        fmt::format("{} - 1{}", syntax.text({target.first, tokens[at].partner - 1}), tail));
  }
  for (const std::string& entry : entries) {
    editor.replace(one, entry, 3);
  }
}

/// What the statement returns or prints, if that is all that it does.
Stretch result_of(const Editor& editor, Stretch statement) {
  const Tokens& tokens = editor.tokens;
  const int open = tokens[statement.last].partner;
  if (tokens[statement.first].is("return")) {
    return {statement.first + 1, statement.last};
  }
  if (tokens[statement.last].is(")") && tokens[open - 1].is("print println log printf") &&
      editor.syntax.operand_begin(statement.last) == statement.first) {
    return editor.syntax.pieces(editor.syntax.inside(open), ",").back();
  }
  const std::vector<Stretch> printed = editor.syntax.pieces(statement, "<<");
  return printed.size() > 1 && tokens[printed[0].last].is("cout") ? printed[1] : Stretch{};
}

void drop_statement(Editor& editor, Stretch statement) {
  const Tokens& tokens = editor.tokens;
  if (editor.syntax.is_python) {
    const bool is_first =
        tokens[statement.first - 1].is(": ;") || tokens[statement.last + 1].is(";");
    editor.replace(statement, is_first ? "pass" : "", 5, "dropped");
  } else {
    const bool is_body = tokens[statement.first - 1].is(") else");
    statement.last += tokens[statement.last + 1].is(";") ? 1 : 0;
    editor.replace(statement, is_body ? "{}" : "", 5, "dropped");
  }
}

/// Two variables exchanged all through a statement, as when it was copied and not changed.
void exchange_names(Editor& editor, Stretch statement) {
  std::set<std::string_view> names;
  for (int at = statement.first; at <= statement.last; ++at) {
    const Variable* variable = editor.syntax.variable_at(at);
    if (variable != nullptr && variable->rank == 0 && variable->is_number) {
      names.insert(editor.tokens[at].text);
    }
  }
  for (const std::string_view one : names) {
    for (auto other = names.upper_bound(one); other != names.end(); ++other) {
      std::vector<Editor::Part> parts;
      for (int at = statement.first; at <= statement.last; ++at) {
        const std::string_view name = editor.tokens[at].text;
        if ((name == one || name == *other) && editor.syntax.variable_at(at) != nullptr) {
          parts.push_back({{at, at}, std::string(name == one ? *other : one)});
        }
      }
      editor.replace(parts, 4, "exchange");
    }
  }
}

}  // namespace

void edit_bracket(Editor& editor, int at) {
  const Syntax& syntax = editor.syntax;
  const Tokens& tokens = editor.tokens;
  const int close = tokens[at].partner;
  const Stretch inside = syntax.inside(at);
  if (syntax.is_subscript(at) && syntax.is_subscript(close + 1)) {
    editor.exchange(inside, syntax.inside(close + 1), 2);
  }
  if (syntax.is_subscript(at) && syntax.is_subscript(tokens[at].parent) &&
      syntax.operand_begin(close) == tokens[at].parent + 1 && tokens[close + 1].is("]")) {
    editor.replace(close, "] - 1", 3);
    editor.replace(close, "] + 1", 4);
  }
  if (!tokens[at - 1].is("min max map") && (!tokens[at].is("{") || tokens[at - 1].is("= , { ("))) {
    exchange_neighbours(editor, inside, ",");
  }
  if (syntax.is_python && tokens[close + 1].is("in not") && syntax.operand_begin(close) == at) {
    const bool is_list = tokens[at].is("[");
    editor.replace({{{at, at}, is_list ? "(" : "["}, {{close, close}, is_list ? ")" : "]"}}, 2);
  }
  if (tokens[at - 1].is("range") && syntax.pieces(inside, ",").size() == 1) {
    editor.replace(at, "(1, ", 2);
  }
  unshare_rows(editor, at);
}

void edit_statement(Editor& editor, Stretch statement) {
  const Syntax& syntax = editor.syntax;
  const Tokens& tokens = editor.tokens;
  const std::vector<Stretch> sides = syntax.pieces(statement, "= +=");
  const Variable* target = sides.size() > 1 ? syntax.variable_at(statement.first) : nullptr;
  const Stretch result = result_of(editor, statement);
  const Stretch value = sides.size() > 1 ? sides.back() : result;
  if (editor.context.modulus != 0 && value.first <= value.last &&
      !tokens[value.first].is("[ new")) {
    reduce_value(editor, sides.size() > 1 ? sides.front() : Stretch{}, value);
  }
  if (target != nullptr && target->rank > 0 && syntax.text(value) == "1") {
    entry_for_one(editor, sides.front(), value.first);
  }
  if (editor.context.is_function && result.last >= 0 && !tokens[statement.first].is("return")) {
    editor.replace(statement, "return " + syntax.text(result), 1);
  }
  if (const int open = tokens[result.last].partner;
      syntax.is_python && result.last >= 0 && syntax.is_subscript(open) &&
      syntax.operand_begin(result.last) == result.first) {
    // The last cell, where the best of the last row was meant.
    editor.replace(result, fmt::format("max({})", syntax.text({result.first, open - 1})), 4);
    editor.replace(result, fmt::format("min({})", syntax.text({result.first, open - 1})), 4);
  }
  if (sides.size() == 1 && syntax.pieces(statement, "== ===").size() == 2 && result.last < 0) {
    editor.replace(tokens.find("== ===", statement.first), "=", 1);
  }
  if (syntax.is_python && sides.size() > 1) {
    exchange_neighbours(editor, sides.front(), ",");
    exchange_neighbours(editor, sides.back(), ",");
  }
  exchange_names(editor, statement);
  // Without its first value a variable would only be undefined.
  const bool declares = !syntax.is_python && tokens[statement.first + 1].kind == Token::word &&
                        !tokens[statement.first].is("return");
  if (!declares && (target == nullptr || target->places.front() != statement.first)) {
    drop_statement(editor, statement);
  }
}

void widen_types(Editor& editor) {
  const Syntax& syntax = editor.syntax;
  const Tokens& tokens = editor.tokens;
  if (syntax.language.is_interpreted()) {
    return;
  }
  const bool is_java = syntax.language.id == Language::java;
  const std::string wide = is_java ? "long" : "long long";
  // Java does not narrow by itself what a function returns.
  std::vector<Editor::Part> casts;
  for (const Stretch statement : syntax.statements) {
    const Stretch value{statement.first + 1, statement.last};
    if (is_java && tokens[statement.first].is("return") && value.first <= value.last) {
      casts.push_back({value, "(int) (" + syntax.text(value) + ")"});
    }
  }
  const auto widen = [&](Stretch stretch, int cost) {
    std::vector<Editor::Part> parts;
    for (int at = stretch.first; at <= stretch.last; ++at) {
      const bool is_kept = tokens[at + 1].is("main") || tokens[at - 2].is("for") ||
                           (is_java && stretch.first == 0 && tokens[at + 1].kind == Token::word);
      if (tokens[at].is("int") && !tokens[at - 1].is("long") && !is_kept) {
        parts.push_back({{at, at}, wide});
      }
    }
    editor.replace(parts, cost, "wider");
    if (!is_java) {
      // A count in a cell on no path may pass 64 bits, where only an unsigned type is defined.
      std::ranges::for_each(parts, [](Editor::Part& part) { part.text.insert(0, "unsigned "); });
      editor.replace(parts, cost + 1, "wider");
    }
    if (!parts.empty() && !casts.empty()) {
      parts.insert(parts.end(), casts.begin(), casts.end());
      std::ranges::sort(parts, {}, [](const Editor::Part& part) { return part.old.first; });
      editor.replace(parts, cost + 1, "wider");
    }
  };
  for (const Stretch statement : syntax.statements) {
    widen(statement, 2);
  }
  widen({0, tokens.size() - 1}, 3);
}

}  // namespace pathcount::judge
