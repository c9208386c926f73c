#include "pathcount/table.hpp"

#include <algorithm>
#include <array>

#include "arith/integers.hpp"
#include "explain/shading.hpp"
#include "explain/tabulate.hpp"
#include "pathcount/error.hpp"
#include "pathcount/parse.hpp"

namespace pathcount {
namespace {

constexpr std::array<std::string_view, 3> counts_names{"to", "from", "through"};

/// Where a cell, or one of its parts, is in a table's lists.
std::size_t index_in(const Table& table, bool sums, Position at,
                     std::optional<std::size_t> heading = {}) {
  const Window window = table.window;
  if (sums != table.sums) {
    throw InputError("other-table", sums ? "this table holds counts, not sums"
                                         : "this table holds sums, not counts");
  }
  if (heading && *heading >= table.headings) {
    throw InputError("no-such-heading", table.headings == 0
                                            ? Phrase("this table is not split by heading")
                                            : Phrase("the headings are 0 to {}, not {}",
                                                     table.headings - 1, *heading));
  }
  if (!window.contains(at)) {
    throw InputError("outside-window",
                     {"the cell {} is outside the table's window, from {} to {}", to_string(at),
                      to_string(window.first), to_string(window.last)});
  }
  const Position own{at.row - window.first.row, at.col - window.first.col};
  if (table.diagonal && own.row != own.col) {
    throw InputError("off-diagonal", {"the cell {} is not on the table's diagonal", to_string(at)});
  }
  const auto cell =
      static_cast<std::size_t>(table.diagonal ? own.row : (own.row * window.cols()) + own.col);
  return heading ? (cell * table.headings) + *heading : cell;
}

Number number_at(const Table::Values& values, std::size_t index) {
  return std::visit(
      [&]<class Value>(const std::vector<Value>& list) {
        if constexpr (std::is_integral_v<Value>) {
          return Number(arith::to_integer(list.at(index)));
        } else if constexpr (std::is_same_v<Value, mpq_class>) {
          return Number::of_fraction(list.at(index));
        } else {
          return Number(list.at(index));
        }
      },
      values);
}

}  // namespace

std::string_view to_string(Counts counts) {
  return counts_names.at(static_cast<std::size_t>(counts));
}

Counts parse_counts(std::string_view name) {
  for (const Counts counts : {Counts::to, Counts::from, Counts::through}) {
    if (name == to_string(counts)) {
      return counts;
    }
  }
  throw InputError("bad-counts", "the counts must be to, from or through");
}

Window parse_window(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) {
    throw InputError("bad-window",
                     "a window is two corners with a colon between them, such as 0,0:9,9");
  }
  return {parse_position(text.substr(0, colon)), parse_position(text.substr(colon + 1))};
}

Number Table::at(Position cell) const { return number_at(totals, index_in(*this, false, cell)); }

Number Table::at(Position cell, std::size_t heading) const {
  return number_at(parts, index_in(*this, false, cell, heading));
}

const std::optional<Amount>& Table::sum(Position cell) const {
  return best_sums.at(index_in(*this, true, cell));
}

const std::optional<Amount>& Table::sum(Position cell, std::size_t heading) const {
  return best_parts.at(index_in(*this, true, cell, heading));
}

Table table(const Grid& grid, const TableOptions& options) {
  Window window = options.window.value_or(grid::all_cells(grid));
  grid::require_inside(grid, window.first, "the window's corner");
  grid::require_inside(grid, window.last, "the window's corner");
  if (window.rows() < 1 || window.cols() < 1) {
    throw InputError(
        "empty-window",
        {"the window from {} to {} is empty", to_string(window.first), to_string(window.last)},
        "give its top left cell first");
  }
  if (options.diagonal) {
    const Index further = std::min(window.rows(), window.cols()) - 1;
    window.last = {window.first.row + further, window.first.col + further};
    return explaining::tabulate(grid, options, window);
  }
  Table result = explaining::tabulate(grid, options, window);
  if (options.shaded && result.numbers.kind() == Numbers::Kind::modular) {
    result.shades = explaining::shade_table(explaining::tabulate(
        explaining::without_signs(grid),
        {.counts = options.counts, .numbers = Numbers::approximate(), .control = options.control},
        window));
  } else if (options.shaded) {
    result.shades = explaining::shade_table(result);
  }
  return result;
}

}  // namespace pathcount
