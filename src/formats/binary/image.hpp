// Images, one pixel a cell. Each pixel is dark or light, and the legend says what those mean.
#pragma once

#include <algorithm>
#include <string_view>

#include "formats/byte_stream.hpp"
#include "formats/cell_rows.hpp"

namespace pathcount::formats {

class ImageRows {
 public:
  /// The stream and the options must outlive this. Throws InputError for a bad threshold.
  ImageRows(const ByteStream& bytes, const Legend& legend, const ReadOptions& options);

  /// Brightness runs from 0 to `white`, and the stored samples from 0 to `levels`.
  void set_scale(Index white, Index levels);
  char glyph_of(Index brightness) {
    brightest_ = std::max(brightest_, brightness);
    return brightness < first_light_ ? dark_ : light_;
  }
  void add_row(std::string_view glyphs, Index total_rows);
  [[nodiscard]] Grid finish() &&;

 private:
  const ByteStream* bytes_;
  const ReadOptions* options_;
  CellRows cells_;
  char dark_ = '#';
  char light_ = '.';
  Index white_ = 1;
  Index levels_ = 1;
  Index first_light_ = 1;
  Index brightest_ = 0;
};

void read_netpbm(ByteStream& bytes, ImageRows& image);
void read_png(ByteStream& bytes, ImageRows& image);

}  // namespace pathcount::formats
