// bench_picture MAP OUT.png: the baseline for `pathcount draw`. One scalar pass forward and one
// backward in long double, whose range holds the counts of a map with sides up to 8000, and a PNG
// with one byte a cell, written with libpng's fast settings. It prints the number of paths.
#include <png.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

int main(int argc, char** argv) {
  if (argc != 3) {
    return 2;
  }
  std::vector<std::string> map;
  std::ifstream file(argv[1]);
  for (std::string line; std::getline(file, line);) {
    map.push_back(line);
  }
  const std::size_t rows = map.size();
  const std::size_t cols = map.at(0).size();

  std::vector<long double> to(rows * cols);
  for (std::size_t row = 0; row < rows; ++row) {
    long double left = row == 0 ? 1 : 0;
    for (std::size_t col = 0; col < cols; ++col) {
      left = map[row][col] == '#' ? 0 : left + (row > 0 ? to[((row - 1) * cols) + col] : 0);
      to[(row * cols) + col] = left;
    }
  }

  const long double per_path = 1 / to.back();
  std::vector<long double> from(cols);
  std::vector<std::uint8_t> pixels(rows * cols);
  for (std::size_t row = rows; row-- > 0;) {
    long double right = row + 1 == rows ? 1 : 0;
    for (std::size_t col = cols; col-- > 0;) {
      const bool blocked = map[row][col] == '#';
      from[col] = right = blocked ? 0 : right + from[col];
      // Clamping first spares the logarithm, and a slow conversion that underflows.
      const long double share = to[(row * cols) + col] * right * per_path;
      const float shade = share > 1e-4L ? 255 + (19 * std::log2(static_cast<float>(share))) : 1;
      pixels[(row * cols) + col] = blocked ? 0 : static_cast<std::uint8_t>(shade);
    }
  }

  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(cols);
  image.height = static_cast<png_uint_32>(rows);
  image.format = PNG_FORMAT_GRAY;
  image.flags = PNG_IMAGE_FLAG_FAST;
  if (png_image_write_to_file(&image, argv[2], 0, pixels.data(), 0, nullptr) == 0) {
    return 1;
  }
  std::printf("%.3Le\n", to.back());
  return 0;
}
