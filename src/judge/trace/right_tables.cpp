// The grids are tiny, so the moves are listed once and every table is relaxed until it settles.
#include "judge/trace/right_tables.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "grid/moves.hpp"
#include "judge/trace/stream.hpp"

namespace pathcount::judge::tracing {
namespace {

/// Some paths: how many there are or, under a sum, the best sum and how many have it.
struct Tally {
  double paths = 0;
  double sum = 0;
  bool operator==(const Tally&) const = default;
};

/// A node is a cell and a state, numbered as cell * states + state.
class PathGraph {
 public:
  struct Edge {
    std::size_t from;
    std::size_t to;
    std::size_t step;
  };

  PathGraph(const Grid& grid, const grid::Moves& moves, Meaning::Measure goal)
      : states(moves.states()), goal_(goal) {
    for (Index cell = 0; cell < grid.rows() * grid.cols(); ++cell) {
      const Position at{cell / grid.cols(), cell % grid.cols()};
      RightCell& facts = cells.emplace_back();
      facts.is_absent = !grid.span(at.row).contains(at.col);
      facts.is_blocked = facts.is_absent || grid.cell(at).rule == Rule::blocked;
      facts.weight = grid.weights() && !grid.conditions().order_only
                         ? static_cast<double>(grid.weight(at))
                         : 1;
      for (grid::State state = 0; state < states; ++state) {
        const auto add_edge = [&](const grid::Move& move) {
          const auto to = static_cast<std::size_t>((move.to.at.row * grid.cols()) + move.to.at.col);
          edges.push_back({starts.size(), (to * states) + move.to.state, move.step});
        };
        moves.for_each({at, state}, facts.is_blocked ? Cell{} : grid.cell(at), add_edge);
        starts.push_back(grid.is_start(at) && moves.first_state() == state);
        ends.push_back(grid.is_goal(at) && moves.is_complete({at, state}));
      }
    }
    to = settle(starts, &Edge::from, &Edge::to);
    from = settle(ends, &Edge::to, &Edge::from);
    for (std::size_t node = 0; node < to.size(); ++node) {
      add(whole, ends[node] ? to[node] : Tally{});
    }
  }

  [[nodiscard]] const RightCell& cell_of(std::size_t node) const { return cells[node / states]; }

  void add(Tally& tally, Tally more) const {
    const bool is_better = goal_ == Meaning::least ? more.sum < tally.sum : more.sum > tally.sum;
    if (more.paths != 0 && (tally.paths == 0 || is_better)) {
      tally = more;
    } else if (more.sum == tally.sum) {
      tally.paths += more.paths;
    }
  }

  /// The paths, with the node's cell added to each.
  [[nodiscard]] Tally through(std::size_t node, Tally tally) const {
    return cell_of(node).is_blocked || tally.paths == 0
               ? Tally{}
               : Tally{tally.paths, goal_ == Meaning::count ? 0 : tally.sum + cell_of(node).weight};
  }

  std::size_t states;
  std::vector<RightCell> cells;
  std::vector<Edge> edges;
  std::vector<bool> starts;
  std::vector<bool> ends;
  /// The paths to each node and from it, with its own cell; and those from start to goal.
  std::vector<Tally> to;
  std::vector<Tally> from;
  Tally whole;

 private:
  [[nodiscard]] std::vector<Tally> settle(const std::vector<bool>& origins,
                                          std::size_t Edge::* tail,
                                          std::size_t Edge::* head) const {
    std::vector<Tally> tallies(origins.size());
    for (std::size_t round = 0; round <= origins.size(); ++round) {
      std::vector<Tally> next(origins.size());
      for (const Edge& edge : edges) {
        add(next[edge.*head], tallies[edge.*tail]);
      }
      for (std::size_t node = 0; node < next.size(); ++node) {
        add(next[node], {origins[node] ? 1.0 : 0.0, 0});
        next[node] = through(node, next[node]);
      }
      if (std::exchange(tallies, next) == next) {
        break;
      }
    }
    return tallies;
  }

  Meaning::Measure goal_;
};

class Tabulator {
 public:
  Tabulator(const PathGraph& graph, const grid::Moves& moves, RightTable blank, std::size_t step)
      : graph_(graph),
        moves_(moves),
        table_(std::move(blank)),
        meaning_(table_.meaning),
        step_(step),
        tallies_(graph.cells.size()) {
    table_.cells = graph.cells;
  }

  RightTable run() && {
    if (meaning_.heading == Meaning::leaving) {
      for (const PathGraph::Edge& edge : graph_.edges) {
        if (edge.step == step_) {
          take(edge.from, graph_.through(edge.from, graph_.from[edge.to]));
        }
      }
      take_those_that_stop();
    } else {
      for (std::size_t node = 0; node < graph_.to.size(); ++node) {
        const auto state = static_cast<grid::State>(node % graph_.states);
        if (meaning_.heading == Meaning::arriving
                ? moves_.heading(state) == step_
                : !meaning_.is_backward || moves_.first_state() == state) {
          take(node, graph_.from[node]);
        }
      }
    }
    for (std::size_t cell = 0; cell < tallies_.size(); ++cell) {
      RightCell& right = table_.cells[cell];
      if (!meaning_.is_sum()) {
        right.value = tallies_[cell].paths;
      } else if (tallies_[cell].paths != 0) {
        right.value = tallies_[cell].sum - (meaning_.omits_own ? right.weight : 0);
      }
    }
    if (graph_.states == 1) {
      add_terms();
    }
    return std::move(table_);
  }

