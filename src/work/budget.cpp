#include "work/budget.hpp"

#include <fmt/core.h>

#include <array>
#include <cstddef>

#include "pathcount/error.hpp"
#include "work/machine.hpp"

namespace pathcount {
namespace {

struct Unit {
  std::string_view name;
  double size;
};

template <std::size_t Count>
std::string in_largest_unit(double amount, const std::array<Unit, Count>& units) {
  Unit chosen = units.front();
  for (const Unit unit : units) {
    chosen = amount >= unit.size ? unit : chosen;
  }
  const double scaled = amount / chosen.size;
  return scaled < 99.5 || scaled >= 1e6 ? fmt::format("{:.2g} {}", scaled, chosen.name)
                                        : fmt::format("{:.0f} {}", scaled, chosen.name);
}

}  // namespace

std::string describe_bytes(double bytes) {
  return in_largest_unit(bytes, std::to_array<Unit>({{"bytes", 1},
                                                     {"KiB", 0x1p10},
                                                     {"MiB", 0x1p20},
                                                     {"GiB", 0x1p30},
                                                     {"TiB", 0x1p40},
                                                     {"PiB", 0x1p50}}));
}

std::string describe_seconds(double seconds) {
  return in_largest_unit(
      seconds,
      std::to_array<Unit>(
          {{"ms", 1e-3}, {"s", 1}, {"min", 60}, {"h", 3600}, {"days", 86400}, {"years", 3.156e7}}));
}

double Budget::memory_limit() const {
  if (control_->max_memory) {
    return static_cast<double>(*control_->max_memory);
  }
  if (default_memory_limit_ == 0) {
    default_memory_limit_ = usable_memory() / 2;
  }
  return default_memory_limit_;
}

bool Budget::allows_memory(double bytes) const {
  // Asking the system takes longer than a small count, and no default limit is this low.
  constexpr double surely_allowed = 0x1p22;
  return (!control_->max_memory && bytes <= surely_allowed) || bytes <= memory_limit();
}

bool Budget::allows(Cost cost) const {
  return control_->force || (cost.seconds <= control_->max_seconds && allows_memory(cost.bytes));
}

std::string Budget::refusal(Cost cost, std::string_view job, std::string_view advice) const {
  if (allows(cost)) {
    return {};
  }
  const bool too_slow = cost.seconds > control_->max_seconds;
  return fmt::format(
      "{} needs about {}{} of memory, over the limit of {}; {}{}{}", job,
      cost.seconds > 0 ? describe_seconds(cost.seconds) + " and " : "", describe_bytes(cost.bytes),
      too_slow ? describe_seconds(control_->max_seconds) : describe_bytes(memory_limit()), advice,
      advice.empty() ? "" : ", or ",
      too_slow ? "add --force to run it anyway" : "raise --max-memory or add --force");
}

void Budget::require(Cost cost, std::string_view job, std::string_view advice) const {
  if (!allows(cost)) {
    throw LimitError(refusal(cost, job, advice));
  }
}

}  // namespace pathcount
