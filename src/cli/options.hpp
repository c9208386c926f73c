// A command's options. Each is declared once, as a member that has its name, its help and what the
// user gave for it. Only parser.cpp sees CLI11.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "pathcount/error.hpp"

namespace pathcount::cli {

using Texts = std::vector<std::string>;

struct Option {
  /// A choice is a value that must be one of the suggestions. A list may be repeated.
  enum Kind : std::uint8_t { flag, value, choice, list };

  Kind kind;
  /// The heading under which the help lists it.
  std::string group;
  /// "--mod", "-o,--output", or a bare word such as "GRID" for a positional argument.
  std::string names;
  /// The value's name in the help, such as "M". FILE and DIR are completed as paths.
  std::string value_name;
  std::string help;
  /// The values that shell completion offers.
  Texts suggestions{};
  /// In their place, for a list that takes time to make. Running a command never asks for it.
  Texts (*suggest)() = nullptr;
  /// The parser fills this. A flag that was given has one empty text.
  Texts given{};

  [[nodiscard]] bool is_positional() const { return !names.starts_with('-'); }
  [[nodiscard]] std::string name() const { return names.substr(names.find(',') + 1); }

  explicit operator bool() const { return !given.empty(); }
  /// It must have been given.
  const std::string& operator*() const { return given.front(); }
  [[nodiscard]] std::string value_or(const std::string& fallback) const {
    return *this ? **this : fallback;
  }
  [[nodiscard]] std::optional<std::string> text() const {
    return *this ? std::optional(**this) : std::nullopt;
  }
  /// Whether its value is an existing file or folder that one of the paths also leads to.
  [[nodiscard]] bool names_same_file(const Texts& paths) const;

  /// `read` applied to a value, with this option's name put before any error.
  template <class Read>
  auto parse(const std::string& written, const Read& read) const {
    try {
      return read(written);
    } catch (const InputError& error) {
      Message message = error.message();
      message.cause = {"{}: {}", name(), message.cause};
      throw InputError(std::move(message));
    }
  }
  /// The same for the value that was given, if one was.
  template <class Read>
  auto parse(const Read& read) const {
    return *this ? std::optional(parse(**this, read)) : std::nullopt;
  }
};

/// The base of a struct whose members are options. The help lists them in the order of the members.
class OptionGroup {
 public:
  /// Those of the whole command.
  [[nodiscard]] std::deque<Option>& all_options() const { return *all_; }

 protected:
  OptionGroup() = default;
  /// A part of `whole`, under a heading of its own unless that is empty.
  OptionGroup(const OptionGroup& whole, const std::string& heading)
      : all_(whole.all_), heading_(heading.empty() ? whole.heading_ : heading) {}

  const Option& add_flag(std::string names, std::string help);
  const Option& add_value(std::string names, std::string value_name, std::string help,
                          Texts suggestions = {});
  const Option& add_value(std::string names, std::string value_name, std::string help,
                          Texts (*suggest)());
  /// `choices` are such as "yes|no".
  const Option& add_choice(std::string names, const std::string& choices, std::string help);
  const Option& add_list(std::string names, std::string value_name, std::string help,
                         Texts suggestions = {});

 private:
  std::shared_ptr<std::deque<Option>> all_ = std::make_shared<std::deque<Option>>();
  std::string heading_ = "Options";
};

/// An option, or something else that the user may have given.
struct Rival {
  Rival(const Option& option) : name(option.name()), is_given(option) {}
  Rival(std::string called, bool was_given) : name(std::move(called)), is_given(was_given) {}

  std::string name;
  bool is_given;
};

/// Throws InputError if more than one was given.
void require_at_most_one(const std::vector<Rival>& rivals);

}  // namespace pathcount::cli
