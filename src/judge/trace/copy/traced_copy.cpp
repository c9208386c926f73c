// An index is written out a second time for its probe, so one that has an effect, as `a[k++]` has,
// is left alone.
#include "judge/trace/copy/traced_copy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "judge/trace/copy/dialects.hpp"
#include "judge/trace/copy/outline.hpp"
#include "platform/embedded.hpp"

namespace pathcount {
std::span<const platform::EmbeddedFile> probe_files();
}  // namespace pathcount

namespace pathcount::judge::tracing {
namespace {

constexpr std::string_view assignments = "= += -= *= /= %= //= &= |= ^= <<= >>=";
constexpr std::string_view pushes =
    "append appendleft push push_back emplace emplace_back add addLast offer offerLast put";

class Rewriter {
 public:
  Rewriter(const Source& source, std::string_view entry)
      : source_(source),
        entry_(entry),
        dialect_(*std::ranges::find(dialects, source.language->id, &Dialect::language)),
        outline_(source),
        tokens_(outline_.tokens) {}

  TracedCopy run() && {
    for (int at = 0; at < tokens_.size(); ++at) {
      if (outline_.begins_name(at)) {
        const Access access = outline_.access_at(at);
        ranks_[access.name] = std::max(ranks_[access.name], access.brackets.size());
      }
    }
    for (const Function& function : outline_.functions) {
      mark_entry(function);
    }
    for (int at = 0; at < tokens_.size(); ++at) {
      if (tokens_[at].is("return")) {
        mark_return(at);
      } else if (tokens_[at].is("sizeof decltype") && tokens_[at + 1].is("(")) {
        at = tokens_[at + 1].partner;
      } else if (outline_.begins_name(at) && !outline_.is_declarator(at)) {
        mark_name(outline_.access_at(at));
      }
    }
    const auto probes =
        std::ranges::find(probe_files(), dialect_.probes, &platform::EmbeddedFile::name);
    copy_.source = {source_.language,
                    fmt::format(fmt::runtime(dialect_.file), probes->content, rewritten())};
    return std::move(copy_);
  }

 private:
  int add_site(Site::Kind kind, std::string name, int at, Stretch value) {
    copy_.sites.push_back({kind, std::move(name), tokens_[at].line, value.first, value.last});
    copy_.sites.back().counts_from_end = outline_.is_python;
    copy_.sites.back().is_literal =
        tokens_[value.last].kind == Token::number &&
        (value.first == value.last || tokens_[value.last - 1].is("=") ||
         (tokens_[value.last - 1].is("-") && tokens_[value.last - 2].is("=")));
    return static_cast<int>(copy_.sites.size()) - 1;
  }

  /// The text before and after a value that a site reports.
  [[nodiscard]] std::pair<std::string, std::string> probe(int site, const Words& indexes) const {
    const Site::Kind kind = copy_.sites[static_cast<std::size_t>(site)].kind;
    const bool has_list = !indexes.empty() || dialect_.language == Language::java;
    return {fmt::format(" {}({}, (", dialect_.see, kind <= Site::write ? site : -site),
            fmt::format("){})", has_list ? fmt::format(fmt::runtime(dialect_.indexes),
                                                       joined(indexes, ", "))
                                         : "")};
  }

  /// What is wrapped later lies inside what was wrapped before.
  void wrap(Stretch stretch, const std::pair<std::string, std::string>& around) {
    before_[stretch.first] += around.first;
    after_[stretch.last].insert(0, around.second);
  }

  static Words numeric_parameters(const Function& function) {
    Words names = function.parameters;
    std::erase(names, "");
    return names;
  }

  void mark_entry(const Function& function) {
    const int first = function.body.first;
    if (!function.is_recursive || first > function.body.last) {
      return;
    }
    const int site = add_site(Site::enter, function.name, first - 1, {});
    copy_.sites.back().will_leave = function.returns_value;
    const auto [open, close] = probe(site, numeric_parameters(function));
    const std::size_t line_start = source_.text.rfind('\n', tokens_[first].begin) + 1;
    const bool has_own_line = outline_.is_python && tokens_[first].line != tokens_[first - 1].line;
    before_[first] +=
        open.substr(1) + "0" + close +
        (has_own_line ? "\n" + source_.text.substr(line_start, tokens_[first].begin - line_start)
                      : "; ");
  }

  void mark_return(int at) {
    const Function* function = outline_.function_at(at);
    if (function == nullptr || !function->returns_value ||
        (!function->is_recursive && (entry_.empty() || function->name != entry_))) {
      return;
    }
    const Stretch value{at + 1, outline_.is_python
                                    ? outline_.statement_at(at).value_or(Stretch{}).last
                                    : outline_.expression_end(at + 1)};
    if (value.first <= value.last && !tokens_[at + 1].is("{") && !tokens_[value.last + 1].is(",") &&
        tokens_[at + 1].line == tokens_[at].line) {
      const bool is_table = function->is_recursive;
      wrap(value, probe(add_site(is_table ? Site::leave : Site::answer, function->name, at, value),
                        is_table ? numeric_parameters(*function) : Words{}));
    }
  }

