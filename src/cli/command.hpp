// A subcommand as data: its help, its options and what it runs. Only parser.cpp sees CLI11.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "pathcount/error.hpp"

namespace pathcount::cli {

using Text = std::optional<std::string>;
using Texts = std::vector<std::string>;

/// The values that shell completion offers for an option.
class Choices {
 public:
  Choices() = default;
  Choices(std::initializer_list<const char*> values) : values_(values.begin(), values.end()) {}
  Choices(Texts values) : values_(std::move(values)) {}
  /// For a list that takes time to make: running a command never asks for it.
  Choices(Texts (*make)()) : make_(make) {}

  /// The parser refuses any other value.
  static Choices only(Texts values) {
    Choices choices(std::move(values));
    choices.enforced_ = true;
    return choices;
  }

  [[nodiscard]] Texts values() const { return make_ != nullptr ? make_() : values_; }
  [[nodiscard]] bool enforced() const { return enforced_; }

 private:
  Texts values_;
  Texts (*make_)() = nullptr;
  bool enforced_ = false;
};

struct Option {
  /// "--mod", "-o,--output", or a bare word such as "GRID" for a positional argument.
  std::string names;
  /// The value's name in the help, such as "M". FILE and DIR are completed as paths.
  std::string value_name;
  std::string help;
  /// A flag, a value given at most once, a value that may be repeated, or a decimal number.
  std::variant<bool*, Text*, Texts*, std::optional<double>*> target;
  Choices choices{};
  /// The heading under which the help lists it.
  std::string group = "Options";
};

struct Command {
  std::string name;
  std::string summary;
  /// Whole command lines.
  Texts examples;
  std::vector<Option> options;
  /// Returns the exit status. It owns what the options point to.
  std::function<int()> run;
  /// If set, it gets the words after `--`, which are then not positional arguments.
  Texts* after_dashes = nullptr;
};

/// Applies `parse` to an option's value, and names the option if that fails.
template <class Parse>
auto parse_option(std::string_view name, const std::string& value, const Parse& parse) {
  try {
    return parse(value);
  } catch (const InputError& error) {
    Message message = error.message();
    message.cause = {"{}: {}", name, message.cause};
    throw InputError(std::move(message));
  }
}

/// Throws InputError if more than one of the named options was given.
void require_at_most_one(const std::vector<std::pair<std::string_view, bool>>& given);

}  // namespace pathcount::cli
