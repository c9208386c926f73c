#include "paths/path_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/simple/search.hpp"
#include "explain/stops.hpp"
#include "pathcount/error.hpp"
#include "pathcount/parse.hpp"

namespace pathcount::paths {
namespace {

std::string show_byte(char byte) {
  return byte >= ' ' && byte <= '~'
             ? fmt::format("'{}'", byte)
             : fmt::format("byte 0x{:02x}", static_cast<unsigned char>(byte));
}

/// The first via cell or lone goal that a move leaves out of reach.
Phrase passed_stop(const grid::Moves& moves, Position from, const grid::Move& move) {
  const Grid& grid = moves.grid();
  const Position to = move.to.at;
  if (moves.can_return()) {
    return {};
  }
  std::optional<Position> next;
  for (const Position via : grid.via()) {
    if (moves.rank(via) > moves.rank(from) && (!next || moves.rank(via) < moves.rank(*next))) {
      next = via;
    }
  }
  const Position stop = next.value_or(grid.goal());
  const bool is_past =
      move.obstacle == grid::Obstacle::via ||
      ((next || !grid.has_several_goals()) && !grid::area_between(grid, {to, to}, {stop, stop}));
  return is_past
             ? Phrase("it ends on {}, past {}", to_string(to), explaining::name_stop(grid, stop))
             : Phrase();
}

/// Empty if the move is allowed.
Phrase fault_in_move(const grid::Moves& moves, Position from, const grid::Move& move) {
  const Grid& grid = moves.grid();
  const Position to = move.to.at;
  const Rule rule = grid.cell(from).rule;
  switch (move.obstacle) {
    case grid::Obstacle::goal:
      return "the path has already reached the goal";
    case grid::Obstacle::rule:
      return rule == Rule::dead_end ? Phrase("that cell is a dead end")
                                    : Phrase("that cell is {}", grid::name_rule(rule));
    case grid::Obstacle::turn:
      return "that cell allows no turning";
    case grid::Obstacle::edge:
      return {"it ends on {}, outside the {} x {} grid", to_string(to), grid.rows(), grid.cols()};
    default:
      break;
  }
  if (grid.cell(to).rule == Rule::blocked) {
    return {"it ends on {}, which is {}", to_string(to), explaining::why_closed(grid, to)};
  }
  switch (move.obstacle) {
    case grid::Obstacle::word:
      return "it completes a word that must be avoided";
    case grid::Obstacle::turns:
      return "it is one turn too many";
    case grid::Obstacle::moves:
      return "it is one move too many";
    case grid::Obstacle::sum:
      return "it puts the sum that is asked for out of reach";
    case grid::Obstacle::order:
      return {grid.conditions().order == Order::rising ? "the weight does not rise from {} to {}"
                                                       : "the weight does not fall from {} to {}",
              grid.weights()->amount(from.row, from.col).to_string(),
              grid.weights()->amount(to.row, to.col).to_string()};
    case grid::Obstacle::corner:
      return "it cuts the corner of a blocked cell";
    default:
      return passed_stop(moves, from, move);
  }
}

grid::Node first_node(const grid::Moves& moves, Position start) {
  const Grid& grid = moves.grid();
  if (!grid.contains(start) || !(moves.may_start(start) || grid.conditions().loops) ||
      grid.cell(start).rule == Rule::blocked) {
    throw InputError("bad-path-start", {"no path starts on {}", to_string(start)});
  }
  return {start, *moves.first_state()};
}

void require_end(const grid::Moves& moves, grid::Node last, std::size_t stops) {
  const Grid& grid = moves.grid();
  if (moves.may_end(last)) {
    return;
  }
  if (!grid.is_goal(last.at)) {
    throw InputError("short-path",
                     {"the path ends on {}, short of {}; move {} is missing", to_string(last.at),
                      grid.has_several_goals() ? Phrase("a goal")
                                               : Phrase("the goal {}", to_string(grid.goal())),
                      stops});
  }
  throw InputError("incomplete-path",
                   moves.is_complete(last)
                       ? "the path ends before it has stopped on every via cell"
                       : "the path has too few turns or moves, or not such a sum as is asked for");
}

void require_simple(const grid::Moves& moves, const std::vector<grid::Move>& stops) {
  std::vector<Position> cells;
  std::set<Position> seen;
  for (const grid::Move& stop : stops) {
    const bool closes = moves.grid().conditions().loops && &stop == &stops.back();
    if (!seen.insert(stop.to.at).second && !closes) {
      throw InputError("bad-move",
                       {"move {} stops on {} again", cells.size(), to_string(stop.to.at)});
    }
    cells.push_back(stop.to.at);
  }
  if (grid::avoids_itself(moves.grid()) && !engine::SimpleSearch(moves).is_path(cells)) {
    throw InputError("incomplete-path",
                     "the path misses a cell that it must stop on, or has not the shape or sum "
                     "that is asked for");
  }
}

std::vector<grid::Move> trace_from(const grid::Moves& moves, Position start,
                                   std::string_view path) {
  const Grid& grid = moves.grid();
  const std::string letters = grid::letters_of(grid);
  std::vector<grid::Move> stops{{first_node(moves, start)}};
  for (const char letter : grid::capitals(path)) {
    const std::size_t step = letters.find(letter);
    if (step == std::string::npos) {
      throw InputError("unknown-letter",
                       {"move {} is {}", stops.size(), show_byte(path[stops.size() - 1])},
                       {"write each move as one of the letters {}", letters});
    }
    const grid::Node from = stops.back().to;
    const grid::Move move = moves.attempt(from, grid.cell(from.at), step);
    if (const Phrase fault = fault_in_move(moves, from.at, move); !fault.empty()) {
      throw InputError("bad-move", {"move {} ({} from {}) is not allowed: {}", stops.size(), letter,
                                    to_string(from.at), fault});
    }
    stops.push_back(move);
  }
  if (!grid.conditions().loops) {
    require_end(moves, stops.back().to, stops.size());
  }
  if (grid::avoids_itself(grid) || grid.conditions().simple) {
    require_simple(moves, stops);
  }
  return stops;
}

/// From the one start where the letters make a path. Where the grid keeps the best paths, from the
/// first where their sum is best, as in the answer of `best`.
std::vector<grid::Move> trace_from_any_start(const grid::Moves& moves, std::string_view path) {
  constexpr double most_starts = 1 << 16;
  const Grid& grid = moves.grid();
  const Window starts = moves.start_bounds();
  std::vector<grid::Move> found;
  bool is_plain = grid::cell_count(starts) <= most_starts;
  for (Index row = starts.first.row; is_plain && row <= starts.last.row; ++row) {
    moves.for_each_start(row, {starts.first.col, starts.last.col}, [&](Index col) {
      try {
        std::vector<grid::Move> stops = trace_from(moves, {row, col}, path);
        is_plain = found.empty() || grid.conditions().keep;
        if (found.empty() || cost_of(moves, stops) < cost_of(moves, found)) {
          found = std::move(stops);
        }
      } catch (const InputError&) {
        return;  // The letters make no path from this start.
      }
    });
  }
  if (!is_plain || found.empty()) {
    throw InputError("path-without-start",
                     "the grid has several starts, so a path must name its own",
                     {"write it as '{}LETTERS'", write_start(grid, grid.start())});
  }
  return found;
}

}  // namespace

arith::SignedWide cost_of(const grid::Moves& moves, const std::vector<grid::Move>& stops) {
  arith::SignedWide cost = 0;
  for (std::size_t stop = 0; stop < stops.size(); ++stop) {
    cost += moves.cost(stops[stop].to.at) +
            (stop > 0 ? moves.cost(stops[stop - 1].to.at, stops[stop]) : 0);
  }
  return cost;
}

std::string write_start(const Grid& grid, Position start) {
  return grid.has_several_starts() || grid.conditions().loops
             ? fmt::format("{},{} ", start.row, start.col)
             : "";
}

std::vector<grid::Move> trace_path(const grid::Moves& moves, std::string_view path) {
  const Grid& grid = moves.grid();
  if (const Phrase fault = explaining::fault_in_stops(grid); !fault.empty()) {
    throw InputError("no-path", {"the grid has no path: {}", fault});
  }
  if (const std::size_t end = std::min(path.find(' '), path.size());
      path.substr(0, end).find(',') != std::string_view::npos) {
    return trace_from(moves, parse_position(path.substr(0, end)),
                      path.substr(std::min(end + 1, path.size())));
  }
  return grid.has_several_starts() ? trace_from_any_start(moves, path)
                                   : trace_from(moves, grid.start(), path);
}

}  // namespace pathcount::paths
