#include "judge/repair/syntax.hpp"

#include <algorithm>
#include <set>

namespace pathcount::judge {
namespace {

constexpr std::string_view keywords =
    "and as break case catch class continue def del do elif else except finally for from function "
    "global if import in instanceof is lambda namespace new nonlocal not of or pass private public "
    "return static struct switch throw throws try typedef typeof using while with yield";
constexpr std::string_view type_words =
    "auto bool boolean char const double final float int let ll long short signed size_t unsigned "
    "var void";
constexpr std::string_view fixed_names =
    "True False None true false null undefined Infinity self this cin cout endl sizeof _";
constexpr std::string_view arithmetic = "+ - * / // % < <= > >= == != === !== += -= %= ++ --";
constexpr std::string_view python_headers =
    "if elif else for while def class try except finally with";

}  // namespace

int header_colon(const Tokens& tokens, int first) {
  int at = first;
  while (at < tokens.size() && !tokens[at].is(":")) {
    at = std::max(at, tokens[at].partner) + 1;
  }
  return at;
}

Syntax::Syntax(const Source& source)
    : language(*source.language),
      is_python(language.id == Language::python),
      tokens(source.tokens()) {
  if (is_python) {
    find_python_statements();
  } else {
    find_braced_statements();
  }
  for (int at = 0; at < tokens.size(); ++at) {
    const bool is_prefix = tokens[at + 1].kind == Token::quoted && tokens[at].kind == Token::word &&
                           tokens[at].end() == tokens[at + 1].begin;
    frozen_.push_back(tokens[at].kind == Token::quoted || is_prefix);
  }
  for (const Stretch statement : statements) {
    if (std::any_of(tokens.begin() + statement.first, tokens.begin() + statement.last + 1,
                    [](const Token& token) { return token.is("import package using require"); })) {
      std::fill(frozen_.begin() + statement.first, frozen_.begin() + statement.last + 1, true);
    }
  }
  find_variables();
}

void Syntax::find_python_statements() {
  for (int first = 0; first < tokens.size();) {
    if (tokens[first].is(python_headers)) {
      first = header_colon(tokens, first) + 1;
      continue;
    }
    int last = std::max(first, tokens[first].partner);
    while (last + 1 < tokens.size() && !tokens[last + 1].is(";") &&
           (tokens[last + 1].line == tokens[last].line || tokens[last].is("\\"))) {
      last = std::max(last + 1, tokens[last + 1].partner);
    }
    statements.push_back({first, last});
    first = last + (tokens[last + 1].is(";") ? 2 : 1);
  }
}

void Syntax::find_braced_statements() {
  const bool is_script = language.id == Language::javascript;
  const auto ends_with_line = [&](int last) {
    return is_script && tokens[last + 1].line != tokens[last].line &&
           tokens[last + 1].kind != Token::symbol &&
           (ends_operand(last) || tokens[last].is("} ++ -- break continue"));
  };
  for (int first = 0; first < tokens.size(); ++first) {
    const Token& before = tokens[first - 1];
    const int parent = tokens[first].parent;
    const bool is_in_block =
        parent < 0 || (tokens[parent].is("{") && !tokens[parent - 1].is("( , = ] { return"));
    const bool follows_header = before.is(")") && tokens[before.partner - 1].is("if for while");
    if (!is_in_block || tokens[first].kind != Token::word ||
        tokens[first].is("if else for while do switch try catch function class struct") ||
        !(first == 0 || before.is("; { } else do") || before.kind == Token::directive ||
          follows_header || ends_with_line(first - 1))) {
      continue;
    }
    int last = first;
    bool assigns = false;
    while (last + 1 < tokens.size() && !tokens[last + 1].is("; }") && !ends_with_line(last) &&
           (assigns || !tokens[last + 1].is("{"))) {
      assigns = assigns || tokens[last + 1].is("=");
      last = std::max(last + 1, tokens[last + 1].partner);
    }
    if (tokens[last + 1].is(";") || (is_script && !tokens[last + 1].is("{"))) {
      statements.push_back({first, last});
    }
  }
}

void Syntax::find_variables() {
  std::set<std::string_view> bound;
  std::set<std::string_view> called;
  for (int at = 0; at < tokens.size(); ++at) {
    if (!is_name(at) || tokens[at - 1].is(". :: ->") || tokens[at].is(fixed_names) ||
        tokens[at].is(type_words)) {
      continue;
    }
    Variable& variable = variables[tokens[at].text];
    variable.places.push_back(at);
    int rank = 0;
    for (int next = at + 1; tokens[next].is("[") && tokens[next].partner > next; ++rank) {
      next = tokens[next].partner + 1;
    }
    variable.rank = std::max(variable.rank, rank);
    variable.is_number = variable.is_number || tokens[at - 1].is(arithmetic) ||
                         tokens[at + 1].is(arithmetic) || tokens[at - 1].is("int long") ||
                         tokens[tokens[at].parent - 1].is("range Array") ||
                         is_subscript(tokens[at].parent);
    // `vector<int> row(n)` declares a table, and calls nothing.
    const bool is_constructed = language.id == Language::cpp && tokens[at - 1].is("> >>") &&
                                !tokens[tokens[at + 1].partner + 1].is("{");
    if (tokens[at + 1].is("(") && !is_constructed) {
      called.insert(tokens[at].text);
    } else if (is_binding(at) || is_constructed) {
      bound.insert(tokens[at].text);
    }
  }
  std::erase_if(variables, [&](const auto& entry) {
    const auto has_member = [&](int at) { return tokens[at + 1].is("."); };
    return called.contains(entry.first) || !bound.contains(entry.first) ||
           (entry.second.rank == 0 && std::ranges::any_of(entry.second.places, has_member));
  });
}

bool Syntax::is_name(int at) const {
  return tokens[at].kind == Token::word && !tokens[at].is(keywords);
}

bool Syntax::ends_operand(int at) const {
  return is_name(at) || tokens[at].kind == Token::number || tokens[at].kind == Token::quoted ||
         (tokens[at].is(") ]") && tokens[at].partner < at &&
          (is_python || !tokens[tokens[at].partner - 1].is("if for while")));
}

bool Syntax::is_subscript(int bracket) const {
  return tokens[bracket].is("[") && tokens[bracket].partner > bracket &&
         ends_operand(bracket - 1) && tokens[bracket - 1].line == tokens[bracket].line &&
         !tokens[bracket - 1].is("const let var");
}

int Syntax::operand_end(int first) const {
  if (!is_name(first) && tokens[first].kind != Token::number && !tokens[first].is("( [")) {
    return -1;
  }
  int last = tokens[first].partner;
  while (tokens[last + 1].line == tokens[last].line) {
    if (tokens[last + 1].is("( [")) {
      last = tokens[last + 1].partner;
    } else if (tokens[last + 1].is(". :: ->") && last + 2 < tokens.size()) {
      last += 2;
    } else {
      break;
    }
  }
  return last;
}

int Syntax::operand_begin(int last) const {
  if (!ends_operand(last)) {
    return -1;
  }
  const int first = tokens[last].partner;
  if (first != last && ends_operand(first - 1) && tokens[first - 1].line == tokens[first].line) {
    return operand_begin(first - 1);
  }
  return tokens[first - 1].is(". :: ->") ? operand_begin(first - 2) : first;
}

std::vector<Stretch> Syntax::pieces(Stretch whole, std::string_view separators) const {
  std::vector<Stretch> found{whole};
  for (int at = whole.first; at <= whole.last; at = std::max(at, tokens[at].partner) + 1) {
    if (tokens[at].is(separators)) {
      found.back().last = at - 1;
      found.push_back({at + 1, whole.last});
    }
  }
  return found;
}

const Variable* Syntax::variable_at(int at) const {
  const auto found = variables.find(tokens[at].text);
  return found != variables.end() && std::ranges::binary_search(found->second.places, at)
             ? &found->second
             : nullptr;
}

bool Syntax::is_binding(int at) const {
  const int parent = tokens[at].parent;
  // A name in a list of names is bound if the list is.
  int last = at;
  while (tokens[last + 1].is(",") && is_name(last + 2)) {
    last += 2;
  }
  last += tokens[last + 1].is(") ]") && !ends_operand(parent - 1) ? 1 : 0;
  int first = at;
  while (tokens[first - 1].is(", ( [") && first > 1) {
    first = tokens[first - 1].is(",") ? std::max(0, operand_begin(first - 2)) : first - 1;
  }
  if (is_python) {
    return tokens[last + 1].is("= :=") || tokens[first - 1].is("for lambda") ||
           (tokens[parent - 2].is("def") && tokens[at - 1].is("( ,"));
  }
  if (language.id == Language::javascript) {
    return tokens[first - 1].is("let const var") || tokens[at + 1].is("= =>") ||
           tokens[parent - 1].is("function") || tokens[parent - 2].is("function") ||
           (parent >= 0 && tokens[tokens[parent].partner + 1].is("=>"));
  }
  const bool follows_type = is_name(at - 1) || (tokens[at - 1].is("]") && tokens[at - 2].is("[")) ||
                            (tokens[at - 1].is("> >> & *") &&
                             tokens[at - 2].is("> >> int long auto string Integer String"));
  const auto is_declaration = [&](Stretch statement) {
    return statement.first < at && at <= statement.last &&
           tokens[statement.first].parent == parent && tokens[statement.first].is(type_words);
  };
  return follows_type || tokens[at + 1].is("=") ||
         (tokens[at - 1].is(",") && std::ranges::any_of(statements, is_declaration));
}

/// The last token that can see what is declared at `at`.
int Syntax::scope_end(int at) const {
  const int parent = tokens[at].parent;
  if (parent < 0 || tokens[parent].partner == parent) {
    return tokens.size();
  }
  if (tokens[parent].is("{")) {
    return tokens[parent].partner;
  }
  if (tokens[parent].is("[")) {
    return scope_end(parent);
  }
  // A header's names last as long as its body, which may be another header.
  int end = tokens[parent].partner;
  while (end < tokens.size() && !tokens[end].is("; }")) {
    end = std::max(end + 1, tokens[end + 1].partner);
  }
  return end;
}

bool Syntax::is_visible(const Variable& variable, int at) const {
  return std::ranges::any_of(variable.places, [&](int place) {
    return is_python ? tokens[place].line <= tokens[at].line
                     : place < at && at <= scope_end(place) && is_binding(place);
  });
}

}  // namespace pathcount::judge
