// Images, one pixel a cell. Each pixel is dark or light, and the legend says what those mean.
#pragma once

#include <algorithm>
#include <string_view>

#include "formats/byte_stream.hpp"
#include "formats/cell_rows.hpp"

namespace pathcount::formats {

/// Small, so that a loop over pixels can keep a copy in registers.
struct Shades {
  char dark = '#';
  char light = '.';
  Index first_light = 1;
  Index brightest = 0;

  char glyph_of(Index brightness) {
    brightest = std::max(brightest, brightness);
    return brightness < first_light ? dark : light;
  }
};

class ImageRows {
 public:
  /// The stream and the options must outlive this. Throws InputError for a bad threshold.
  ImageRows(const ByteStream& bytes, const Legend& legend, const ReadOptions& options);

  /// Brightness runs from 0 to `white`, and the stored samples from 0 to `levels`.
  void set_scale(Index white, Index levels);
  Shades& shades() { return shades_; }
  void add_row(std::string_view glyphs, Index total_rows);
  [[nodiscard]] Grid finish() &&;

 private:
  const ByteStream* bytes_;
  const ReadOptions* options_;
  CellRows cells_;
  Shades shades_;
  Index white_ = 1;
  Index levels_ = 1;
};

void read_netpbm(ByteStream& bytes, ImageRows& image);
void read_png(ByteStream& bytes, ImageRows& image);

}  // namespace pathcount::formats
