#include "grid/row_block.hpp"

#include <algorithm>
#include <cstring>

#include "grid/glyph_kernel.hpp"
#include "grid/plane_bits.hpp"

namespace pathcount::grid {
namespace {

constexpr std::uint64_t all_bits = ~std::uint64_t{0};

void assign_range(std::uint64_t* words, Span range, bool value) {
  if (range.size() == 0) {
    return;
  }
  const auto write = [&](Index word, std::uint64_t mask) {
    words[word] = value ? words[word] | mask : words[word] & ~mask;
  };
  const Index first = range.first / 64;
  const Index last = range.last / 64;
  const std::uint64_t head = all_bits << (range.first % 64);
  const std::uint64_t tail = all_bits >> (63 - (range.last % 64));
  if (first == last) {
    write(first, head & tail);
    return;
  }
  write(first, head);
  std::fill(words + first + 1, words + last, value ? all_bits : 0);
  write(last, tail);
}

bool is_in(Plane plane, Rule rule) {
  constexpr std::array alone{Rule::blocked, Rule::straight, Rule::down_only, Rule::right_only};
  return rule == alone[static_cast<std::size_t>(plane)] ||
         (rule == Rule::dead_end && plane >= Plane::no_right);
}

}  // namespace

Index RowBlock::full_height(Index cols) {
  return 64 * std::max<Index>(1, (Index{1} << 14) / std::max<Index>(cols, 64));
}

bool RowBlock::are_glyphs(std::string_view bytes) { return pack_glyphs(bytes, {}).valid; }

void RowBlock::reset(Position origin, Index cols) {
  origin_ = origin;
  rows_ = 0;
  room_ = 0;
  cols_ = cols;
  full_height_ = full_height(cols);
  // Kernels read 64 rows side by side. An odd number of cache lines between long rows keeps them
  // from competing for one set of the cache.
  stride_ = words() < 32 ? words() : (((words() + 7) / 8) | 1U) * 8;
  for (auto& plane : planes_) {
    plane.clear();
  }
  jumps_.clear();
  jump_rows_.clear();
  long_jumps_.clear();
  has_long_jumps_ = false;
  weights.clear(cols);
  start.reset();
  goal.reset();
  last = false;
}

std::size_t RowBlock::bytes() const {
  constexpr std::size_t map_node_bytes = 64;
  std::size_t total = jumps_.size() + jump_rows_.size() + (long_jumps_.size() * map_node_bytes);
  for (const auto& plane : planes_) {
    total += plane.size() * sizeof(std::uint64_t);
  }
  return total + weights.bytes();
}

Index RowBlock::longest_long_jump() const {
  Index longest = 0;
  for (const auto& [at, length] : long_jumps_) {
    longest = std::max(longest, length);
  }
  return longest;
}

void RowBlock::grow(Index rows) {
  // Doubling, and not a full block at once, since a very wide grid may have only a few rows.
  room_ = std::max(rows, std::min(2 * room_, full_height_));
  for (auto& plane : planes_) {
    if (!plane.empty()) {
      plane.resize(offset(room_) + margin_words);
    }
  }
  if (has_jumps()) {
    jump_rows_.resize(static_cast<std::size_t>(room_));
    jumps_.resize(jump_rows_.size() * jump_stride());
  }
}

void RowBlock::append_open_rows(Index count) {
  if (rows_ + count > room_) {
    grow(rows_ + count);
  }
  rows_ += count;
}

std::uint64_t* RowBlock::writable_bits(Plane plane, Index row) {
  auto& words = planes_[index(plane)];
  if (words.empty()) {
    words.resize(offset(room_) + margin_words);
  }
  return words.data() + offset(row);
}

std::uint8_t* RowBlock::room_for_jumps(Index row) {
  if (!has_jumps()) {
    jump_rows_.resize(static_cast<std::size_t>(room_));
    jumps_.resize(jump_rows_.size() * jump_stride());
  }
  jump_rows_[static_cast<std::size_t>(row)] = 1;
  return jumps_.data() + (static_cast<std::size_t>(row) * jump_stride());
}

std::uint8_t* RowBlock::writable_jumps(Index row) {
  const bool is_new = jumps(row) == nullptr;
  std::uint8_t* const lengths = room_for_jumps(row);
  std::fill_n(lengths, is_new ? jump_stride() : 0, 0);
  return lengths;
}

GlyphScan RowBlock::append_glyphs(std::string_view glyphs) {
  const Index row = rows_;
  append_open_rows(1);
  PackedRow packed;
  for (const Plane plane : all_planes) {
    packed.planes[index(plane)] = uses(plane) ? writable_bits(plane, row) : nullptr;
  }
  packed.jumps = has_jumps() ? room_for_jumps(row) : nullptr;
  const GlyphsFound found = pack_glyphs(glyphs, packed);

  if (!found.valid) {
    for (std::uint64_t* plane : packed.planes) {
      std::fill_n(plane, plane != nullptr ? words() : 0, 0);
    }
    if (has_jumps()) {
      jump_rows_[static_cast<std::size_t>(row)] = 0;
    }
    rows_ = row;
    return {.valid = false};
  }
  // The first use of a rule in a block makes its plane, and costs a second pass over that row.
  bool again = found.jumps && packed.jumps == nullptr;
  packed.jumps = found.jumps ? room_for_jumps(row) : nullptr;
  for (const Plane plane : all_planes) {
    if (found.planes[index(plane)] && !uses(plane)) {
      packed.planes[index(plane)] = writable_bits(plane, row);
      again = true;
    }
  }
  if (again) {
    pack_glyphs(glyphs, packed);
  }
  if (has_jumps()) {
    jump_rows_[static_cast<std::size_t>(row)] = found.jumps ? 1 : 0;
  }
  return {.valid = true, .has_marker = found.marker};
}

void RowBlock::append_folded(const RowBlock& line) {
  const Index first = rows_;
  const Index cols = cols_;
  const Index count = line.cols() / cols;
  append_open_rows(count);
  for (const Plane plane : all_planes) {
    if (const std::uint64_t* const from = line.bits(plane, 0)) {
      const std::size_t stride = stride_;
      std::uint64_t* to = writable_bits(plane, first);
      for (Index row = 0; row < count; ++row, to += stride) {
        copy_bits(from, row * cols, cols, to);
      }
    }
  }
  const std::uint8_t* lengths = line.jumps(0);
  for (Index row = first; lengths != nullptr && row < rows_; ++row, lengths += cols) {
    if (std::any_of(lengths, lengths + cols, [](std::uint8_t length) { return length != 0; })) {
      std::copy_n(lengths, cols, writable_jumps(row));
    }
  }
}

Cell RowBlock::cell(Index row, Index col) const {
  if (has_bit(bits(Plane::blocked, row), col)) {
    return {Rule::blocked};
  }
  if (const std::uint8_t* lengths = jumps(row); lengths != nullptr && lengths[col] != 0) {
    return {Rule::jump, lengths[col] == long_jump ? long_jumps_.at({row, col}) : lengths[col]};
  }
  if (has_bit(bits(Plane::straight, row), col)) {
    return {Rule::straight};
  }
  const bool no_down = has_bit(bits(Plane::no_down, row), col);
  if (has_bit(bits(Plane::no_right, row), col)) {
    return {no_down ? Rule::dead_end : Rule::down_only};
  }
  return {no_down ? Rule::right_only : Rule::open};
}

void RowBlock::set(Index row, Index col, Cell cell) {
  const std::uint64_t bit = std::uint64_t{1} << (col % 64);
  for (const Plane plane : all_planes) {
    if (const bool value = is_in(plane, cell.rule); value || uses(plane)) {
      std::uint64_t& word = writable_bits(plane, row)[col / 64];
      word = value ? word | bit : word & ~bit;
    }
  }
  has_long_jumps_ = has_long_jumps_ || cell.jump > 9;
  if (cell.rule == Rule::jump || jumps(row) != nullptr) {
    writable_jumps(row)[col] = static_cast<std::uint8_t>(std::min<Index>(cell.jump, long_jump));
  }
  if (cell.jump >= long_jump) {
    long_jumps_[{row, col}] = cell.jump;
  }
}

void RowBlock::set_all(Index row, const std::uint64_t* cells, Rule rule) {
  for (const Plane plane : all_planes) {
    const std::uint64_t value = is_in(plane, rule) ? all_bits : 0;
    std::uint64_t* const to = value != 0 || uses(plane) ? writable_bits(plane, row) : nullptr;
    for (std::size_t word = 0, end = to != nullptr ? words() : 0; word < end; ++word) {
      to[word] = (to[word] & ~cells[word]) | (value & cells[word]);
    }
  }
  if (jumps(row) != nullptr) {
    for_each_bit(cells, {0, cols_ - 1}, [to = writable_jumps(row)](Index col) { to[col] = 0; });
  }
}

void RowBlock::block_outside(Index row, Span keep) {
  const Span left{0, (keep.size() == 0 ? cols_ : std::min(keep.first, cols_)) - 1};
  const Span right{std::max<Index>(keep.last, -1) + 1, cols_ - 1};
  for (const Span outside : {left, right}) {
    if (outside.size() == 0) {
      continue;
    }
    for (const Plane plane : all_planes) {
      if (plane == Plane::blocked || uses(plane)) {
        assign_range(writable_bits(plane, row), outside, plane == Plane::blocked);
      }
    }
    if (jumps(row) != nullptr) {
      std::fill_n(writable_jumps(row) + outside.first, outside.size(), 0);
    }
  }
}

void RowBlock::copy_row(Index row, const RowBlock& source, Index source_row, Index source_col) {
  for (const Plane plane : all_planes) {
    if (source.uses(plane)) {
      copy_bits(source.bits(plane, source_row), source_col, cols_, writable_bits(plane, row));
    }
  }
  if (const std::uint8_t* lengths = source.jumps(source_row)) {
    std::memcpy(writable_jumps(row), lengths + source_col, static_cast<std::size_t>(cols_));
    has_long_jumps_ = has_long_jumps_ || source.has_long_jumps_;
    const auto end = source.long_jumps_.lower_bound({source_row, source_col + cols_});
    for (auto at = source.long_jumps_.lower_bound({source_row, source_col}); at != end; ++at) {
      long_jumps_[{row, at->first.col - source_col}] = at->second;
    }
  }
}

}  // namespace pathcount::grid
