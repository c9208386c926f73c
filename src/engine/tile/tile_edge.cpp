#include <algorithm>

#include "arith/wide.hpp"
#include "engine/tile/tile_kernel.hpp"

namespace pathcount::engine {

void TileEdge::grow(std::size_t digits) {
  // An odd number of cache lines, so that the eight numbers do not share a set of the cache.
  const std::size_t stride =
      (((digits + (digits / 4) + (2 * padding) - 1) / padding) | 1U) * padding;
  AlignedVector<std::uint64_t> storage((tile_side * stride) + padding);
  for (std::size_t number = 0; number < tile_side && length_ > 0; ++number) {
    std::copy_n(storage_.data() + padding + (number * stride_), length_,
                storage.data() + padding + (number * stride));
  }
  storage_ = std::move(storage);
  stride_ = stride;
}

void TileEdge::set_one(std::size_t number) {
  reserve(1);
  digits()[number * stride_] = 1;
  length_ = 1;
}

void TileEdge::measure(std::size_t written) {
  for (length_ = written; length_ > 0; --length_) {
    std::uint64_t top = 0;
    for (std::size_t number = 0; number < tile_side; ++number) {
      top |= digits()[(number * stride_) + length_ - 1];
    }
    if (top != 0) {
      length_ += top >> digit_bits != 0 ? 1 : 0;
      return;
    }
  }
}

void TileEdge::clear() {
  for (std::size_t number = 0; number < tile_side && length_ > 0; ++number) {
    std::fill_n(digits() + (number * stride_), length_, 0);
  }
  length_ = 0;
}

void TileEdge::export_to(std::size_t number, mpz_class& value) const {
  constexpr mp_size_t limbs_a_word = 64 / GMP_NUMB_BITS;
  mp_limb_t* const limbs =
      mpz_limbs_write(value.get_mpz_t(), (static_cast<mp_size_t>(length_) + 2) * limbs_a_word);
  mp_size_t size = 0;
  arith::Wide pending = 0;
  const auto write_word = [&] {
    for (mp_size_t limb = 0; limb < limbs_a_word; ++limb) {
      limbs[size++] = static_cast<mp_limb_t>(pending);
      pending >>= GMP_NUMB_BITS;
    }
  };
  unsigned bits = 0;
  for (std::size_t digit = 0; digit < length_; ++digit) {
    pending += arith::Wide{storage_[padding + (number * stride_) + digit]} << bits;
    bits += digit_bits;
    if (bits >= 64) {
      write_word();
      bits -= 64;
    }
  }
  write_word();
  write_word();
  mpz_limbs_finish(value.get_mpz_t(), size);
}

}  // namespace pathcount::engine
