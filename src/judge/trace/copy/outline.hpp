// What the rewriter must know of a program's structure, beyond what the repair's Syntax finds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/languages/language.hpp"
#include "judge/repair/syntax.hpp"

namespace pathcount::judge::tracing {

struct Function {
  /// Empty for one that has none.
  std::string name{};
  Stretch body{};
  /// The name of each parameter, or empty for one that cannot be a whole number.
  Words parameters{};
  bool is_recursive = false;
  bool returns_value = false;
};

/// A name with its subscripts, such as `self.dp[i][j]` or `rows.get(i).get(j)`.
struct Access {
  int first = 0;
  int last = 0;
  std::string name{};
  /// The opening bracket of each index.
  std::vector<int> brackets{};
};

class Outline : public Syntax {
 public:
  /// `source` must outlive this.
  explicit Outline(const Source& source);

  /// The innermost, or null.
  [[nodiscard]] const Function* function_at(int at) const;
  /// The statement of Python that holds the token.
  [[nodiscard]] std::optional<Stretch> statement_at(int at) const;
  /// Whether the name is being declared, so that its brackets hold sizes.
  [[nodiscard]] bool is_declarator(int at) const;
  /// The last token of the expression that begins at `first`, outside Python.
  [[nodiscard]] int expression_end(int first) const;
  /// Whether evaluating it a second time changes nothing.
  [[nodiscard]] bool is_pure(Stretch stretch) const;
  /// What a bracket holds, between its commas.
  [[nodiscard]] std::vector<Stretch> arguments(int bracket) const;

  /// Whether the token is the first of a name that may be indexed or called.
  [[nodiscard]] bool begins_name(int at) const;
  [[nodiscard]] Access access_at(int first) const;
  /// Nothing if one is a slice or has an effect.
  [[nodiscard]] std::optional<Words> indexes_of(const Access& access) const;

  std::vector<Function> functions;

 private:
  void add_python_function(int at);
  void add_braced_function(int brace);
  void add_function(std::string name, int parameters, Stretch body, bool may_return);
  [[nodiscard]] std::string parameter_name(Stretch parameter) const;
  [[nodiscard]] int type_arguments_end(int open) const;

  std::string_view text_;
};

}  // namespace pathcount::judge::tracing