 private:
  /// Counts a node towards its cell. `onward` are its paths to the goal that the table keeps.
  void take(std::size_t node, Tally onward) {
    const std::size_t cell = node / graph_.states;
    RightCell& right = table_.cells[cell];
    const Tally hither = graph_.to[node];
    if (!meaning_.is_backward) {
      graph_.add(tallies_[cell], hither);
    } else if (tallies_[cell].paths == 0) {
      tallies_[cell] = onward;
    }
    right.is_end |= (meaning_.is_backward ? graph_.starts : graph_.ends)[node];
    right.is_live |= right.is_end || (meaning_.is_backward ? hither : onward).paths != 0;
    right.is_critical |= hither.paths != 0 && onward.paths != 0 &&
                         (meaning_.measure == Meaning::count ||
                          hither.sum + onward.sum - right.weight == graph_.whole.sum);
    const Position at = table_.position(cell);
    if (meaning_.is_backward ? moves_.grid().is_goal(at) : moves_.grid().is_start(at)) {
      right.base = !meaning_.is_sum() ? 1 : meaning_.omits_own ? 0 : right.weight;
    }
  }

  /// A solution counts the paths that would leave the grid or the goal like any others.
  void take_those_that_stop() {
    for (std::size_t node = 0; node < graph_.to.size() && !meaning_.is_backward; ++node) {
      const Position at = table_.position(node / graph_.states);
      const auto state = static_cast<grid::State>(node % graph_.states);
      const grid::Obstacle obstacle =
          moves_.attempt({at, state}, moves_.grid().cell(at), step_).obstacle;
      if (obstacle == grid::Obstacle::edge || obstacle == grid::Obstacle::goal) {
        take(node, {});
      }
    }
  }

  void add_terms() {
    for (const PathGraph::Edge& edge : graph_.edges) {
      const std::size_t source = meaning_.is_backward ? edge.to : edge.from;
      const std::size_t cell = meaning_.is_backward ? edge.from : edge.to;
      const bool is_tie = tallies_[source].sum + table_.cells[cell].weight == tallies_[cell].sum;
      if (!table_.cells[source].is_absent && (meaning_.measure != Meaning::ties || is_tie)) {
        table_.cells[cell].terms.push_back(
            {source,
             meaning_.is_sum() ? table_.cells[meaning_.omits_own ? source : cell].weight : 0});
      }
    }
  }

