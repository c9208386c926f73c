// What the numbers and symbols of an input stand for.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "pathcount/grid.hpp"

namespace pathcount::formats {

/// A cell as a map would write it, so that `S` and `G` are meanings too.
struct Meaning {
  /// One of . # + 0-9 > v S G.
  char glyph = '.';
  /// The length of a jump above 9, in which case the glyph is '9'.
  Index long_jump = 0;

  static Meaning jump_of(Index length);
  [[nodiscard]] Cell cell() const;
  bool operator==(const Meaning&) const = default;
};

class Legend {
 public:
  /// The glyphs of a map, where a number is a jump. It is what applies when no legend is given.
  Legend();
  /// A name such as "obstacles", or a list such as "o=open,w=blocked" or "0=.,1=#". Empty text
  /// gives the glyphs of a map. `S` and `G` stay markers. Throws InputError.
  static Legend parse(std::string_view text);
  /// The same, but nothing outside the legend is a cell, as a judge problem or a format demands:
  /// exactly(".=open,*=blocked"), exactly("jump").
  static Legend exactly(std::string_view text);

  /// This legend, and the glyphs other than digits that it does not define.
  [[nodiscard]] Legend with_glyphs() const;

  /// A symbol or any spelling of a whole number.
  [[nodiscard]] std::optional<Meaning> find(std::string_view field,
                                            bool decimal_comma = false) const;
  [[nodiscard]] std::optional<Meaning> find(Index number) const;
  /// The glyph for a one-byte symbol; 0 if it has none, or stands for a long jump.
  [[nodiscard]] char glyph_of(char symbol) const {
    return glyphs_[static_cast<unsigned char>(symbol)];
  }
  /// Writes glyph_of each symbol, in vector loops. The result may be `symbols` itself.
  std::string_view translate(std::string_view symbols, std::string& storage) const;

  /// False for the glyphs of a map, under which a grid of numbers alone has no meaning.
  [[nodiscard]] bool is_given() const { return !text_.empty(); }
  [[nodiscard]] bool is_exact() const { return exact_; }
  /// Every symbol that it defines is a number.
  [[nodiscard]] bool is_numeric() const { return symbols_.empty(); }
  /// Some symbol or number stands for an open cell.
  [[nodiscard]] bool has_open() const;

  /// Why `field` is not a cell, and what to do, for an error message.
  [[nodiscard]] std::string complaint(std::string_view field) const;
  /// The error message for a grid of numbers without a legend. It lists the choices.
  static std::string missing();

 private:
  void define(std::string_view entry);
  void choose_commonest();

  std::string text_;
  bool exact_ = false;
  bool numbers_jump_ = true;
  bool has_glyphs_ = true;
  std::map<Index, Meaning> numbers_;
  std::map<std::string, Meaning, std::less<>> symbols_;
  std::array<char, 256> glyphs_{};
  /// The symbols that the vector loop of `translate` knows.
  std::array<char, 4> commonest_{};
};

}  // namespace pathcount::formats
