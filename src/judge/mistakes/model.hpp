// Models of wrong solutions. Each predicts what a solution with its mistakes would answer, so the
// rules of movement in here are wrong on purpose, and no right answer is ever taken from them.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/mistakes/mistake.hpp"
#include "judge/mistakes/ways.hpp"
#include "judge/run/runner.hpp"

namespace pathcount::judge {

struct Model {
  std::map<Mistake, Way> ways{};
  /// Used under `wrong_modulus`.
  mpz_class modulus{};

  [[nodiscard]] bool has(Mistake mistake) const { return ways.contains(mistake); }
  [[nodiscard]] Model with(Mistake mistake, const Way& way = {}) const;
  /// A model has at most one way of each kind.
  template <class Kind>
  [[nodiscard]] std::optional<Kind> way() const {
    for (const auto& [mistake, each] : ways) {
      if (const Kind* found = std::get_if<Kind>(&each)) {
        return *found;
      }
    }
    return std::nullopt;
  }
  [[nodiscard]] Model without(Mistake mistake) const;
  [[nodiscard]] std::vector<Mistake> mistakes() const;
};

struct Prediction {
  enum class Kind : std::uint8_t {
    /// The model cannot say, as when an index is out of range.
    anything,
    endless,
    value,
    /// A double, which may be printed with fewer digits than it has.
    rounded,
  };
  Kind kind = Kind::anything;
  mpz_class value{};
  /// If not 0, an answer matches when it is congruent. Languages differ on -1 % M.
  mpz_class up_to{};

  [[nodiscard]] bool is_definite() const { return kind != Kind::anything; }
  [[nodiscard]] bool matches(const Outcome& outcome) const;
  /// Whether no one outcome matches both.
  [[nodiscard]] bool excludes(const Prediction& other) const;
};

/// Empty unless the text is one whole number and nothing else.
std::optional<mpz_class> integer_in(const std::string& text);

/// Keeps what an integer of that many bits would.
void wrap(mpz_class& value, unsigned bits, bool is_signed);

/// Costs one big-integer addition a cell.
Prediction predict(const Spec& spec, const Model& model, const Case& test);

}  // namespace pathcount::judge
