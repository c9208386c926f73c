// Where a problem has no rules, the right tables are those that its reference solution computes.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include "judge/trace/compare.hpp"

namespace pathcount::judge::tracing {
namespace {

/// The variables of two indexes that are computed from their own other entries, as an input is not.
std::set<Indexed> recurrences_in(std::span<const Stream> streams) {
  std::set<Indexed> found;
  for (const Stream& stream : streams) {
    for (const Write& write : stream.writes) {
      const auto is_earlier_entry = [&](const Read& read) {
        return read.variable == write.variable && read.index != write.index;
      };
      if (write.variable.rank == 2 && std::ranges::any_of(write.reads, is_earlier_entry)) {
        found.insert(write.variable);
      }
    }
  }
  return found;
}

/// An entry that feeds the answer, and all that it was computed from.
void mark_critical(RightTable& table, std::size_t cell) {
  if (!std::exchange(table.cells[cell].is_critical, true)) {
    for (const Term& term : table.cells[cell].terms) {
      mark_critical(table, term.cell);
    }
  }
}

RightTable copy_table(const Placement& placement, const Stream& stream,
                      const problems::Case& input) {
  RightTable table{{Meaning::copied}, input.rows, input.cols};
  table.cells.resize(static_cast<std::size_t>(input.rows * input.cols));
  const auto cell_of = [&](const Entry& entry) {
    return entry.variable == placement.variable ? table.cell_at(placement.spot_of(entry).at)
                                                : std::nullopt;
  };
  for (const Write& write : stream.writes) {
    if (const auto cell = cell_of(write)) {
      RightCell& right = table.cells[*cell];
      right.value = std::abs(write.value) < vast ? std::optional(write.value) : std::nullopt;
      right.is_live = true;
      for (const Read& read : write.reads) {
        if (const auto source = cell_of(read);
            source && source != cell && std::ranges::count(right.terms, source, &Term::cell) == 0) {
          right.terms.push_back({*source});
        }
      }
    }
  }
  for (const Read& read : stream.last_reads) {
    if (const auto cell = cell_of(read)) {
      table.cells[*cell].is_end = true;
      mark_critical(table, *cell);
    }
  }
  // An answer such as the table's total is not read from single entries.
  if (std::ranges::none_of(table.cells, &RightCell::is_end)) {
    for (RightCell& cell : table.cells) {
      cell.is_end = cell.is_critical = cell.is_live;
    }
  }
  return table;
}

}  // namespace

void copy_right_tables(std::span<Run> runs, std::span<const Stream> reference) {
  for (const Indexed& variable : recurrences_in(reference)) {
    // The placement that leaves the fewest cells without a value.
    std::vector<RightTable> best;
    std::ptrdiff_t most_set = -1;
    for (int form = 0; form < 8; ++form) {
      const auto row_at = static_cast<std::size_t>(form / 4);
      const Placement placement{variable, row_at, 1 - row_at, {form / 2 % 2, form % 2}};
      std::vector<RightTable> tables;
      std::ptrdiff_t set = 0;
      for (std::size_t at = 0; at < runs.size(); ++at) {
        tables.push_back(copy_table(placement, reference[at], runs[at].test.input));
        set += std::ranges::count(tables.back().cells, true, &RightCell::is_live);
      }
      if (set > most_set) {
        most_set = set;
        best = std::move(tables);
      }
    }
    for (std::size_t at = 0; at < runs.size(); ++at) {
      runs[at].tables.push_back(std::move(best[at]));
    }
  }
}

}  // namespace pathcount::judge::tracing
