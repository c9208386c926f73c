// A problem's limits and guarantees, checked in one place for the validator and the generator.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "problems/case.hpp"

namespace pathcount::problems {

/// The part of a case that breaks a limit.
struct Culprit {
  enum class Part : std::uint8_t { rows, cols, list, mark };
  Part part = Part::rows;
  std::size_t mark = 0;
};

/// Whether the mark lies inside the grid and has a value that the problem knows.
bool fits(const Spec& spec, const Case& test, Mark mark);

/// Reports every breach but that of the bound on the answer, which takes a count. The marks must
/// fit. `items` is the length of the list, which includes any items that did not.
void check_limits(const Spec& spec, const Case& test, Index items,
                  const std::function<void(Culprit, const std::string&)>& report);

}  // namespace pathcount::problems
