#include "ks/gap.hpp"

#include <algorithm>
#include <cmath>

#include "pathcount/error.hpp"

namespace pathcount::two_samples {

void put_in_order(std::vector<double>& sample, const char* name) {
  if (sample.empty()) {
    throw InputError("empty-sample", {"the sample {} is empty", name}, "give at least one number");
  }
  const auto missing = std::ranges::find_if(sample, [](double each) { return std::isnan(each); });
  if (missing != sample.end()) {
    throw InputError("missing-value",
                     {"the sample {} has a NaN at index {}", name, missing - sample.begin()},
                     "leave out the values that are missing");
  }
  if (!std::is_sorted(sample.begin(), sample.end())) {
    std::sort(sample.begin(), sample.end());
  }
}

Merged merge(std::span<const double> first, std::span<const double> second) {
  Merged merged{.rows = std::ssize(first), .cols = std::ssize(second)};
  merged.tested.reserve(first.size() + second.size());
  auto down = first.begin();
  auto right = second.begin();
  while (down != first.end() || right != second.end()) {
    const bool first_is_next = right == second.end() || (down != first.end() && *down < *right);
    const auto differs = [value = first_is_next ? *down : *right](double each) {
      return each != value;
    };
    down = std::find_if(down, first.end(), differs);
    right = std::find_if(right, second.end(), differs);
    const Index row = down - first.begin();
    const Index col = right - second.begin();
    const Index gap = (row * merged.cols) - (col * merged.rows);
    merged.highest = std::max(merged.highest, gap);
    merged.lowest = std::max(merged.lowest, -gap);
    merged.tested.push_back(row + col);
  }
  return merged;
}

}  // namespace pathcount::two_samples
