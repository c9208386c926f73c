// NumPy's .npy files, versions 1 to 3: a magic string, the length of a header, the header as a
// Python dictionary with 'descr', 'fortran_order' and 'shape', and then the raw values.
#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <cstdint>

#include "formats/characters.hpp"
#include "formats/glyph_rows.hpp"
#include "formats/nested_list.hpp"
#include "formats/readers.hpp"

namespace pathcount::formats {
namespace {

std::uint64_t bits_of(std::string_view bytes, bool big_endian) {
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    bits =
        (bits << 8U) | static_cast<unsigned char>(bytes[big_endian ? at : bytes.size() - 1 - at]);
  }
  return bits;
}

double float_of(std::uint64_t bits, std::size_t size) {
  if (size != 2) {
    return size == 8 ? std::bit_cast<double>(bits)
                     : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  }
  const auto exponent = static_cast<int>((bits >> 10U) & 31U);
  const auto fraction = static_cast<double>(bits & 1023U);
  const double magnitude = exponent == 31  ? (fraction == 0 ? HUGE_VAL : NAN)
                           : exponent == 0 ? std::ldexp(fraction, -24)
                                           : std::ldexp(fraction + 1024, exponent - 25);
  return bits >> 15U != 0 ? -magnitude : magnitude;
}

struct Array {
  /// 'b', 'i', 'u' or 'f'.
  char kind = 0;
  std::size_t size = 0;
  bool big_endian = false;
  bool by_columns = false;
  std::vector<Index> shape;

  /// Empty unless the value is a whole number that fits.
  [[nodiscard]] std::optional<Index> number(std::string_view bytes) const {
    const std::uint64_t bits = bits_of(bytes, big_endian);
    if (kind == 'f') {
      const double value = float_of(bits, size);
      return std::abs(value) < 0x1p63 && value == std::trunc(value)
                 ? std::optional(static_cast<Index>(value))
                 : std::nullopt;
    }
    if (kind == 'i') {
      const std::size_t spare = 64 - (8 * size);
      return static_cast<Index>(bits << spare) >> spare;
    }
    return bits >> 63U != 0 ? std::nullopt : std::optional<Index>(kind == 'b' ? bits != 0 : bits);
  }

  [[nodiscard]] std::string spelling(std::string_view bytes) const {
    const std::uint64_t bits = bits_of(bytes, big_endian);
    if (const std::optional<Index> whole = number(bytes)) {
      return fmt::format("{}", *whole);
    }
    return kind == 'f' ? fmt::format("{}", float_of(bits, size)) : fmt::format("{}", bits);
  }
};

std::string_view take_bytes(ByteStream& bytes, std::size_t count) {
  const std::string_view taken = bytes.peek(count).substr(0, count);
  if (taken.size() < count) {
    bytes.fail("the .npy file is cut short: it holds less than its header declares; save it again");
  }
  bytes.skip(count);
  return taken;
}

void set_type(Array& array, std::string_view type, const ByteStream& bytes) {
  constexpr std::string_view known = " b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 ";
  if (type.size() != 3 || type.find_first_of("<>|=") != 0 ||
      known.find(fmt::format(" {} ", type.substr(1))) == std::string_view::npos) {
    bytes.fail(
        fmt::format("the array's type {} is not a bool, an integer or a float of up to 64 "
                    "bits; save array.astype(int)",
                    quote(type)));
  }
  array.big_endian = type[0] == '>' || (type[0] == '=' && std::endian::native == std::endian::big);
  array.kind = type[1];
  array.size = static_cast<std::size_t>(type[2] - '0');
}

Array take_header(ByteStream& bytes) {
  const int version = take_bytes(bytes, 8)[6] & 0xFF;
  if (version < 1 || version > 3) {
    bytes.fail(fmt::format("version {} of .npy is not known; save it as version 1", version));
  }
  const std::uint64_t size = bits_of(take_bytes(bytes, version == 1 ? 2 : 4), false);
  const Text header{bytes.name() + ": the .npy header", std::string(take_bytes(bytes, size))};
  ListScanner scanner(header);
  Array array;
  std::optional<Index> by_columns;
  for (scanner.open_list(); scanner.next_item();) {
    const std::string key(scanner.take_word());
    if (!scanner.take(':')) {
      scanner.fail_expecting("a colon");
    }
    if (key == "descr") {
      set_type(array, scanner.at_list() ? "record" : scanner.take_word(), bytes);
    } else if (key == "fortran_order") {
      by_columns = scanner.take_number();
    } else if (key == "shape" && array.shape.empty()) {
      for (scanner.open_list(); scanner.next_item() && array.shape.size() < 64;) {
        // Python 2 wrote 3 as 3L.
        array.shape.push_back(whole_number(trim(scanner.take_word(), "L")).value_or(0));
      }
    } else {
      scanner.fail_expecting("only descr, fortran_order and shape");
    }
  }
  if (array.kind == 0 || !by_columns) {
    bytes.fail("the .npy header lacks descr or fortran_order; save the array again");
  }
  if (array.shape.size() != 2) {
    bytes.fail(fmt::format("the array has {}, not 2; reshape it to (rows, cols)",
                           counted(static_cast<Index>(array.shape.size()), "dimension")));
  }
  for (const Index side : array.shape) {
    if (side < 1 || side > max_side) {
      bytes.fail(fmt::format("the array is {} x {}; keep each side from 1 to {}", array.shape[0],
                             array.shape[1], max_side));
    }
  }
  array.by_columns = by_columns != 0;
  return array;
}

}  // namespace

Grid read_npy(ByteStream& bytes, const Legend& legend) {
  const Array array = take_header(bytes);
  const auto rows = static_cast<std::size_t>(array.shape[0]);
  const auto cols = static_cast<std::size_t>(array.shape[1]);
  // An array stored by columns has to be held whole. The product could pass 2^64.
  const std::size_t held = array.by_columns ? std::min(rows * cols, std::size_t{1} << 58U) : cols;
  std::string_view values = take_bytes(bytes, held * array.size);
  if (!legend.is_given()) {
    bytes.fail(Legend::missing());
  }
  GridCollector grid(bytes.name(), bytes.control());
  GlyphRow cells;
  for (std::size_t row = 0; row < rows; ++row) {
    values = row > 0 && !array.by_columns ? take_bytes(bytes, cols * array.size) : values;
    cells.clear();
    for (std::size_t col = 0; col < cols; ++col) {
      const std::string_view value =
          values.substr((array.by_columns ? (col * rows) + row : col) * array.size, array.size);
      const std::optional<Index> number = array.number(value);
      const std::optional<Meaning> meaning = number ? legend.find(*number) : std::nullopt;
      const Position at{grid.rows(), cells.size()};
      if (!meaning) {
        bytes.fail(
            fmt::format("at {}: {}", to_string(at), legend.complaint(array.spelling(value))));
      }
      if (Markers::is_marker(meaning->glyph)) {
        if (const auto cause = grid.markers().add(meaning->glyph, at)) {
          bytes.fail(fmt::format("at {}: {}", to_string(at), *cause));
        }
      }
      cells.push(*meaning);
    }
    grid.add(cells, static_cast<double>(row) / static_cast<double>(rows));
  }
  if (!bytes.peek(1).empty()) {
    bytes.fail("more follows the array that the header declares; save one array in a file");
  }
  return std::move(grid).finish();
}

}  // namespace pathcount::formats
