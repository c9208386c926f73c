#include "judge/trace/copy/outline.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace pathcount::judge::tracing {
namespace {

constexpr std::string_view not_types =
    "return else do case and or not in of typeof await yield throw assert";

}  // namespace

Outline::Outline(const Source& source) : Syntax(source), text_(source.text) {
  for (int at = 0; at < tokens.size(); ++at) {
    if (is_python && tokens[at].is("def") && tokens[at + 2].is("(")) {
      add_python_function(at);
    } else if (!is_python && tokens[at].is("{")) {
      add_braced_function(at);
    }
  }
}

void Outline::add_python_function(int at) {
  const auto column = [&](int token) {
    return tokens[token].begin - (text_.rfind('\n', tokens[token].begin) + 1);
  };
  const int colon = header_colon(tokens, at);
  int last = colon;
  while (last + 1 < tokens.size() && (tokens[last + 1].line == tokens[last].line ||
                                      tokens[last].is("\\") || column(last + 1) > column(at))) {
    last = std::max(last + 1, tokens[last + 1].partner);
  }
  add_function(std::string(tokens[at + 1].text), at + 2, {colon + 1, last}, true);
}

void Outline::add_braced_function(int brace) {
  // Between the parameters and the body may stand `const`, `throws E`, `-> int` or `=>`.
  int close = brace - 1;
  while (tokens[close].is("=> -> , ::") ||
         (tokens[close].kind == Token::word && !tokens[close].is("else do try class struct"))) {
    --close;
  }
  const Stretch body = inside(brace);
  const int open = tokens[close].partner;
  if (!tokens[close].is(")") || tokens[open - 1].is("if for while switch catch")) {
    if (tokens[brace - 1].is("=> ->")) {
      functions.push_back({.body = body});
    }
    return;
  }
  // A function with no name of its own takes that of the variable which it is given to.
  int name = tokens[open - 1].is("]") ? tokens[open - 1].partner - 1 : open - 1;
  name -= tokens[name].is("function") ? 1 : 0;
  const bool is_assigned = tokens[name].is("=");
  name -= is_assigned ? 1 : 0;
  const bool is_named = tokens[name].kind == Token::word;
  // A macro such as `rep(i, n) {` has no type before it.
  if (language.is_c_or_cpp() && is_named && !is_assigned &&
      (tokens[name - 1].is("; { } ) else") && function_at(name) != nullptr)) {
    return;
  }
  add_function(is_named ? std::string(tokens[name].text) : "", open, body,
               !tokens[name - 1].is("void * &"));
}

void Outline::add_function(std::string name, int parameters, Stretch body, bool may_return) {
  Function function{std::move(name), body};
  for (const Stretch parameter : arguments(parameters)) {
    if (!is_python || !tokens[parameter.first].is("self cls")) {
      function.parameters.push_back(parameter_name(parameter));
    }
  }
  for (int at = body.first; at <= body.last; ++at) {
    function.is_recursive |= tokens[at].text == function.name && tokens[at + 1].is("(");
    function.returns_value |= may_return && at < body.last && tokens[at].is("return") &&
                              !tokens[at + 1].is("; }") && tokens[at + 1].line == tokens[at].line;
  }
  functions.push_back(std::move(function));
}

std::string Outline::parameter_name(Stretch parameter) const {
  const Stretch declared = pieces(parameter, "= :").front();
  for (int at = declared.first; at <= declared.last; ++at) {
    if (tokens[at].kind != Token::word && !tokens[at].is("&")) {
      return {};
    }
  }
  const bool is_whole =
      language.is_interpreted() ||
      tokens.find("int long short ll size_t unsigned Integer", declared.first) < declared.last;
  return is_whole ? std::string(tokens[declared.last].text) : "";
}

const Function* Outline::function_at(int at) const {
  const Function* innermost = nullptr;
  for (const Function& function : functions) {
    innermost = function.body.first <= at && at <= function.body.last ? &function : innermost;
  }
  return innermost;
}

std::optional<Stretch> Outline::statement_at(int at) const {
  const auto found = std::ranges::lower_bound(statements, at, {}, &Stretch::last);
  return found != statements.end() && found->first <= at ? std::optional(*found) : std::nullopt;
}

/// The `>` that closes the type arguments which open here, or -1 if this is a comparison.
int Outline::type_arguments_end(int open) const {
  if (language.is_interpreted() || !tokens[open].is("<")) {
    return -1;
  }
  int depth = 0;
  for (int at = open; tokens[at].kind == Token::word || tokens[at].kind == Token::number ||
                      tokens[at].is("< > >> , :: *") ||
                      (tokens[at].is("[ ]") && std::abs(tokens[at].partner - at) == 1);
       ++at) {
    depth += tokens[at].is("<") ? 1 : tokens[at].is(">") ? -1 : tokens[at].is(">>") ? -2 : 0;
    if (depth <= 0) {
      return at;
    }
  }
  return -1;
}

