// Typed access to the values of a problem's file. Every fault is reported with its line.
#pragma once

#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pathcount/error.hpp"
#include "problems/spec.hpp"

// Only entry.cpp sees toml++, which is slow to compile.
namespace toml::inline v3 {
class node;  // NOLINT(readability-identifier-naming)
}

namespace pathcount::problems {

/// `name` appears in messages. Throws InputError.
std::shared_ptr<const toml::node> parse_toml(std::string_view content, const std::string& name);

/// A value, a section, or the whole file. Each accessor throws InputError for another type.
class Entry {
 public:
  /// The arguments must outlive the entry. The items of a list have the list's key.
  Entry(const toml::node& node, std::string_view key, std::string_view file)
      : node_(&node), key_(key), file_(file) {}

  [[nodiscard]] std::string_view key() const { return key_; }
  [[nodiscard]] Index line() const;
  [[nodiscard]] bool is_text() const;
  [[nodiscard]] bool is_integer() const;

  [[nodiscard]] std::optional<Entry> find(std::string_view key) const;
  /// `example` is a value that the key might have.
  [[nodiscard]] Entry require(std::string_view key, std::string_view example) const;
  /// An absent section is an empty one. Refuses a key that is not among `known`.
  [[nodiscard]] Entry section(std::string_view key, std::span<const std::string_view> known) const;
  void allow_only(std::span<const std::string_view> known) const;

  /// It has no control characters, but for line breaks and tabs where `lines` allows them.
  [[nodiscard]] const std::string& text(bool lines = false) const;
  /// Letters, digits and underscores, not beginning with a digit.
  [[nodiscard]] const std::string& identifier() const;
  /// The index of the text among the choices.
  [[nodiscard]] std::size_t choice(std::initializer_list<std::string_view> choices) const;
  [[nodiscard]] Index integer(Range allowed) const;
  [[nodiscard]] double positive(double most) const;
  [[nodiscard]] bool boolean() const;
  /// [least, most], where the second may be inf if `allowed` has no end.
  [[nodiscard]] Range range(Range allowed) const;
  /// The items of a list. Any other value is a list of one.
  [[nodiscard]] std::vector<Entry> items() const;
  /// Each of those as text, whatever its type.
  [[nodiscard]] std::vector<std::string> words() const;

  /// These read the value under a key, which may be absent.
  [[nodiscard]] bool flag(std::string_view key, bool absent = false) const;
  [[nodiscard]] std::string text_of(std::string_view key, std::string_view absent = "") const;
  [[nodiscard]] std::vector<Entry> items_of(std::string_view key) const;
  [[nodiscard]] std::vector<std::string> texts_of(std::string_view key) const;
  /// Fails if there is one.
  void forbid(std::string_view key, const Phrase& cause) const;

  [[noreturn]] void fail(Phrase cause, Phrase advice) const;

  /// Gives action(), and puts this entry's place on an InputError that it throws.
  template <class Action>
  auto placed(const Action& action) const {
    try {
      return action();
    } catch (const InputError& error) {
      fail({"{}: {}", key(), error.message().cause}, error.message().advice);
    }
  }

 private:
  const toml::node* node_;
  std::string_view key_;
  std::string_view file_;
};

}  // namespace pathcount::problems
