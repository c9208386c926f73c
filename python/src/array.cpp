// Turns an array into a grid at about the speed of memory. Each row is narrowed to bytes and then
// mapped to glyphs, in loops that the compiler vectorises. Any other row goes cell by cell.
#include <algorithm>
#include <bit>
#include <cstring>
#include <type_traits>
#include <utility>

#include "cell_rows.hpp"
#include "job/monitor.hpp"
#include "pathcount/error.hpp"

// The loader picks the clone. Clang cannot clone templates, and other processors need no choice.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define PATHCOUNT_VECTOR_CLONES [[gnu::target_clones("avx2", "default")]]
#else
#define PATHCOUNT_VECTOR_CLONES
#endif

namespace pathcount::python {
namespace {

using Byte = std::uint8_t;

template <class Item>
[[gnu::always_inline]] inline Item load(const std::byte* items, std::size_t index) {
  Item item;
  std::memcpy(&item, items + (index * sizeof(Item)), sizeof(Item));
  return item;
}

/// False unless every integer is from 0 to 255.
template <class Unsigned>
PATHCOUNT_VECTOR_CLONES bool narrow_integers(const std::byte* __restrict items, std::size_t count,
                                             Byte* __restrict bytes) {
  Unsigned all = 0;
  for (std::size_t at = 0; at < count; ++at) {
    const auto item = load<Unsigned>(items, at);
    bytes[at] = static_cast<Byte>(item);
    all |= item;
  }
  return all <= 255;
}

/// False unless every number is 0, 1 or 2. Comparing bits cannot trap, so it can be vectorised.
template <class Float>
PATHCOUNT_VECTOR_CLONES bool narrow_floats(const std::byte* __restrict items, std::size_t count,
                                           Byte* __restrict bytes) {
  using Bits = std::conditional_t<sizeof(Float) == 4, std::uint32_t, std::uint64_t>;
  constexpr auto one = std::bit_cast<Bits>(Float{1});
  constexpr auto two = std::bit_cast<Bits>(Float{2});
  Bits others = 0;
  for (std::size_t at = 0; at < count; ++at) {
    const auto bits = load<Bits>(items, at);
    const Bits value = (bits == one ? 1 : 0) | (bits == two ? 2 : 0);
    bytes[at] = static_cast<Byte>(value);
    others |= value == 0 ? bits : 0;
  }
  return others == 0;
}

/// Maps 0, 1 and 2, which cover most legends. False if a byte is larger or its glyph is 0.
PATHCOUNT_VECTOR_CLONES bool map_small(const Byte* __restrict bytes, std::size_t count, Byte zero,
                                       Byte one, Byte two, Byte* __restrict glyphs) {
  Byte lowest = 1;
  for (std::size_t at = 0; at < count; ++at) {
    const Byte byte = bytes[at];
    const auto pick = [byte](Byte from, Byte to) { return -int{byte == from} & to; };
    const auto glyph = static_cast<Byte>(pick(0, zero) | pick(1, one) | pick(2, two));
    glyphs[at] = glyph;
    lowest = std::min(lowest, glyph);
  }
  return lowest != 0;
}

template <class Item>
class ArrayReader {
 public:
  ArrayReader(const Array& array, CellRows& rows)
      : array_(array), rows_(rows), cols_(static_cast<std::size_t>(array.cols)) {
    for (std::size_t byte = 0; byte < glyph_of_.size(); ++byte) {
      const auto index = static_cast<Index>(byte);
      const bool is_negative = std::is_same_v<Item, std::int8_t> && byte >= 128;
      const auto meaning = rows.legend().find(is_negative ? index - 256 : index);
      glyph_of_[byte] = meaning && meaning->long_jump == 0 ? meaning->glyph : 0;
    }
  }

  void read(job::Monitor& monitor) {
    const bool contiguous = array_.col_stride == sizeof(Item);
    const Index tile_rows = std::clamp<Index>((Index{1} << 16) / array_.cols, 1, 64);
    for (Index first = 0; first < array_.rows; first += tile_rows) {
      monitor.report(static_cast<double>(first) / static_cast<double>(array_.rows));
      const Index count = std::min(tile_rows, array_.rows - first);
      const std::byte* top = array_.data + (first * array_.row_stride);
      const std::byte* tile = contiguous ? top : gather(top, count);
      const Index stride = contiguous ? array_.row_stride : array_.cols * Index{sizeof(Item)};
      for (Index row = 0; row < count; ++row) {
        if (!add_whole(tile + (row * stride))) {
          add_by_cell(tile + (row * stride));
        }
      }
    }
  }

