// The last step of every method for simple paths: from exact counts or residues to an Answer.
#pragma once

#include <map>

#include "engine/attempt.hpp"
#include "grid/moves.hpp"

namespace pathcount::engine {

/// The best paths, which are all of them if the question keeps all.
struct BestPaths {
  /// As Moves::cost counts it.
  arith::SignedWide cost = 0;
  mpq_class paths{};
};

/// By the value that the question counts by, or else under any keys. A key has a path, even if its
/// count is 0 modulo M.
using SimpleTally = std::map<arith::SignedWide, BestPaths>;

void add_paths(SimpleTally& tally, arith::SignedWide value, const BestPaths& more);

/// Fills the count, the best sum, and the counts by value if the question asks for those.
Answer answer_of(const SimpleTally& tally, const Question& question);

/// Whoever asks for a count has made sure that ties are exact.
grid::Moves moves_of(const Question& question);

}  // namespace pathcount::engine
