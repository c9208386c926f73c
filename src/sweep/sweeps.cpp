#include "sweep/sweeps.hpp"

namespace pathcount::sweep {
PATHCOUNT_SWEEPS()
}  // namespace pathcount::sweep
