#include "grid/weights/packed_weights.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "arith/integers.hpp"
#include "pathcount/error.hpp"

namespace pathcount {
namespace {

std::shared_ptr<PackedWeights> pack(const std::vector<std::vector<std::int64_t>>& rows,
                                    WeightScale scale) {
  if (rows.empty() || rows.front().empty()) {
    throw InputError("no-weights", "the table of weights is empty", "give one for each cell");
  }
  auto packed = std::make_shared<PackedWeights>(std::ssize(rows.front()));
  for (const auto& row : rows) {
    if (std::ssize(row) != packed->cols()) {
      throw InputError(
          "ragged-weights",
          {"row {} has {} weights, not {}", packed->rows(), row.size(), packed->cols()},
          "make every row equally long");
    }
    packed->append(row, scale);
  }
  return packed;
}

}  // namespace

Span PackedWeights::write(grid::OfAnyWidth<grid::ConstPointer> weights, std::size_t count,
                          std::int8_t offset) {
  const auto held = static_cast<std::size_t>(rows_ * cols_);
  return std::visit(
      [&](auto& list) {
        list.reserve(static_cast<std::size_t>(expected_rows_ * cols_));
        list.resize(held + count);
        return grid::copy_weights(weights, offset, count, list.data() + held);
      },
      values_);
}

void PackedWeights::admit(std::size_t count, Span range) {
  rows_ += static_cast<Index>(count) / cols_;
  least_ = std::min(least_, range.first);
  greatest_ = std::max(greatest_, range.last);
}

void PackedWeights::widen() {
  const Values narrow = std::move(values_);
  const std::array<Values, 3> wider{Values(std::in_place_index<1>), Values(std::in_place_index<2>),
                                    Values(std::in_place_index<3>)};
  values_ = wider.at(narrow.index());
  const auto held = static_cast<std::size_t>(std::exchange(rows_, 0) * cols_);
  if (held > 0) {
    std::visit([&](const auto& list) { admit(held, write(list.data(), held, 0)); }, narrow);
  }
}

template <class Integer>
void PackedWeights::append_any(std::span<const Integer> rows) {
  while (is_real() && !std::holds_alternative<platform::LargeArray<std::int64_t>>(values_)) {
    widen();
  }
  while (!rows.empty()) {
    if (const Span range = write(rows.data(), rows.size(), 0); range.first <= range.last) {
      admit(rows.size(), range);
      return;
    }
    widen();
  }
}

bool PackedWeights::append_digits(std::string_view rows) {
  if (scale_ != 0 || rows.empty()) {
    return false;
  }
  const Span range = write(reinterpret_cast<const std::int8_t*>(rows.data()), rows.size(), '0');
  if (range.first < 0 || range.last > 9) {
    std::visit([&](auto& list) { list.resize(list.size() - rows.size()); }, values_);
    return false;
  }
  admit(rows.size(), range);
  return true;
}

void PackedWeights::raise_scale(WeightScale wanted) {
  const WeightScale scale =
      rows_ > 0 ? scale_for(std::array{least_, greatest_}, scale_, wanted) : wanted;
  if (rows_ > 0 && scale != scale_ && !is_real()) {
    PackedWeights raised(cols_);
    raised.scale_ = scale;
    raised.expected_rows_ = expected_rows_;
    std::visit([&](const auto& list) { raised.append_scaled(std::span(list), scale_); }, values_);
    *this = std::move(raised);
  }
  scale_ = scale;
}

/// Row by row, so that no wide copy of a narrow table is made. The table's scale must serve them.
template <class Integer>
void PackedWeights::append_scaled(std::span<const Integer> rows, WeightScale scale) {
  std::vector<std::int64_t> row;
  for (auto first = rows.begin(); first != rows.end();
       first += static_cast<std::ptrdiff_t>(cols_)) {
    row.assign(first, first + static_cast<std::ptrdiff_t>(cols_));
    rescale(row, scale, scale_);
    append_any<std::int64_t>(row);
  }
}

void PackedWeights::append(std::span<const std::int64_t> rows, WeightScale scale) {
  if (scale != scale_) {
    raise_scale(scale_for(rows, scale, scale_));
    append_scaled(rows, scale);
  } else {
    append_any(rows);
  }
}

void PackedWeights::append(std::span<const std::int8_t> rows) {
  if (scale_ == 0) {
    append_any(rows);
  } else {
    append(std::vector<std::int64_t>(rows.begin(), rows.end()));
  }
}

void PackedWeights::append(const PackedWeights& rows) {
  raise_scale(scale_for(std::array{rows.least_, rows.greatest_}, rows.scale_, scale_));
  std::visit(
      [&](const auto& list) {
        rows.scale_ == scale_ ? append_any(std::span(list))
                              : append_scaled(std::span(list), rows.scale_);
      },
      rows.values_);
}

void PackedWeights::clear(Index cols) {
  std::visit([](auto& list) { list.clear(); }, values_);
  rows_ = 0;
  cols_ = cols;
  scale_ = 0;
  least_ = INT64_MAX;
  greatest_ = INT64_MIN;
}

std::size_t PackedWeights::bytes() const {
  return std::visit([](const auto& list) { return std::span(list).size_bytes(); }, values_);
}

Amount PackedWeights::amount_of(std::int64_t value) const {
  return is_real() ? Amount::of_real(real_of_key(value)) : Amount(arith::to_integer(value), scale_);
}

Weights Weights::of_reals(const std::vector<std::vector<double>>& rows) {
  std::vector<std::vector<std::int64_t>> keys;
  for (const std::vector<double>& row : rows) {
    if (!std::ranges::all_of(row, [](double real) { return std::isfinite(real); })) {
      throw InputError("endless-weight", {"row {} has a weight that is not finite", keys.size()},
                       "block that cell instead");
    }
    std::ranges::transform(row, keys.emplace_back(row.size()).begin(), real_key);
  }
  return Weights(pack(keys, real_scale));
}

Weights::Weights(const std::vector<std::vector<std::int64_t>>& rows, int decimals) {
  if (decimals < 0 || decimals >= real_scale) {
    throw InputError("bad-decimals", {"{} is not valid", decimals});
  }
  packed_ = pack(rows, decimals);
}
Weights::Weights(std::shared_ptr<const PackedWeights> packed) : packed_(std::move(packed)) {}

std::int64_t Weights::rows() const { return packed_->rows(); }
std::int64_t Weights::cols() const { return packed_->cols(); }

Amount Weights::amount(std::int64_t row, std::int64_t col) const {
  if (row < 0 || row >= rows() || col < 0 || col >= cols()) {
    throw InputError("outside-grid", {"the cell {} is outside the {} x {} table of weights",
                                      to_string(Position{row, col}), rows(), cols()});
  }
  return packed_->amount_of(packed_->at({row, col}));
}

std::int64_t Weights::at(std::int64_t row, std::int64_t col) const {
  const bool is_plain = packed_->decimals() == 0 && !packed_->is_real() && row >= 0 &&
                        row < rows() && col >= 0 && col < cols();
  return is_plain ? packed_->at({row, col}) : arith::to_int64(amount(row, col).integer()).value();
}

}  // namespace pathcount
