#include "grid/packed_weights.hpp"

#include <algorithm>
#include <utility>

#include "pathcount/error.hpp"

namespace pathcount {
namespace {

/// Moves the values to the next wider integer if the range does not fit theirs.
template <class Narrow, class Wider>
void widen(PackedWeights::Values& values, std::int64_t least, std::int64_t greatest) {
  const auto* narrow = std::get_if<std::vector<Narrow>>(&values);
  if (narrow != nullptr && !(std::in_range<Narrow>(least) && std::in_range<Narrow>(greatest))) {
    values = std::vector<Wider>(narrow->begin(), narrow->end());
  }
}

std::shared_ptr<const PackedWeights> pack(const std::vector<std::vector<std::int64_t>>& rows) {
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
    packed->append(row);
  }
  return packed;
}

}  // namespace

void PackedWeights::append(std::span<const std::int64_t> row) {
  for (const std::int64_t weight : row) {
    least_ = std::min(least_, weight);
    greatest_ = std::max(greatest_, weight);
  }
  widen<std::int8_t, std::int16_t>(values_, least_, greatest_);
  widen<std::int16_t, std::int32_t>(values_, least_, greatest_);
  widen<std::int32_t, std::int64_t>(values_, least_, greatest_);
  std::visit([&](auto& list) { list.insert(list.end(), row.begin(), row.end()); }, values_);
  ++rows_;
}

Weights::Weights(const std::vector<std::vector<std::int64_t>>& rows) : packed_(pack(rows)) {}
Weights::Weights(std::shared_ptr<const PackedWeights> packed) : packed_(std::move(packed)) {}

std::int64_t Weights::rows() const { return packed_->rows(); }
std::int64_t Weights::cols() const { return packed_->cols(); }

std::int64_t Weights::at(std::int64_t row, std::int64_t col) const {
  if (row < 0 || row >= rows() || col < 0 || col >= cols()) {
    throw InputError("outside-grid", {"the cell {} is outside the {} x {} table of weights",
                                      to_string(Position{row, col}), rows(), cols()});
  }
  return packed_->at({row, col});
}

}  // namespace pathcount
