#include "pathcount/best.hpp"

#include "arith/semirings.hpp"
#include "pathcount/count.hpp"
#include "paths/listing.hpp"
#include "sweep/total.hpp"

namespace pathcount {

std::optional<Best> best(const Grid& grid, Keep keep, const BestOptions& options) {
  Grid keeping = grid;
  keeping.apply({.conditions = {.keep = keep}});
  const grid::Moves moves(keeping);
  job::Monitor monitor(options.control);
  std::optional<Best> result;
  if (options.path) {
    if (paths::Listing listing(moves, options.control); listing.next(monitor)) {
      result = {.sum = arith::to_integer(listing.sum()),
                .start = listing.start(),
                .path = listing.letters()};
    }
  } else if (const auto scope = sweep::whole_scope(moves, options.control)) {
    job::Budget(options.control)
        .require(sweep::forward_cost(*scope, sweep::value_cost(*scope, std::nullopt)),
                 "finding the best sum", "use a smaller grid");
    if (auto sum = sweep::sweep_total(*scope, std::nullopt, monitor).sum) {
      result = {.sum = std::move(*sum)};
    }
  }
  if (result && options.count) {
    result->count = count(keeping, {.numbers = *options.count, .control = options.control}).value;
  }
  return result;
}

}  // namespace pathcount