 private:
  /// Copies rows side by side, so that each cache line of a transposed array is fetched once.
  const std::byte* gather(const std::byte* top, Index count) {
    tile_.resize(static_cast<std::size_t>(count) * cols_);
    Item* const tile = tile_.data();
    const Array array = array_;
    for (Index col = 0; col < array.cols; ++col) {
      const std::byte* column = top + (col * array.col_stride);
      for (Index row = 0; row < count; ++row) {
        tile[(row * array.cols) + col] = load<Item>(column + (row * array.row_stride), 0);
      }
    }
    return reinterpret_cast<const std::byte*>(tile);
  }

  /// Null if the row does not fit in bytes.
  const Byte* narrow(const std::byte* items) {
    if constexpr (sizeof(Item) == 1) {
      return reinterpret_cast<const Byte*>(items);
    } else if constexpr (std::is_integral_v<Item>) {
      const bool fits = narrow_integers<std::make_unsigned_t<Item>>(items, cols_, bytes_.data());
      return fits ? bytes_.data() : nullptr;
    } else {
      return narrow_floats<Item>(items, cols_, bytes_.data()) ? bytes_.data() : nullptr;
    }
  }

  bool add_whole(const std::byte* items) {
    const Byte* bytes = narrow(items);
    if (bytes == nullptr) {
      return false;
    }
    Byte* const glyphs = glyphs_.data();
    if (!map_small(bytes, cols_, glyph_of_[0], glyph_of_[1], glyph_of_[2], glyphs)) {
      std::transform(bytes, bytes + cols_, glyphs, [this](Byte byte) { return glyph_of_[byte]; });
      if (std::memchr(glyphs, 0, cols_) != nullptr) {
        return false;
      }
    }
    rows_.add_glyphs({reinterpret_cast<const char*>(glyphs), cols_});
    return true;
  }

  void add_by_cell(const std::byte* items) {
    for (std::size_t col = 0; col < cols_; ++col) {
      const auto item = load<Item>(items, col);
      if constexpr (std::is_floating_point_v<Item>) {
        rows_.add_number(double{item});
      } else if (std::in_range<Index>(item)) {
        rows_.add_number(static_cast<Index>(item));
      } else {
        rows_.reject(std::to_string(item));
      }
    }
    rows_.end_row();
  }

  const Array& array_;
  CellRows& rows_;
  std::size_t cols_;
  /// 0 for a byte that is not in the legend, or that stands for a long jump.
  std::array<Byte, 256> glyph_of_{};
  std::vector<Item> tile_;
  std::vector<Byte> bytes_ = std::vector<Byte>(cols_);
  std::vector<Byte> glyphs_ = std::vector<Byte>(cols_);
};

template <class Item>
bool read_if_type(const Array& array, CellRows& rows, job::Monitor& monitor) {
  constexpr char integer_kind = std::is_signed_v<Item> ? 'i' : 'u';
  if (array.kind != (std::is_integral_v<Item> ? integer_kind : 'f') ||
      array.item_bytes != sizeof(Item)) {
    return false;
  }
  ArrayReader<Item>(array, rows).read(monitor);
  return true;
}

template <class... Items>
bool read_any_of(const Array& array, CellRows& rows, job::Monitor& monitor) {
  return (read_if_type<Items>(array, rows, monitor) || ...);
}

}  // namespace

Grid read_array(const Array& array, std::string_view legend, const Control& control) {
  if (legend.empty()) {
    throw InputError(formats::Legend::missing());
  }
  CellRows rows(legend, array.rows, array.cols, control);
  job::Monitor monitor(control);
  if (!read_any_of<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t, std::int8_t,
                   std::int16_t, std::int32_t, std::int64_t, float, double>(array, rows, monitor)) {
    throw InputError("the array's type cannot hold cells; convert it to integers");
  }
  return std::move(rows).finish();
}

}  // namespace pathcount::python
