#include "ks/exits.hpp"

namespace pathcount::two_samples {
namespace {

Exits::Share share_of(long double value) {
  return Exits::Share::from(
      arith::Scaled<double>::from(static_cast<double>(value)).approximation());
}

}  // namespace

void Exits::move(Index& coordinate, Index size) {
  const Index diagonal = at_.row + at_.col;
  through_ *= static_cast<long double>((diagonal + 1) * (size - coordinate)) /
              static_cast<long double>((coordinate + 1) * (rows_ + cols_ - diagonal));
  ++coordinate;
  if (through_ < 0x1p-256 || through_ > 0x1p256) {
    const int bits = through_ < 1 ? -256 : 256;
    earlier_ = total();
    recent_ = 0;
    unit_.exponent += bits;
    through_ *= bits < 0 ? 0x1p256 : 0x1p-256;
  }
}

void Exits::add(Position first, Index count, const double* kept, Index stride) {
  while (at_.row < first.row) {
    move(at_.row, rows_);
  }
  while (at_.col < first.col) {
    move(at_.col, cols_);
  }
  // Fewer paths pass each cell than the one before, and all of those through the first are lost.
  constexpr double negligible = 0x1p-128;
  double sum = kept[0];
  double relative = 1;
  for (Index next = 1; next < count && relative > negligible; ++next) {
    const Index row = first.row + next;
    const Index col = first.col - next;
    relative *= static_cast<double>((col + 1) * (rows_ - row + 1)) /
                static_cast<double>(row * (cols_ - col));
    sum += relative * kept[next * stride];
  }
  recent_ += through_ * sum;
}

Exits::Share Exits::total() const { return earlier_ + (share_of(recent_) * unit_); }

}  // namespace pathcount::two_samples
