#include "sweep/node_order.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <queue>
#include <tuple>

#include "pathcount/error.hpp"

namespace pathcount::sweep {
namespace {

constexpr std::uint32_t nodes_between_checks = 1U << 14U;

std::vector<std::uint32_t> order_by_rank(const Frame& frame, Direction direction,
                                         job::Monitor& monitor) {
  const Scope& scope = frame.scope();
  const NodeNumbers numbers(scope);
  std::vector<std::pair<std::pair<Index, Index>, std::uint32_t>> cells;
  cells.reserve(static_cast<std::size_t>(grid::cell_count(scope.area)));
  for (Position at = scope.area.first; at.row <= scope.area.last.row; ++at.row) {
    monitor.check();
    for (at.col = scope.area.first.col; at.col <= scope.area.last.col; ++at.col) {
      if (frame.cell(at).rule != Rule::blocked) {
        cells.emplace_back(scope.moves->rank(at), numbers.number({at}));
      }
    }
  }
  std::sort(cells.begin(), cells.end());
  const std::size_t states = scope.moves->states();
  std::vector<std::uint32_t> order(cells.size() * states);
  for (std::uint32_t* next = order.data(); const auto& cell : cells) {
    std::iota(next, next + states, cell.second);
    next += states;
  }
  if (direction == Direction::backward) {
    std::reverse(order.begin(), order.end());
  }
  return order;
}

/// The moves into each node, found by making every move twice: once to count and once to list.
class MovesInto {
 public:
  MovesInto() = default;
  MovesInto(const Frame& frame, job::Monitor& monitor) {
    const NodeNumbers numbers(frame.scope());
    first_.resize(std::size_t{numbers.size()} + 1);
    const auto for_each_move = [&](const auto& visit) {
      for (std::uint32_t from = 0; from < numbers.size(); ++from) {
        if (from % nodes_between_checks == 0) {
          monitor.check();
        }
        const grid::Node node = numbers.node(from);
        frame.for_each_move(node, frame.cell(node.at),
                            [&](const grid::Move& move) { visit(from, numbers.number(move.to)); });
      }
    };
    for_each_move([&](std::uint32_t /*from*/, std::uint32_t to) { ++first_[to]; });
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    sources_.resize(first_.back());
    for_each_move([&](std::uint32_t from, std::uint32_t to) { sources_[--first_[to]] = from; });
  }

  [[nodiscard]] std::span<const std::uint32_t> sources(std::uint32_t node) const {
    return std::span(sources_).subspan(first_[node], first_[node + 1] - first_[node]);
  }

 private:
  std::vector<std::size_t> first_;
  std::vector<std::uint32_t> sources_;
};

/// Dijkstra's search. The costs are on the cells, so the first move to find a node is a cheapest
/// one, and each node enters the heap once.
class CheapestFirst {
 public:
  CheapestFirst(const Frame& frame, Direction direction)
      : frame_(&frame),
        forward_(direction == Direction::forward),
        numbers_(frame.scope()),
        found_(numbers_.size()) {}

  std::vector<std::uint32_t> run(job::Monitor& monitor) {
    const MovesInto into = forward_ ? MovesInto() : MovesInto(*frame_, monitor);
    find_ends();
    std::vector<std::uint32_t> order;
    while (!heap_.empty()) {
      const arith::SignedWide sum = std::get<0>(heap_.top());
      const std::uint32_t number = std::get<2>(heap_.top());
      heap_.pop();
      if (order.size() % nodes_between_checks == 0) {
        monitor.check();
      }
      order.push_back(number);
      if (forward_) {
        const grid::Node node = numbers_.node(number);
        frame_->for_each_move(node, frame_->cell(node.at),
                              [&](const grid::Move& move) { find(move.to, sum); });
      } else {
        for (const std::uint32_t source : into.sources(number)) {
          find(numbers_.node(source), sum);
        }
      }
    }
    return order;
  }

 private:
  void find_ends() {
    const Scope& scope = frame_->scope();
    const grid::Moves& moves = *scope.moves;
    for (Index row = scope.area.first.row; row <= scope.area.last.row; ++row) {
      if (forward_) {
        moves.for_each_start(row, scope.cols(),
                             [&](Index col) { find({{row, col}, *moves.first_state()}, 0); });
        continue;
      }
      moves.for_each_goal(row, scope.cols(), [&](Index col) {
        for (grid::Node node{{row, col}}; node.state < moves.states(); ++node.state) {
          if (moves.is_complete(node)) {
            find(node, 0);
          }
        }
      });
    }
  }

  void find(grid::Node node, arith::SignedWide before) {
    const std::uint32_t number = numbers_.number(node);
    if (found_[number] || frame_->cell(node.at).rule == Rule::blocked) {
      return;
    }
    found_[number] = true;
    const arith::SignedWide cost = frame_->scope().moves->cost(node.at);
    // A lone end that weighs 0 has the sum of the cells that it follows, so it waits for them.
    const bool is_far_end = (node.at == frame_->scope().grid().goal()) == forward_;
    heap_.emplace(before + cost, cost > 0 ? 0 : (is_far_end ? 2 : 1), number);
  }

  using Entry = std::tuple<arith::SignedWide, int, std::uint32_t>;

  const Frame* frame_;
  bool forward_;
  NodeNumbers numbers_;
  std::vector<bool> found_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap_;
};

}  // namespace

NodeNumbers::NodeNumbers(const Scope& scope)
    : first_(scope.area.first),
      cols_(static_cast<std::uint32_t>(scope.area.cols())),
      states_(static_cast<std::uint32_t>(scope.moves->states())),
      size_(static_cast<std::uint32_t>(std::min(scope.nodes(), 0x1p32 - 1))) {
  if (size_ == UINT32_MAX) {
    throw LimitError("too-many-nodes",
                     "steps that do not run down the rows need fewer than 2^32 cells times states",
                     "use a smaller grid");
  }
}

std::vector<std::uint32_t> order_nodes(const Frame& frame, Direction direction,
                                       job::Monitor& monitor) {
  return frame.scope().moves->flow() == grid::Flow::ranked
             ? order_by_rank(frame, direction, monitor)
             : CheapestFirst(frame, direction).run(monitor);
}

}  // namespace pathcount::sweep