  void mark_name(const Access& access) {
    const int next = access.last + 1;
    const bool has_method = tokens_[next].is(". ->") && tokens_[next + 2].is("(");
    if (access.brackets.empty() && (has_method || tokens_[next].is("("))) {
      mark_call(access.first, has_method ? next + 2 : next);
    }
    std::optional<Words> indexes = outline_.indexes_of(access);
    if (!indexes) {
      return;
    }
    int site = 0;
    if (has_method) {
      mark_method(access, std::move(*indexes), next + 2);
    } else if (!indexes->empty()) {
      site = mark_use(access, access.name, *indexes);
    } else if (const auto alias = aliases_.find(access.name);
               alias != aliases_.end() && access.first < alias->second.last) {
      mark_use(access, alias->second.name, *outline_.indexes_of(alias->second));
    } else if (source_.language->is_interpreted() && ranks_[access.name] == 1 &&
               tokens_[next].is("=") && tokens_[next + 1].is("[")) {
      // A whole row is written at once, as in `low = [a, b, c]`.
      mark_row(access);
    }
    mark_bounds(access, site);
  }

  void mark_row(const Access& access) {
    const Stretch row{access.last + 2, tokens_[access.last + 2].partner};
    if (!tokens_[row.last + 1].is("* + . [ =") && !tokens_[access.first - 1].is(",")) {
      wrap(row, probe(add_site(Site::write, access.name, access.first, row), {}));
    }
  }

  void mark_call(int first, int open) {
    const std::vector<Stretch> arguments = outline_.arguments(open);
    if (tokens_[open - 1].is("heappush") && arguments.size() == 2) {
      wrap(arguments[1], probe(add_site(Site::push, outline_.text(arguments[0]), open, {}), {}));
    }
    const auto called = std::ranges::find_if(outline_.functions, [&](const Function& function) {
      return function.name == tokens_[open - 1].text &&
             function.parameters.size() == arguments.size();
    });
    if (called == outline_.functions.end() || !called->is_recursive || !called->returns_value ||
        tokens_[tokens_[open].partner + 1].is("{")) {
      return;
    }
    Words indexes;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
      if (!called->parameters[at].empty()) {
        indexes.push_back(outline_.is_pure(arguments[at]) ? outline_.text(arguments[at]) : "0");
      }
    }
    wrap({first, tokens_[open].partner},
         probe(add_site(Site::call, called->name, first, {first, first}), indexes));
  }

  /// `row.set(j, value)` is a write. So is `row.append(value)`, which may instead push a cell.
  void mark_method(const Access& access, Words indexes, int open) {
    std::vector<Stretch> arguments = outline_.arguments(open);
    const Token& method = tokens_[open - 1];
    if (method.is("set put") && arguments.size() == 2 && outline_.is_pure(arguments[0])) {
      indexes.push_back(outline_.text(arguments[0]));
      const Stretch value = arguments[1];
      wrap(value, probe(add_site(Site::write, access.name, open, value), indexes));
      return;
    }
    if (!method.is(pushes) || arguments.empty() || dialect_.length.empty()) {
      return;
    }
    const Stretch value = arguments.front();
    if (!source_.language->is_interpreted()) {
      // No probe can take `{x, y}` or look inside `new Cell(x, y)`, so it is given the parts.
      const int inner = tokens_[value.last].partner;
      if (arguments.size() == 1 && inner < value.last && !tokens_[inner].is("[") &&
          !tokens_[inner - 1].is("min max")) {
        arguments = outline_.arguments(inner);
      }
      if (arguments.size() >= 2 && outline_.is_pure({arguments[0].first, arguments[1].last}) &&
          !tokens_[arguments[0].first].is("{") && !tokens_[arguments[1].first].is("{")) {
        wrap(arguments[0], probe(add_site(Site::push, access.name, open, {}),
                                 {outline_.text(arguments[0]), outline_.text(arguments[1])}));
      }
    } else if (arguments.size() == 1 && !tokens_[value.first].is("... *")) {
      if (method.is("append push")) {
        indexes.push_back(
            fmt::format(fmt::runtime(dialect_.length), outline_.text({access.first, access.last})));
      }
      wrap(value, probe(add_site(Site::push, access.name, open, value), indexes));
    }
  }

