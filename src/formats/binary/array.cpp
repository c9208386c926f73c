// Each row is widened to weights, or narrowed to bytes and then mapped to glyphs, in vector loops.
// Any other row goes cell by cell.
#include "formats/binary/array.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <type_traits>
#include <utility>

#include "formats/numbers_kernel.hpp"
#include "pathcount/error.hpp"

namespace pathcount::formats {
namespace {

/// Calls visit with a zero of the unsigned type that has this many bytes.
template <class Visit>
void with_unsigned(std::size_t bytes, const Visit& visit) {
  if (bytes <= 2) {
    bytes == 1 ? visit(std::uint8_t{}) : visit(std::uint16_t{});
  } else {
    bytes == 4 ? visit(std::uint32_t{}) : visit(std::uint64_t{});
  }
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

class ArrayReader {
 public:
  ArrayReader(const Array& array, CellRows& cells)
      : array_(array), cells_(&cells), cols_(static_cast<std::size_t>(array.cols)) {
    for (std::size_t byte = 0; byte < glyphs_.of.size(); ++byte) {
      const auto cell = cells.legend().find(integer_of(byte));
      glyphs_.of[byte] = cell && cell->long_jump == 0 && !cell->weight ? cell->glyph : '\0';
    }
  }

  void read(Index total_rows) {
    const auto item_bytes = static_cast<Index>(array_.item_bytes);
    const bool is_plain = array_.col_stride == item_bytes && !array_.swapped;
    const Index tile_rows = std::clamp<Index>((Index{1} << 16) / array_.cols, 1, 64);
    for (Index first = 0; first < array_.rows; first += tile_rows) {
      const Index count = std::min(tile_rows, array_.rows - first);
      const std::byte* top = array_.data + (first * array_.row_stride);
      const std::byte* tile = is_plain ? top : gather(top, count);
      const Index stride = is_plain ? array_.row_stride : array_.cols * item_bytes;
      for (Index row = 0; row < count; ++row) {
        const bool* mask = mask_of(first + row);
        const std::byte* items = tile + (row * stride);
        const bool is_added = cells_->legend().has_weights()
                                  ? add_as_weights(items, mask)
                                  : mask == nullptr && add_as_bytes(items);
        if (!is_added) {
          cells_->row().clear();
          add_singly(items, mask);
        }
        cells_->end_row(static_cast<double>(cells_->rows()) / static_cast<double>(total_rows));
      }
    }
  }

 private:
  /// Null if nothing in the row is masked.
  [[nodiscard]] const bool* mask_of(Index row) const {
    const bool* mask = array_.mask != nullptr ? array_.mask + (row * array_.cols) : nullptr;
    return mask != nullptr && std::find(mask, mask + cols_, true) != mask + cols_ ? mask : nullptr;
  }

  /// Pillow stores True as 255.
  [[nodiscard]] Index integer_of(std::uint64_t bits) const {
    const std::size_t spare = array_.kind == 'i' ? 64 - (8 * array_.item_bytes) : 0;
    return array_.kind == 'b' ? Index{bits != 0} : static_cast<Index>(bits << spare) >> spare;
  }

  /// Copies rows side by side, so that each cache line of a transposed array is fetched once.
  const std::byte* gather(const std::byte* top, Index count) {
    tile_.resize(static_cast<std::size_t>(count) * cols_ * array_.item_bytes);
    with_unsigned(array_.item_bytes, [array = array_, tile = tile_.data(), top, count](auto item) {
      const auto copy_columns = [&](Index left, auto items) {
        for (Index row = 0; row < count; ++row) {
          const std::byte* first = top + (left * array.col_stride) + (row * array.row_stride);
          for (Index at = 0; auto& each : items) {
            std::memcpy(&each, first + (at++ * array.col_stride), sizeof item);
          }
          std::memcpy(tile + (((row * array.cols) + left) * Index{sizeof item}), &items,
                      sizeof items);
        }
      };
      // Storing eight items at once is two to four times as fast as storing each.
      Index left = 0;
      for (; left + 8 <= array.cols; left += 8) {
        copy_columns(left, std::array<decltype(item), 8>{});
      }
      for (; left < array.cols; ++left) {
        copy_columns(left, std::array<decltype(item), 1>{});
      }
    });
    for (std::size_t at = 0; array_.swapped && at < tile_.size(); at += array_.item_bytes) {
      std::reverse(tile_.data() + at, tile_.data() + at + array_.item_bytes);
    }
    return tile_.data();
  }

  bool add_as_bytes(const std::byte* items) {
    const bool is_wide = array_.item_bytes > 1;
    const bool are_floats = array_.kind == 'f';
    bytes_.resize(is_wide ? cols_ : 0);
    cells_->row().glyphs.resize(cols_);
    return (!are_floats || array_.item_bytes > 2) &&
           (!is_wide || narrow_items(items, array_.item_bytes, are_floats, bytes_)) &&
           map_bytes(glyphs_, is_wide ? static_cast<const void*>(bytes_.data()) : items,
                     cells_->row().glyphs);
  }

  bool add_as_weights(const std::byte* items, const bool* mask) {
    grid::GlyphRow& row = cells_->row();
    row.glyphs.assign(cols_, '.');
    row.weights.resize(cols_);
    return weigh_items(items, array_.kind, array_.item_bytes, mask, row);
  }

  void add_singly(const std::byte* items, const bool* mask) {
    for (std::size_t col = 0; col < cols_; ++col) {
      std::uint64_t bits = 0;
      std::memcpy(&bits, items + (col * array_.item_bytes), array_.item_bytes);
      if (mask != nullptr && mask[col]) {
        cells_->add_blocked();
      } else if (array_.kind == 'f') {
        cells_->add_number(float_of(bits, array_.item_bytes));
      } else if (array_.kind == 'u' && integer_of(bits) < 0) {
        cells_->reject(std::to_string(bits));
      } else {
        cells_->add_number(integer_of(bits));
      }
    }
  }

  Array array_;
  CellRows* cells_;
  std::size_t cols_;
  /// 0 for a byte that is not in the legend, or that stands for more than a glyph can say.
  ByteGlyphs glyphs_;
  std::vector<std::byte> tile_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace

void add_array(const Array& array, Index total_rows, CellRows& cells) {
  ArrayReader(array, cells).read(total_rows);
}

Grid read_array(const Array& array, std::string_view legend, const Control& control) {
  if (legend.empty()) {
    throw InputError(Legend::missing());
  }
  CellRows cells(Legend::parse(legend), "", control);
  cells.require_room(array.rows, array.cols);
  cells.expect(array.rows, array.cols);
  add_array(array, array.rows, cells);
  return std::move(cells).finish();
}

}  // namespace pathcount::formats
