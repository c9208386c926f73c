// As much of a program's structure as the edits need, found from its tokens alone. It may be wrong
// about odd code, which only costs a candidate that fails.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/source.hpp"

namespace pathcount::judge {

/// Tokens, with both ends included.
struct Stretch {
  int first = 0;
  int last = -1;
};

/// A name that is never called. Nothing else is ever exchanged.
struct Variable {
  /// The most subscripts that follow it anywhere.
  int rank = 0;
  /// It is seen to be used as a number.
  bool is_number = false;
  std::vector<int> places{};
};

class Syntax {
 public:
  /// `source` must outlive this.
  explicit Syntax(const Source& source);

  /// The last token of the name, number or bracket at `first`, with its subscripts, members and
  /// calls; and the reverse. Both give -1 if no operand is there.
  [[nodiscard]] int operand_end(int first) const;
  [[nodiscard]] int operand_begin(int last) const;
  /// The pieces of a stretch between the `separators` that are not in brackets.
  [[nodiscard]] std::vector<Stretch> pieces(Stretch whole, std::string_view separators) const;
  [[nodiscard]] Stretch inside(int bracket) const {
    return {bracket + 1, tokens[bracket].partner - 1};
  }
  [[nodiscard]] std::string text(Stretch stretch) const {
    return std::string(tokens.text(stretch.first, stretch.last));
  }

  /// Null unless the token is a variable's name.
  [[nodiscard]] const Variable* variable_at(int at) const;
  /// Whether the variable is declared or given its value here, and not read.
  [[nodiscard]] bool is_binding(int at) const;
  [[nodiscard]] bool is_visible(const Variable& variable, int at) const;
  [[nodiscard]] bool is_subscript(int bracket) const;
  /// Quoted text and imports are never edited.
  [[nodiscard]] bool is_frozen(int at) const { return frozen_.at(static_cast<std::size_t>(at)); }

  const Language& language;
  const bool is_python;
  const Tokens tokens;
  /// Those that hold no other statement, without a final semicolon.
  std::vector<Stretch> statements;
  std::map<std::string_view, Variable> variables;

 private:
  void find_python_statements();
  void find_braced_statements();
  void find_variables();
  [[nodiscard]] bool is_name(int at) const;
  [[nodiscard]] bool ends_operand(int at) const;
  [[nodiscard]] int scope_end(int at) const;

  std::vector<bool> frozen_;
};

/// The colon that ends the Python header which begins at `first`.
int header_colon(const Tokens& tokens, int first);

}  // namespace pathcount::judge
