// Each type of value that a condition may have, to and from its words. `member` makes a row's
// functions from them.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <string>
#include <type_traits>

#include "arith/fractions.hpp"
#include "pathcount/conditions.hpp"
#include "pathcount/error.hpp"
#include "pathcount/parse.hpp"
#include "text/characters.hpp"

namespace pathcount::grid {

using Words = Condition::Words;

/// The one word, or the words with a separator between them.
inline std::string joined(const Words& words, std::string_view separator = ",") {
  return fmt::to_string(fmt::join(words, separator));
}

inline bool is_first_of(const Words& words, std::string_view first, std::string_view second) {
  const std::string word = text::lower_case(joined(words));
  if (word != first && word != second) {
    throw InputError("bad-value", {"expected {}, but found {}", Phrase("{} or {}", first, second),
                                   text::quote(joined(words))});
  }
  return word == first;
}

template <class Value>
struct Notation;

template <>
struct Notation<bool> {
  static constexpr auto type = Condition::Type::flag;
  static bool read(const Words& words) { return is_first_of(words, "true", "false"); }
  static Words write(bool /*set*/) { return {"true"}; }
};

template <class Choice>
  requires std::is_enum_v<Choice>
struct Notation<Choice> {
  static constexpr auto type = Condition::Type::choice;
  static Choice read(const Words& words) {
    return is_first_of(words, to_string(Choice{0}), to_string(Choice{1})) ? Choice{0} : Choice{1};
  }
  static Words write(Choice choice) { return {std::string(to_string(choice))}; }
};

template <>
struct Notation<Index> {
  static constexpr auto type = Condition::Type::number;
  static Index read(const Words& words) { return parse_numbers(joined(words), 1).front(); }
  static Words write(Index number) { return {std::to_string(number)}; }
};

template <>
struct Notation<Interval> {
  static constexpr auto type = Condition::Type::range;
  static Interval read(const Words& words) {
    return words.size() == 2
               ? Interval{Notation<Index>::read({words[0]}), Notation<Index>::read({words[1]})}
               : parse_turns(joined(words));
  }
  static Words write(Interval range) {
    return {std::to_string(range.least), std::to_string(range.most)};
  }
};

template <>
struct Notation<Step> {
  static constexpr auto type = Condition::Type::step;
  static Step read(const Words& words) { return parse_step(joined(words)); }
  static Words write(Step step) { return {std::to_string(step.rows), std::to_string(step.cols)}; }
};

template <>
struct Notation<Words> {
  static constexpr auto type = Condition::Type::words;
  static Words read(const Words& words) { return words; }
  static Words write(const Words& words) { return words; }
};

template <>
struct Notation<mpq_class> {
  static constexpr auto type = Condition::Type::number;
  static mpq_class read(const Words& words) { return arith::parse_fraction(joined(words)); }
  static Words write(const mpq_class& number) { return {arith::write_fraction(number)}; }
};

template <>
struct Notation<SumInterval> {
  static constexpr auto type = Condition::Type::range;
  static SumInterval read(const Words& words) {
    const std::string text = joined(words, "..");
    const std::size_t dots = text.find("..");
    return {dots == 0 ? std::nullopt : std::optional(arith::parse_fraction(text.substr(0, dots))),
            arith::parse_fraction(dots == std::string::npos ? text : text.substr(dots + 2))};
  }
  static Words write(const SumInterval& range) {
    const std::string most = arith::write_fraction(range.most);
    return range.least ? Words{arith::write_fraction(*range.least), most} : Words{".." + most};
  }
};

template <>
struct Notation<std::vector<StepValue>> {
  static constexpr auto type = Condition::Type::by_step;
  static std::vector<StepValue> read(const Words& words) {
    std::vector<StepValue> values;
    for (const std::string_view word : words) {
      const std::size_t equals = word.find('=');
      if (equals == std::string_view::npos) {
        throw InputError("bad-value", {"{} is not valid", text::quote(word)},
                         "write a step, = and a number, such as D=2, 1,1=0.5 or all=3");
      }
      values.push_back({std::string(text::trim(word.substr(0, equals))),
                        arith::parse_fraction(word.substr(equals + 1))});
    }
    return values;
  }
  static Words write(const std::vector<StepValue>& values) {
    Words words;
    for (const auto& [step, value] : values) {
      words.push_back(step + "=" + arith::write_fraction(value));
    }
    return words;
  }
};

template <class Value>
struct Notation<std::optional<Value>> : Notation<Value> {
  static Words write(const std::optional<Value>& value) {
    return Notation<Value>::write(value.value());
  }
};

template <auto Field>
using ValueOf = std::remove_cvref_t<decltype(std::declval<Conditions>().*Field)>;

template <auto Field>
inline constexpr Condition::Member member{
    Notation<ValueOf<Field>>::type,
    [](const Conditions& all) {
      const ValueOf<Field> unset{};
      return all.*Field != unset;
    },
    [](Conditions& all, const Words& words) {
      const bool is_none = words.empty() || words == Words{"none"};
      all.*Field =
          is_none ? ValueOf<Field>{} : ValueOf<Field>(Notation<ValueOf<Field>>::read(words));
    },
    [](const Conditions& all) { return Notation<ValueOf<Field>>::write(all.*Field); },
    [](const Conditions& from, Conditions& to) { to.*Field = from.*Field; }};

}  // namespace pathcount::grid
