#include "render/svg_writer.hpp"

#include <fmt/format.h>

#include <cmath>

#include "text/characters.hpp"

namespace pathcount::render {
namespace {

std::string hex(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

double tenths(double length) { return std::round(length * 10) / 10; }

std::string placed(Box box) {
  return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", tenths(box.corner.x),
                     tenths(box.corner.y), tenths(box.width), tenths(box.height));
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    const bool special = letter == '<' || letter == '>' || letter == '&';
    safe += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return safe;
}

}  // namespace

double text_width(std::string_view text, double size) {
  // A syllable of Hangul is a square, and has three bytes.
  double width = 0;
  for (const char byte : text) {
    width += static_cast<unsigned char>(byte) < 0x80 ? 0.62 : 0.36;
  }
  return width * size;
}

void SvgWriter::rectangle(Box box, Colour colour, double rounding) {
  body_ +=
      fmt::format("<rect {}{} fill=\"{}\"/>\n", placed(box),
                  rounding > 0 ? fmt::format(" rx=\"{}\"", tenths(rounding)) : "", hex(colour));
}

void SvgWriter::scale_bar(Box box) {
  constexpr int stops = 8;
  // A notebook puts its pictures in one page, where they share their names.
  const char* name = palette_->theme == Theme::dark ? "pathcount-scale" : "pathcount-light-scale";
  body_ += fmt::format("<linearGradient id=\"{}\">", name);
  for (int stop = 0; stop <= stops; ++stop) {
    const int shade = shade_lowest + ((255 - shade_lowest) * stop / stops);
    body_ += fmt::format(R"(<stop offset="{}" stop-color="{}"/>)", 1.0 * stop / stops,
                         hex(palette_->of_shade(static_cast<std::uint8_t>(shade))));
  }
  body_ +=
      fmt::format("</linearGradient>\n<rect {} rx=\"3\" fill=\"url(#{})\"/>\n", placed(box), name);
}

void SvgWriter::image(Box box, std::string_view png) {
  body_ += fmt::format(
      "<image {} preserveAspectRatio=\"none\" image-rendering=\"optimizeSpeed\" "
      "style=\"image-rendering:pixelated\" href=\"data:image/png;base64,{}\"/>\n",
      placed(box), text::base64(png));
}

void SvgWriter::strokes(const Sketch& sketch) {
  body_ += "<g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n";
  for (const Stroke& stroke : sketch) {
    const Point first = stroke.points.front();
    if (stroke.points.size() == 1) {
      body_ += fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\" fill=\"{}\"/>\n", tenths(first.x),
                           tenths(first.y), tenths(stroke.width / 2), hex(stroke.colour));
      continue;
    }
    body_ += "<path d=\"M";
    for (const Point point : stroke.points) {
      body_ += fmt::format(" {},{}", tenths(point.x), tenths(point.y));
    }
    body_ += fmt::format("\" stroke=\"{}\" stroke-width=\"{}\"/>\n", hex(stroke.colour),
                         tenths(stroke.width));
  }
  body_ += "</g>\n";
}

void SvgWriter::text(Point at, std::string_view words, const Lettering& lettering) {
  body_ += fmt::format(
      "<text x=\"{}\" y=\"{}\" font-size=\"{}\" fill=\"{}\" text-anchor=\"{}\">{}</text>\n",
      tenths(at.x), tenths(at.y + (lettering.size * 0.36)), tenths(lettering.size),
      hex(lettering.colour), lettering.anchor, escaped(words));
}

std::string SvgWriter::finish(Box page, std::string_view title) const {
  page = {{std::floor(page.corner.x), std::floor(page.corner.y)},
          std::ceil(page.width),
          std::ceil(page.height)};
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
      "viewBox=\"{2} {3} {0} {1}\" role=\"img\" font-family=\"system-ui, Helvetica, Arial, "
      "sans-serif\">\n<title>{4}</title>\n<rect {5} rx=\"10\" fill=\"{6}\"/>\n{7}</svg>\n",
      page.width, page.height, page.corner.x, page.corner.y, escaped(title), placed(page),
      hex(palette_->ground), body_);
}

}  // namespace pathcount::render
