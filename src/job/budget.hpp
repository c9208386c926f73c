// The limits on time and memory, and the refusal of a job that is estimated to pass them.
#pragma once

#include <string>
#include <string_view>

#include "pathcount/control.hpp"

namespace pathcount::job {

/// Doubles, because the estimate of a hopeless job overflows any integer.
struct Cost {
  double seconds = 0;
  double bytes = 0;
};

class Budget {
 public:
  explicit Budget(const Control& control) : control_(&control) {}

  [[nodiscard]] bool allows(Cost cost) const;

  /// "<job> needs about <cost>, over the limit of <limit>", with the advice and how to lift the
  /// limit. The cost must be one that is not allowed.
  [[nodiscard]] Message refusal(Cost cost, const Phrase& job, const Phrase& advice) const;

  /// Throws the refusal as a LimitError, unless the cost is allowed.
  void require(Cost cost, const Phrase& job, const Phrase& advice = {}) const;

 private:
  [[nodiscard]] double memory_limit() const;
  [[nodiscard]] bool allows_memory(double bytes) const;

  const Control* control_;
  mutable double default_memory_limit_ = 0;
};

/// "1.5 GiB".
std::string describe_bytes(double bytes);
/// "20 ms" or "3.2 hours".
std::string describe_seconds(double seconds);

}  // namespace pathcount::job