bool Outline::is_declarator(int at) const {
  if (language.is_interpreted()) {
    return false;
  }
  if (tokens[at - 1].kind == Token::word) {
    return !tokens[at - 1].is(not_types);
  }
  if (!tokens[at - 1].is(", * & > >>")) {
    return false;
  }
  int first = at;
  for (; first - 1 > tokens[at].parent; first = std::min(first - 1, tokens[first - 1].partner)) {
    const Token& before = tokens[first - 1];
    if (before.is("; :") || before.kind == Token::directive ||
        (before.is("}") && !tokens[before.partner - 1].is("= ]"))) {
      break;
    }
  }
  // A declaration begins with a type and a name. What follows `=` is a value, up to a comma.
  int name = first + 1;
  while (tokens[name].is("::")) {
    name += 2;
  }
  name = std::max(name, type_arguments_end(name) + 1);
  while (tokens[name].is("* &") && !tokens[tokens[at].parent].is("( [")) {
    ++name;
  }
  const Stretch own = pieces({first, at}, ",").back();
  return tokens[first].kind == Token::word && !tokens[first].is(not_types) &&
         tokens[name].kind == Token::word && pieces(own, "=").size() == 1;
}

int Outline::expression_end(int first) const {
  int last = first - 1;
  for (int questions = 0; last + 1 < tokens.size();) {
    const Token& next = tokens[last + 1];
    const bool starts_statement =
        language.id == Language::javascript && last >= first && next.line != tokens[last].line &&
        (next.kind != Token::symbol || next.is("++ --")) &&
        (tokens[last].kind != Token::symbol || tokens[last].is(") ] } ++ --"));
    if (next.is(", ; ) ] }") || (next.is(":") && questions == 0) || starts_statement) {
      break;
    }
    questions += next.is("?") ? 1 : next.is(":") ? -1 : 0;
    const int closing = type_arguments_end(last + 1);
    last = tokens[closing + 1].is("( { ::") && closing > 0 ? closing
                                                           : std::max(last + 1, next.partner);
  }
  return last;
}

bool Outline::is_pure(Stretch stretch) const {
  for (int at = stretch.first; at <= stretch.last; ++at) {
    const bool is_call =
        tokens[at].is("(") && tokens[at - 1].kind == Token::word && at > stretch.first &&
        !tokens[at - 1].is(
            "len min max abs size length get int str make_pair floor if else and or");
    if (is_call || tokens[at].is("++ -- = += -= := for lambda => new ...") ||
        (tokens[at].is("* **") && (at == stretch.first || tokens[at - 1].is("( ,")))) {
      return false;
    }
  }
  return stretch.first <= stretch.last;
}

std::vector<Stretch> Outline::arguments(int bracket) const {
  std::vector<Stretch> found;
  const int end = tokens[bracket].partner;
  for (int at = bracket + 1, first = at; at <= end;
       at = std::max({at, tokens[at].partner, type_arguments_end(at)}) + 1) {
    if (at == end || tokens[at].is(",")) {
      if (first < at) {
        found.push_back({first, at - 1});
      }
      first = at + 1;
    }
  }
  return found;
}

bool Outline::begins_name(int at) const {
  return tokens[at].kind == Token::word && !tokens[at - 1].is(". -> :: def function del delete") &&
         !tokens[at].is("List Dict Tuple Optional Set list dict tuple set operator auto") &&
         operand_end(at) >= 0;
}

Access Outline::access_at(int first) const {
  Access access{first, first};
  int& last = access.last;
  while (tokens[last + 1].is(". ->") && tokens[last + 2].kind == Token::word &&
         !tokens[last + 3].is("(")) {
    last += 2;
  }
  access.name = text({tokens[first].is("self this") && last > first ? first + 2 : first, last});
  for (;;) {
    const bool is_getter = tokens[last + 1].is(".") && tokens[last + 2].is("get at") &&
                           tokens[last + 3].is("(") && arguments(last + 3).size() == 1;
    const bool has_index = is_subscript(last + 1) && tokens[last + 1].partner > last + 2;
    if (!is_getter && !has_index) {
      break;
    }
    access.brackets.push_back(is_getter ? last + 3 : last + 1);
    last = tokens[access.brackets.back()].partner;
  }
  // Each field of a table of records, such as `dp[i][j].first`, is a table.
  if (!access.brackets.empty() && tokens[last + 1].is(".") && !tokens[last + 2].is("length") &&
      !tokens[last + 3].is("( [ .")) {
    access.name += text({last + 1, last + 2});
    last += 2;
  }
  return access;
}

std::optional<Words> Outline::indexes_of(const Access& access) const {
  Words indexes;
  for (const int bracket : access.brackets) {
    const Stretch index = inside(tokens[bracket + 1].is("{") ? bracket + 1 : bracket);
    if (!is_pure(index) || (is_python && pieces(index, ":").size() > 1)) {
      return std::nullopt;
    }
    indexes.push_back(text(index));
  }
  return indexes;
}

}  // namespace pathcount::judge::tracing
