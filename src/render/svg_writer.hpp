// The few SVG elements that pictures are made of.
#pragma once

#include <string>
#include <string_view>

#include "render/sketch.hpp"

namespace pathcount::render {

struct Box {
  Point corner;
  double width = 0;
  double height = 0;
};

struct Lettering {
  double size = 12;
  Colour colour;
  /// "start", "middle" or "end".
  std::string_view anchor = "start";
};

/// An estimate that holds for the common sans-serif fonts.
double text_width(std::string_view text, double size);

class SvgWriter {
 public:
  explicit SvgWriter(const Palette& palette) : palette_(&palette) {}

  void rectangle(Box box, Colour colour, double rounding = 0);
  /// The whole colour scale, from left to right.
  void scale_bar(Box box);
  void image(Box box, std::string_view png);
  void strokes(const Sketch& sketch);
  /// `at` is level with the middle of the capitals. The text is escaped.
  void text(Point at, std::string_view words, const Lettering& lettering);

  /// `page` is the part of the plane that is shown.
  [[nodiscard]] std::string finish(Box page, std::string_view title) const;

 private:
  const Palette* palette_;
  std::string body_;
};

}  // namespace pathcount::render
