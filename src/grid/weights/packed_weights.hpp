// Rows of weights, each held in the narrowest integer that fits all of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <variant>

#include "grid/weights/weight_scale.hpp"
#include "grid/weights/weights_kernel.hpp"
#include "pathcount/grid.hpp"
#include "platform/large_array.hpp"

namespace pathcount {

class PackedWeights {
 public:
  /// Row by row, with no gaps. Reals always take the widest.
  using Values = grid::OfAnyWidth<platform::LargeArray>;

  explicit PackedWeights(Index cols) : cols_(cols) {}

  /// Takes whole rows of cols() weights. The table's scale becomes one that serves them too.
  void append(std::span<const std::int64_t> rows, WeightScale scale = 0);
  void append(std::span<const std::int8_t> rows);
  void append(const PackedWeights& rows);
  /// Takes rows of one digit a cell. Adds nothing, and is false, if a byte is no digit or the table
  /// has a scale.
  bool append_digits(std::string_view rows);
  /// Makes room at once for this many rows in all, of whatever integer they will need.
  void expect_rows(Index rows) { expected_rows_ = rows; }
  /// Keeps the memory, and the kind of integer.
  void clear(Index cols);
  [[nodiscard]] std::size_t bytes() const;

  [[nodiscard]] WeightScale scale() const { return scale_; }
  [[nodiscard]] int decimals() const { return is_real() ? 0 : scale_; }
  [[nodiscard]] bool is_real() const { return scale_ >= real_scale; }
  /// To the least from `wanted` on that serves every weight.
  void raise_scale(WeightScale wanted);
  [[nodiscard]] Amount amount_of(std::int64_t value) const;

  [[nodiscard]] Index rows() const { return rows_; }
  [[nodiscard]] Index cols() const { return cols_; }
  [[nodiscard]] const Values& values() const { return values_; }
  /// Of every cell, blocked or not.
  [[nodiscard]] std::int64_t least() const { return least_; }
  [[nodiscard]] std::int64_t greatest() const { return greatest_; }

  [[nodiscard]] std::int64_t at(Position cell) const {
    const auto index = static_cast<std::size_t>((cell.row * cols_) + cell.col);
    return std::visit([index](const auto& list) -> std::int64_t { return list[index]; }, values_);
  }

 private:
  /// Copies after the last row, without counting the copy as rows. No range if one does not fit.
  Span write(grid::OfAnyWidth<grid::ConstPointer> weights, std::size_t count, std::int8_t offset);
  void admit(std::size_t count, Span range);
  void widen();
  template <class Integer>
  void append_any(std::span<const Integer> rows);
  template <class Integer>
  void append_scaled(std::span<const Integer> rows, WeightScale scale);

  Index rows_ = 0;
  Index cols_;
  Index expected_rows_ = 0;
  Values values_;
  std::int64_t least_ = INT64_MAX;
  std::int64_t greatest_ = INT64_MIN;
  WeightScale scale_ = 0;
};

}  // namespace pathcount
