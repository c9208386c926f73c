#include "engine/frontier/sparse.hpp"

#include <algorithm>
#include <map>

#include "arith/semirings.hpp"

namespace pathcount::engine::frontier {
namespace {

Layers layers_of(const SparseJob& job) {
  const auto most = static_cast<Index>(job.board.cells.size());
  return {job.board, job.network, job.order,
          job.moves ? std::optional(static_cast<std::uint32_t>(std::min(job.moves->most, most)))
                    : std::nullopt};
}

/// The moves of the paths of a last state, if they are kept.
std::optional<std::uint32_t> kept_moves(const SparseJob& job, const Layers& layers,
                                        std::size_t state) {
  const std::optional<std::uint32_t> moves = layers.moves_of(state);
  return moves && (!job.moves || *moves >= job.moves->least) ? moves : std::nullopt;
}

arith::SignedWide cost_of(const SparseJob& job, const Layer& layer) {
  return job.doubled_costs.empty() ? 0
                                   : job.doubled_costs[static_cast<std::size_t>(
                                         layer.corridor - job.network.corridors.data())];
}

/// The number of states is only estimated, so the limit is also held as they come.
void require_room(const job::Budget& budget, double bytes) {
  budget.require({.bytes = bytes}, "the frontier method", "use a smaller grid");
}

template <class Semiring>
SimpleTally tally_in(const Semiring& semiring, const SparseJob& job, job::Monitor& monitor) {
  using Value = typename Semiring::Value;
  const job::Budget budget(monitor.control());
  Layers layers = layers_of(job);
  std::vector<Value> values{semiring.one()};
  std::vector<Value> next;
  for (Layer layer; layers.advance(layer, monitor); std::swap(values, next)) {
    require_room(budget,
                 layers.bytes() + (4.0 * sizeof(Value) * static_cast<double>(layer.next_size)));
    // Values are kept beyond those in use, since a long number would be allocated again.
    next.resize(std::max(next.size(), layer.next_size));
    std::for_each_n(next.begin(), layer.next_size, Semiring::clear);
    const arith::SignedWide cost = cost_of(job, layer);
    for (std::size_t state = 0; state < layer.next.size(); ++state) {
      for (const int taken : {0, 1}) {
        if (const std::uint32_t target = layer.next[state][taken]; target != Layer::dead) {
          arith::add_lengthened(semiring, next[target], values[state], taken * cost);
        }
      }
    }
  }
  SimpleTally tally;
  for (std::size_t state = 0; state < layers.size(); ++state) {
    if (const std::optional<std::uint32_t> moves = kept_moves(job, layers, state)) {
      add_paths(tally, *moves,
                {(arith::sum_in(values[state]) + job.doubled_ends) / 2,
                 semiring.number(values[state]).integer()});
    }
  }
  return tally;
}

/// Follows the corridors from the start, or round a loop from its first cell in row order.
std::vector<CellNumber> cells_along(const SparseJob& job,
                                    const std::vector<const Corridor*>& corridors) {
  std::multimap<CellNumber, CellNumber> links;
  for (const Corridor* corridor : corridors) {
    CellNumber last = job.network.junctions[corridor->from];
    const auto link = [&](CellNumber cell) {
      links.emplace(last, cell);
      links.emplace(cell, std::exchange(last, cell));
    };
    std::ranges::for_each(corridor->cells, link);
    link(job.network.junctions[corridor->to]);
  }
  std::vector<CellNumber> cells{job.board.ends.empty() ? links.begin()->first : job.board.ends[0]};
  while (2 * cells.size() <= links.size()) {
    const auto [first, last] = links.equal_range(cells.back());
    const CellNumber one = first->second;
    const CellNumber other = std::prev(last)->second;
    cells.push_back(cells.size() == 1 ? std::min(one, other)
                                      : one + other - cells[cells.size() - 2]);
  }
  return cells;
}

}  // namespace

SimpleTally tally_sparsely(const SparseJob& job, std::uint64_t modulus, job::Monitor& monitor) {
  const auto tally = [&]<class Counting>(const Counting& counting) {
    return job.doubled_costs.empty() ? tally_in(counting, job, monitor)
                                     : tally_in(arith::LeastSum<Counting>{counting}, job, monitor);
  };
  return modulus == 0 ? tally(arith::ExactArithmetic{})
                      : tally(arith::ModularArithmetic<std::uint64_t>{modulus});
}

Diagram::Diagram(const SparseJob& job, job::Monitor& monitor) : job_(job) {
  const job::Budget budget(monitor.control());
  Layers layers = layers_of(job);
  double states = 0;
  for (Layer layer; layers.advance(layer, monitor); layers_.push_back(std::exchange(layer, {}))) {
    states += static_cast<double>(layer.next_size);
    require_room(budget, layers.bytes() + (states * diagram_state_bytes));
  }
  ways_.resize(layers_.size() + 1);
  std::vector<arith::SignedWide> costs;
  for (std::size_t state = 0; state < layers.size(); ++state) {
    const bool is_kept = kept_moves(job, layers, state).has_value();
    costs.push_back(is_kept ? job.doubled_ends : arith::no_sum);
    ways_.back().emplace_back(is_kept ? 1 : 0);
  }
  // Going back, each choice that is not among the best is cut.
  for (std::size_t level = layers_.size(); level-- > 0;) {
    monitor.check();
    Layer& layer = layers_[level];
    const arith::SignedWide added = cost_of(job, layer);
    std::vector<arith::SignedWide> before(layer.next.size());
    ways_[level].resize(layer.next.size());
    for (std::size_t state = 0; state < layer.next.size(); ++state) {
      std::array<std::uint32_t, 2>& next = layer.next[state];
      const auto cost = [&](int taken) {
        const bool leads_on = next[taken] != Layer::dead && costs[next[taken]] != arith::no_sum;
        return leads_on ? costs[next[taken]] + (taken * added) : arith::no_sum;
      };
      before[state] = std::min(cost(0), cost(1));
      for (const int taken : {0, 1}) {
        if (cost(taken) == before[state] && before[state] != arith::no_sum) {
          ways_[level][state] += ways_[level + 1][next[taken]];
        } else {
          next[taken] = Layer::dead;
        }
      }
    }
    costs = std::move(before);
  }
  doubled_cost_ = costs[0];
}

SimpleTally Diagram::tally() const {
  return doubled_cost_ == arith::no_sum ? SimpleTally()
                                        : SimpleTally{{0, {doubled_cost_ / 2, ways_[0][0]}}};
}

std::vector<CellNumber> Diagram::path_at(mpz_class number) const {
  std::vector<const Corridor*> taken;
  std::uint32_t state = 0;
  for (std::size_t level = 0; level < layers_.size(); ++level) {
    const auto [without, with] = layers_[level].next[state];
    if (without != Layer::dead && number < ways_[level + 1][without]) {
      state = without;
      continue;
    }
    if (without != Layer::dead) {
      number -= ways_[level + 1][without];
    }
    taken.push_back(layers_[level].corridor);
    state = with;
  }
  return cells_along(job_, taken);
}

}  // namespace pathcount::engine::frontier
