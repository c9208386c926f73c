// Positions, steps and spans, which Python holds as pairs of ints.
#pragma once

#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <utility>
#include <vector>

#include "pathcount/grid.hpp"

namespace pathcount::python {

using Pair = std::pair<Index, Index>;
using Pairs = std::vector<Pair>;

template <class Value>
Value from_pair(Pair pair) {
  return {pair.first, pair.second};
}

template <class Value>
std::vector<Value> from_pairs(const Pairs& pairs) {
  std::vector<Value> values;
  values.reserve(pairs.size());
  for (const Pair& pair : pairs) {
    values.push_back(from_pair<Value>(pair));
  }
  return values;
}

template <class Value>
Pairs to_pairs(const std::vector<Value>& values) {
  Pairs pairs;
  pairs.reserve(values.size());
  for (const auto& [first, second] : values) {
    pairs.emplace_back(first, second);
  }
  return pairs;
}

}  // namespace pathcount::python
