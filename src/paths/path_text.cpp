#include "paths/path_text.hpp"

#include <fmt/core.h>

#include <algorithm>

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
    case grid::Obstacle::order:
      return {grid.conditions().order == Order::rising ? "the weight does not rise from {} to {}"
                                                       : "the weight does not fall from {} to {}",
              grid.weight(from), grid.weight(to)};
    case grid::Obstacle::corner:
      return "it cuts the corner of a blocked cell";
    default:
      return passed_stop(moves, from, move);
  }
}

/// Takes the start, if there is one, off the front of the path.
grid::Node read_start(const grid::Moves& moves, std::string_view& path) {
  const Grid& grid = moves.grid();
  Position start = grid.start();
  if (const std::size_t end = std::min(path.find(' '), path.size());
      path.substr(0, end).find(',') != std::string_view::npos) {
    start = parse_position(path.substr(0, end));
    path.remove_prefix(std::min(end + 1, path.size()));
  } else if (grid.has_several_starts()) {
    throw InputError("path-without-start",
                     "the grid has several starts, so a path must name its own",
                     {"write it as '{}LETTERS'", write_start(grid, start)});
  }
  if (!grid.contains(start) || !moves.may_start(start) || grid.cell(start).rule == Rule::blocked) {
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
                       : "the path has too few turns, or a sum that the divisor does not divide");
}

}  // namespace

std::string write_start(const Grid& grid, Position start) {
  return grid.has_several_starts() ? fmt::format("{},{} ", start.row, start.col) : "";
}

std::vector<grid::Move> trace_path(const grid::Moves& moves, std::string_view path) {
  const Grid& grid = moves.grid();
  for (const Phrase& fault :
       {explaining::blocked_stop(grid), explaining::stop_out_of_order(grid)}) {
    if (!fault.empty()) {
      throw InputError("no-path", {"the grid has no path: {}", fault});
    }
  }
  const std::string letters = grid::letters_of(grid);
  std::vector<grid::Move> stops{{read_start(moves, path)}};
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
  require_end(moves, stops.back().to, stops.size());
  return stops;
}

}  // namespace pathcount::paths
