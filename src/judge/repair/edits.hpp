// The small changes that undo ordinary slips. The kinds are fixed. None touches quoted text or an
// import, and none calls a function but the one that its kind brings, such as min for max.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "judge/repair/syntax.hpp"

namespace pathcount::judge {

/// Replaces the bytes from `begin` up to `end`. It never adds or removes a line break.
struct Splice {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text{};
};

struct Edit {
  /// In order.
  std::vector<Splice> splices{};
  /// From 1 for the commonest slips to 7 for the least likely. Cheaper edits are tried first.
  int cost = 0;
  int line = 0;
  /// The same for edits that make the same change, since a slip is often made twice.
  std::string change{};

  [[nodiscard]] bool overlaps(const Edit& other) const;
};

/// What the edits need to know of the problem.
struct EditContext {
  /// 0 if there is none.
  std::uint64_t modulus = 0;
  /// The answer is returned, and not printed.
  bool is_function = false;
  /// The answer is a least or a greatest sum.
  bool seeks_best = false;
};

/// Distinct, and cheapest first.
std::vector<Edit> find_edits(const Source& source, const EditContext& context);

/// The edits must not overlap.
std::string apply_edits(std::string text, const std::vector<const Edit*>& edits);

/// Makes every loop that might never end call `pathcount_step`. C and C++ are left as they are.
std::string with_counted_steps(const std::string& text, const Language& language);

/// Collects edits. It drops any that would change frozen tokens or the number of lines.
class Editor {
 public:
  struct Part {
    Stretch old;
    std::string text;
  };

  Editor(const Source& edited, const EditContext& problem)
      : source(edited), syntax(edited), tokens(syntax.tokens), context(problem) {}

  void replace(Stretch old, std::string text, int cost, std::string change = "");
  void replace(int at, std::string text, int cost) { replace({at, at}, std::move(text), cost); }
  void replace(const std::vector<Part>& parts, int cost, std::string change = "");
  void exchange(Stretch one, Stretch other, int cost);

  const Source& source;
  const Syntax syntax;
  const Tokens& tokens;
  const EditContext& context;
  std::vector<Edit> edits;
};

/// Edits of operators, keywords, numbers and names, in token_edits.cpp.
void edit_token(Editor& editor, int at);
/// Edits of brackets and whole statements, in statement_edits.cpp.
void edit_bracket(Editor& editor, int at);
void edit_statement(Editor& editor, Stretch statement);
void widen_types(Editor& editor);

}  // namespace pathcount::judge