  const PathGraph& graph_;
  const grid::Moves& moves_;
  RightTable table_;
  Meaning meaning_;
  std::size_t step_;
  std::vector<Tally> tallies_;
};

Meaning::Measure measure_of(problems::Output output) {
  return output == problems::Output::min   ? Meaning::least
         : output == problems::Output::max ? Meaning::greatest
                                           : Meaning::count;
}

/// Whether a path's state is only its last moves, and its sum only that of its cells. Any condition
/// that is not named here rules the tables out.
bool has_plain_tables(const Grid& grid, const problems::Case& input) {
  const Conditions& given = grid.conditions();
  return input.later.empty() && grid.via().empty() &&
         given == Conditions{.order = given.order,
                             .keep = given.keep,
                             .clear_corners = given.clear_corners,
                             .avoid = given.avoid,
                             .heading = given.heading,
                             .order_only = given.order_only};
}

/// A depth-first search for a path with that sum, which gives up after `budget` nodes.
bool find_path(const PathGraph& graph, std::size_t node, double sum, int& budget,
               std::vector<std::size_t>& path) {
  if (graph.from[node].paths == 0 || --budget < 0 || std::ranges::count(path, node) != 0) {
    return false;
  }
  path.push_back(node);
  sum -= graph.cell_of(node).weight;
  if (graph.ends[node] && sum == 0) {
    return true;
  }
  // The best way on is tried first, so a best path is found at once.
  for (const bool is_best : {true, false}) {
    for (const PathGraph::Edge& edge :
         std::ranges::equal_range(graph.edges, node, {}, &PathGraph::Edge::from)) {
      if ((graph.from[edge.to].sum == sum) == is_best &&
          find_path(graph, edge.to, sum, budget, path)) {
        return true;
      }
    }
  }
  path.pop_back();
  return false;
}

}  // namespace

std::optional<std::size_t> RightTable::cell_at(Position at) const {
  if (at.row < 0 || at.row >= rows || at.col < 0 || at.col >= cols) {
    return std::nullopt;
  }
  const auto cell = static_cast<std::size_t>((at.row * cols) + at.col);
  return cells[cell].is_absent ? std::nullopt : std::optional(cell);
}

Position RightTable::position(std::size_t cell) const {
  return {static_cast<Index>(cell) / cols, static_cast<Index>(cell) % cols};
}

bool RightTable::are_equal(double one, double other) const {
  return one == other || (modulus != 0 && !meaning.is_sum() && std::max(one, other) < 1e15 &&
                          std::min(one, other) >= 0 && std::min(one, other) < modulus &&
                          std::min(one, other) != 0 && std::fmod(one - other, modulus) == 0);
}

std::optional<double> RightTable::combine(std::optional<double> so_far, double more) const {
  return !so_far                                ? more
         : meaning.measure == Meaning::least    ? std::min(*so_far, more)
         : meaning.measure == Meaning::greatest ? std::max(*so_far, more)
                                                : *so_far + more;
}

std::optional<double> RightTable::from_terms(std::size_t cell,
                                             std::span<const std::optional<double>> values) const {
  std::optional<double> value = cells[cell].base;
  for (const Term& term : cells[cell].terms) {
    value = values[term.cell] ? combine(value, *values[term.cell] + term.gain) : value;
  }
  return value;
}

Grid question_of(const problems::Spec& spec, const problems::Case& input) {
  Grid grid = to_grid(spec, input);
  if (const problems::Output first = spec.outputs.front(); first != problems::Output::count) {
    grid.apply({.conditions = {.keep = first == problems::Output::min ? Keep::min : Keep::max}});
  }
  return grid;
}

std::vector<RightTable> right_tables(const problems::Spec& spec, const problems::Case& input) {
  const Grid grid = question_of(spec, input);
  if (!has_plain_tables(grid, input)) {
    return {};
  }
  const bool by_heading = !spec.conditions.avoid.empty() ||
                          std::ranges::count(spec.cells, Rule::straight, &Cell::rule) != 0;
  const grid::Moves moves(grid, {.keeps_heading = by_heading});
  std::vector<RightTable> tables;
  for (const problems::Output output : spec.outputs) {
    Meaning meaning{measure_of(output)};
    const bool counts_ties = !meaning.is_sum() && spec.conditions.keep;
    const Meaning::Measure kept =
        spec.conditions.keep == Keep::min ? Meaning::least : Meaning::greatest;
    const PathGraph graph(grid, moves, counts_ties ? kept : meaning.measure);
    meaning.measure = counts_ties ? Meaning::ties : meaning.measure;
    const auto add = [&](Meaning::Heading heading, std::size_t step) {
      meaning.heading = heading;
      meaning.step = grid.steps()[step];
      for (int form = 0; form < (meaning.is_sum() ? 4 : 2); ++form) {
        meaning.is_backward = form % 2 == 1;
        meaning.omits_own = form >= 2;
        const auto modulus = static_cast<double>(spec.about.numbers.modulus());
        tables.push_back(
            Tabulator(graph, moves, {meaning, grid.rows(), grid.cols(), modulus}, step).run());
      }
    };
    add(Meaning::any, 0);
    for (std::size_t step = 0; by_heading && step < grid.steps().size(); ++step) {
      add(Meaning::arriving, step);
      add(Meaning::leaving, step);
    }
  }
  return tables;
}

std::optional<Trace> missed_path(const problems::Spec& spec, const cases::NamedCase& test,
                                 const std::string& answer) {
  const Meaning meaning{measure_of(spec.outputs.front())};
  const Grid grid = question_of(spec, test.input);
  const double sum = number_in(answer);
  if (spec.outputs.size() != 1 || !meaning.is_sum() || !has_plain_tables(grid, test.input) ||
      !std::isfinite(sum)) {
    return std::nullopt;
  }
  const PathGraph graph(grid, grid::Moves(grid), meaning.measure);
  const RightTable shape{meaning, grid.rows(), grid.cols()};
  ShownTable weights;
  for (std::size_t cell = 0; cell < graph.cells.size(); ++cell) {
    const Position at = shape.position(cell);
    weights.cells.resize(static_cast<std::size_t>(at.row) + 1);
    weights.cells.back().push_back(graph.cells[cell].is_absent    ? ""
                                   : graph.cells[cell].is_blocked ? "#"
                                   : grid.weights()               ? std::to_string(grid.weight(at))
                                                                  : "1");
  }
  Trace trace{.kind = Trace::missed_path,
              .test = test,
              .answer = answer,
              .expected = test.answer,
              .meaning = meaning};
  trace.entry.value = answer;
  int budget = 200'000;
  for (const double wanted : {graph.whole.sum, sum}) {
    std::vector<std::size_t> path;
    for (std::size_t node = 0; node < graph.starts.size() && path.empty(); ++node) {
      if (graph.starts[node] && (!trace.tables.empty() || graph.from[node].sum == wanted) &&
          find_path(graph, node, wanted, budget, path)) {
        trace.tables.push_back(weights);
      }
    }
    for (const std::size_t node : path) {
      trace.tables.back().marked.push_back(shape.position(node / graph.states));
    }
  }
  return trace.tables.empty() || budget < 0 ? std::nullopt : std::optional(std::move(trace));
}

}  // namespace pathcount::judge::tracing
