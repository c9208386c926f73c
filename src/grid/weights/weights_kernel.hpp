// Copies integers into a table of weights, and finds their range on the way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <variant>

#include "pathcount/grid.hpp"

namespace pathcount::grid {

template <template <class> class Of>
using OfAnyWidth =
    std::variant<Of<std::int8_t>, Of<std::int16_t>, Of<std::int32_t>, Of<std::int64_t>>;
template <class Integer>
using ConstPointer = const Integer*;

/// Writes from[i] - offset, wrapped to the width of `from`. Returns the least and the greatest
/// of those if all fit, and otherwise no range. `count` is not 0.
Span copy_weights(OfAnyWidth<ConstPointer> from, std::int8_t offset, std::size_t count,
                  OfAnyWidth<std::add_pointer_t> to);

}  // namespace pathcount::grid