  /// Reports a read or a write of an entry, and gives its site, or 0.
  int mark_use(const Access& access, const std::string& name, const Words& indexes) {
    const Stretch whole{access.first, access.last};
    const Token& next = tokens_[access.last + 1];
    const Token& parent = tokens_[tokens_[access.first].parent];
    // A row of an array of variable length is no value that a probe could take.
    if ((source_.language->is_c_or_cpp() && !access.brackets.empty() &&
         indexes.size() < ranks_[name]) ||
        next.is(". -> (") ||
        (next.is("?") && (tokens_[access.last + 2].is(".") || tokens_[access.last + 3].is("="))) ||
        (next.is("|| &&") && tokens_[access.last + 2].is("="))) {
      return 0;
    }
    if (outline_.is_python) {
      if (const int site = mark_python_target(access, indexes); site != 0) {
        return site;
      }
    } else if (next.is(assignments) || next.is("++ --") || tokens_[access.first - 1].is("++ --")) {
      const bool is_prefix = !next.is(assignments) && !next.is("++ --");
      const int last = is_prefix          ? access.last
                       : next.is("++ --") ? access.last + 1
                                          : outline_.expression_end(access.last + 2);
      const int site = add_site(Site::write, name, access.first, {access.first, last});
      copy_.sites.back().accumulates = !next.is("=");
      // The value of `x++` is the old one, so as a statement it becomes `++x`.
      if (next.is("++ --") && tokens_[last + 1].is("; }")) {
        wrap({access.first, last}, probe(site, indexes));
        before_[access.first] += next.text;
        dropped_.push_back(last);
      } else if (!next.is("++ --")) {
        wrap({access.first - (is_prefix ? 1 : 0), last}, probe(site, indexes));
      }
      return site;
    } else if (tokens_[access.first - 1].is("&") ||
               (parent.is("[") && !outline_.is_subscript(tokens_[access.first].parent) &&
                tokens_[parent.partner + 1].is("="))) {
      return 0;
    } else if (tokens_[access.first - 1].is("=") && tokens_[access.first - 3].is("&") &&
               next.is(";") && !access.brackets.empty()) {
      // `int& known = memo[r][c];` makes a name for the entry, up to the end of the block.
      aliases_[std::string(tokens_[access.first - 2].text)] = {access.first, parent.partner, name,
                                                               access.brackets};
    }
    const int site = add_site(Site::read, name, access.first, {access.first, access.first});
    wrap(whole, probe(site, indexes));
    return site;
  }

  /// An assignment of Python has no value, so a statement that reports the entry follows it.
  int mark_python_target(const Access& access, const Words& indexes) {
    const std::optional<Stretch> statement = outline_.statement_at(access.first);
    const int parent = tokens_[access.first].parent;
    if (!statement ||
        (parent >= 0 && (outline_.is_subscript(parent) || tokens_[parent].parent >= 0))) {
      return 0;
    }
    const Stretch value = outline_.pieces(*statement, assignments).back();
    if (access.last >= value.first) {
      return 0;
    }
    const int site = add_site(Site::write, access.name, access.first, value);
    copy_.sites.back().accumulates = !tokens_[value.first - 1].is("=");
    const auto [open, close] = probe(site, indexes);
    after_[value.last] += ";" + open + outline_.text({access.first, access.last}) + close;
    return site;
  }

  void mark_bounds(const Access& access, int site) {
    for (std::size_t level = 0; level < access.brackets.size(); ++level) {
      const int bracket = access.brackets[level];
      const Stretch index = outline_.inside(bracket);
      if (tokens_[bracket].is("[") && !tokens_[index.first].is("{") &&
          outline_.arguments(bracket).size() == 1) {
        const std::string rows = outline_.text({access.first, bracket - 1});
        const int bounds = add_site(Site::bounds, rows, bracket, {});
        copy_.sites.back().access = site;
        copy_.sites.back().level = static_cast<int>(level);
        wrap(index, {fmt::format("{}({}, {}, (", dialect_.at, bounds, rows), "))"});
      }
    }
  }

  /// A probe that begins a statement of Python must not change its indentation.
  std::string rewritten() {
    std::string text;
    std::size_t done = 0;
    for (int at = 0; at < tokens_.size(); ++at) {
      text.append(source_.text, done, tokens_[at].begin - done);
      const bool follows_word = done == tokens_[at].begin && at > 0;
      text += follows_word ? before_[at] : before_[at].substr(before_[at].starts_with(' ') ? 1 : 0);
      text += std::ranges::count(dropped_, at) == 0 ? tokens_[at].text : "";
      text += after_[at];
      done = tokens_[at].end();
    }
    // It would no longer be the first statement, and the probes do not need it.
    return replaced(text, outline_.is_python ? "from __future__ import annotations" : "", "pass") +
           "\n";
  }

  const Source& source_;
  std::string_view entry_;
  const Dialect& dialect_;
  const Outline outline_;
  const Tokens& tokens_;
  /// The most indexes that each name is given.
  std::map<std::string, std::size_t> ranks_;
  /// The entry that a reference names. Its `last` is the end of the reference's scope.
  std::map<std::string, Access> aliases_;
  /// The text to put at each token, and the tokens to leave out.
  std::map<int, std::string> before_;
  std::map<int, std::string> after_;
  std::vector<int> dropped_;
  TracedCopy copy_;
};

}  // namespace

bool can_trace(const Language& language) {
  return std::ranges::count(dialects, language.id, &Dialect::language) != 0;
}

TracedCopy traced_copy(const Source& source, std::string_view entry) {
  return Rewriter(source, entry).run();
}

}  // namespace pathcount::judge::tracing
