// Every placement of every variable is scored against every right table. An entry scores if it is
// right, and half as much if it follows by the right rule from its neighbours, so that a table is
// found even where one early mistake has spoilt most of it.
#include "judge/trace/reading.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace pathcount::judge::tracing {
namespace {

constexpr std::size_t most_planes = 8;
/// Fewer entries than this agree by chance.
constexpr int least_agreeing = 8;

/// The last write to each cell of one plane in one run, or null.
using Sheet = std::vector<const Write*>;
/// How often an entry was computed from one that lies so far before it.
using Offsets = std::map<Step, int>;

struct PlaneFacts {
  /// One for each run.
  std::vector<Sheet> sheets{};
  /// Of the reads that its writes make, and of the reads that are made of it.
  Offsets inward{};
  Offsets outward{};
};

struct Fit {
  int right = 0;
  int consistent = 0;
  int wrong = 0;
  int unset = 0;
  /// The runs that passed, and those of them with a wrong entry on a path that the answer counts.
  int passed = 0;
  int passed_by_luck = 0;

  [[nodiscard]] int score() const { return (2 * right) + consistent - unset; }
  /// Much luck means that the table stands for something else.
  [[nodiscard]] bool is_plausible(bool rolls) const {
    const int agreeing = right + consistent;
    return agreeing >= least_agreeing && agreeing * (rolls ? 1 : 3) >= wrong &&
           3 * passed_by_luck <= passed + 1;
  }
};

/// Whether the cell's value comes from those of its terms. A sum may have taken the wrong one.
bool follows(const RightTable& table, std::size_t cell,
             std::span<const std::optional<double>> held) {
  const std::vector<Term>& terms = table.cells[cell].terms;
  if (!table.meaning.is_sum()) {
    return !terms.empty() && table.from_terms(cell, held) == held[cell];
  }
  return std::ranges::any_of(terms, [&](const Term& term) {
    return held[term.cell] && *held[term.cell] + term.gain == held[cell];
  });
}

/// Whether nearly all of them are this one.
bool is_usual(const Offsets& offsets, Step step) {
  int others = 0;
  for (const auto& [offset, times] : offsets) {
    others += offset == step ? 0 : times;
  }
  return others == 0 || (offsets.contains(step) && offsets.at(step) >= 9 * others);
}

/// On open cells the tables of different headings hold the same numbers, so they are told apart by
/// the direction in which values flow.
bool flows_as(const PlaneFacts& facts, const Meaning& meaning, bool has_headings) {
  const Step step =
      meaning.is_backward ? Step{-meaning.step.rows, -meaning.step.cols} : meaning.step;
  if (meaning.heading == Meaning::any) {
    return !has_headings || (facts.inward.size() != 1 && facts.outward.size() != 1);
  }
  return is_usual(
      (meaning.heading == Meaning::arriving) != meaning.is_backward ? facts.inward : facts.outward,
      step);
}

class VariableReader {
 public:
  VariableReader(std::span<const Run> runs, Indexed variable)
      : runs_(runs), variable_(std::move(variable)) {
    std::map<int, std::string> only_values;
    std::set<int> varied;
    for (const Run& run : runs) {
      const Write* first = nullptr;
      for (const Write& write : run.stream.writes) {
        if (write.variable != variable_) {
          continue;
        }
        first = first != nullptr ? first : &write;
        for (std::size_t at = 0; at < variable_.rank; ++at) {
          if (write.index[at] != first->index[at]) {
            varying_.insert(at);
          }
        }
        if (only_values.emplace(write.site, write.text).first->second != write.text ||
            write.accumulates || std::ranges::any_of(write.reads, &Read::is_operand)) {
          varied.insert(write.site);
        }
      }
    }
    for (const auto& [site, value] : only_values) {
      if (!varied.contains(site)) {
        constant_sites_.insert(site);
      }
    }
  }

  std::vector<Reading> run() && {
    for (const Placement& placement : placements()) {
      read(placement);
    }
    std::ranges::stable_sort(readings_, std::greater{}, &Reading::score);
    if (!readings_.empty()) {
      const int least = readings_.front().score - margin(readings_.front().score);
      const bool is_whole_table = readings_.front().placement.row_at.has_value();
      std::erase_if(readings_, [&](const Reading& reading) {
        return reading.score < least || (is_whole_table && !reading.placement.row_at);
      });
    }
    return std::move(readings_);
  }

 private:
  static int margin(int score) { return std::max(4, score / 25); }

  [[nodiscard]] std::vector<Placement> placements() const {
    std::vector<Placement> all;
    const auto others = [&](std::size_t one, std::size_t other) {
      std::vector<std::size_t> rest(varying_.begin(), varying_.end());
      std::erase_if(rest, [&](std::size_t at) { return at == one || at == other; });
      return rest;
    };
    for (const std::size_t col : varying_) {
      for (const std::size_t row : varying_) {
        for (int shift = 0; row != col && shift < 4; ++shift) {
          all.push_back({variable_, row, col, {shift / 2, shift % 2}, others(row, col)});
        }
      }
      // The other index of two rows that take turns means nothing.
      const bool may_roll = !variable_.is_function && varying_.size() <= 2 && !has_headings();
      for (int form = 0; may_roll && form < 16; ++form) {
        all.push_back({.variable = variable_,
                       .col_at = col,
                       .offset = {0, form % 2},
                       .rolls_back = form / 2 % 2 == 1,
                       .rolls_sideways = form / 4 % 2 == 1,
                       .rows_skipped = form / 8});
      }
    }
    return all;
  }

  /// A filler writes every cell of the largest grid, and computes nothing.
  [[nodiscard]] std::set<int> fillers_of(const Placement& placement) const {
    const Run& run = *std::ranges::max_element(runs_, {}, [](const Run& each) {
      return std::pair(std::min(each.test.input.rows, each.test.input.cols),
                       each.stream.writes.size());
    });
    const RightTable& table = run.tables.front();
    const auto spots = placement.spots_of(run);
    std::map<int, std::set<std::size_t>> cells;
    std::set<int> computing;
    for (std::size_t at = 0; at < spots.size() && placement.row_at && !variable_.is_function;
         ++at) {
      const Write& write = run.stream.writes[at];
      if (const auto cell = spots[at] ? table.cell_at(spots[at]->at) : std::nullopt) {
        cells[write.site].insert(*cell);
        if (!constant_sites_.contains(write.site) && write.value != table.cells[*cell].weight) {
          computing.insert(write.site);
        }
      }
    }
    std::set<int> fillers;
    for (const auto& [site, written] : cells) {
      if (!computing.contains(site) &&
          std::ssize(written) == std::ranges::count(table.cells, false, &RightCell::is_absent)) {
        fillers.insert(site);
      }
    }
    return fillers;
  }

  void add_offsets(const Placement& placement, const Write& write,
                   std::map<Plane, PlaneFacts>& planes) const {
    for (const Read& read : write.reads) {
      // The input, and a table of marks, are read too.
      const bool is_computed = read.variable == variable_ || (read.origin && read.is_operand);
      if (read.variable.rank != variable_.rank || write.variable.rank != variable_.rank ||
          read.variable.is_function != write.variable.is_function || !is_computed) {
        continue;
      }
      const Spot to = placement.spot_of(write);
      const Spot from = placement.spot_of(read);
      const Step offset{to.at.row - from.at.row, to.at.col - from.at.col};
      if (offset != Step{} && write.variable == variable_ && planes.contains(to.plane)) {
        ++planes.at(to.plane).inward[offset];
      }
      if (offset != Step{} && read.variable == variable_ && planes.contains(from.plane)) {
        ++planes.at(from.plane).outward[offset];
      }
    }
  }

  /// Also counts the computed entries that lie outside the grid.
  std::map<Plane, PlaneFacts> planes_of(const Reading& reading, int& outside) const {
    std::map<Plane, PlaneFacts> planes;
    for (std::size_t number = 0; number < runs_.size() && planes.size() <= most_planes; ++number) {
      const Run& run = runs_[number];
      const auto spots = reading.placement.spots_of(run);
      std::set<Position> strays;
      for (std::size_t at = 0; at < spots.size(); ++at) {
        const Write& write = run.stream.writes[at];
        if (!spots[at] || reading.fillers.contains(write.site)) {
          continue;
        }
        if (const auto cell = run.tables.front().cell_at(spots[at]->at)) {
          std::vector<Sheet>& sheets = planes[spots[at]->plane].sheets;
          sheets.resize(runs_.size());
          sheets[number].resize(run.tables.front().cells.size());
          sheets[number][*cell] = &write;
        } else if (!constant_sites_.contains(write.site)) {
          strays.insert(spots[at]->at);
        }
      }
      outside += static_cast<int>(strays.size());
      for (const Write& write : run.stream.writes) {
        if (has_headings() && reading.placement.row_at) {
          add_offsets(reading.placement, write, planes);
        }
      }
    }
    return planes;
  }

  [[nodiscard]] bool has_headings() const {
    return runs_.front().tables.back().meaning.heading != Meaning::any;
  }

  /// Whether the write read an entry of one of the cell's terms.
  [[nodiscard]] bool reads_a_term(const Placement& placement, const Write& write,
                                  const RightTable& table, std::size_t cell) const {
    return placement.row_at && std::ranges::any_of(write.reads, [&](const Read& read) {
             return read.variable == variable_ &&
                    std::ranges::count(table.cells[cell].terms,
                                       table.cell_at(placement.spot_of(read).at), &Term::cell) != 0;
           });
  }

  void add_fit(const Placement& placement, const Sheet& sheet, const Run& run,
               const RightTable& table, Fit& fit) const {
    bool is_spoilt = false;
    std::vector<std::optional<double>> held(sheet.size());
    for (std::size_t cell = 0; cell < sheet.size(); ++cell) {
      const RightCell& right = table.cells[cell];
      held[cell] = sheet[cell] != nullptr && !right.is_blocked ? sheet[cell]->value : right.value;
    }
    for (std::size_t cell = 0; cell < sheet.size(); ++cell) {
      const RightCell& right = table.cells[cell];
      const Write* write = sheet[cell];
      if (write == nullptr || right.is_blocked || !right.value || right.is_origin()) {
        fit.unset += static_cast<int>(write == nullptr && right.is_critical && !right.base);
        continue;
      }
      const bool is_right = table.are_equal(write->value, *right.value);
      // The input, a mark of a visit and an empty table hold such values too.
      const bool is_telling = write->value != 0 && !constant_sites_.contains(write->site) &&
                              (!table.meaning.is_sum() || write->value != right.weight);
      if (is_right) {
        fit.right += static_cast<int>(is_telling);
      } else if (follows(table, cell, held)) {
        fit.consistent += is_telling || reads_a_term(placement, *write, table, cell) ? 1 : 0;
      } else {
        fit.wrong += static_cast<int>(right.is_live && *right.value != 0);
      }
      is_spoilt |= right.is_critical && !right.base && !is_right;
    }
    fit.passed += run.passed && !sheet.empty() ? 1 : 0;
    fit.passed_by_luck += run.passed && is_spoilt ? 1 : 0;
  }

  /// The score of each table that the plane may hold, the best first.
  [[nodiscard]] std::vector<std::pair<int, std::size_t>> candidates(const Placement& placement,
                                                                    const PlaneFacts& facts,
                                                                    bool is_backward) const {
    std::vector<std::pair<int, std::size_t>> found;
    for (std::size_t table = 0; table < runs_.front().tables.size(); ++table) {
      const Meaning& meaning = runs_.front().tables[table].meaning;
      if (meaning.is_backward != is_backward || !flows_as(facts, meaning, has_headings()) ||
          (meaning.heading == Meaning::any && has_headings() && !placement.plane_at.empty())) {
        continue;
      }
      Fit fit;
      for (std::size_t run = 0; run < runs_.size(); ++run) {
        add_fit(placement, facts.sheets[run], runs_[run], runs_[run].tables[table], fit);
      }
      if (fit.is_plausible(!placement.row_at)) {
        // Each plane of a table of headings is unset in many cells.
        found.emplace_back(fit.score() + (meaning.heading == Meaning::any ? 0 : fit.unset), table);
      }
    }
    std::ranges::stable_sort(found, std::greater{}, &std::pair<int, std::size_t>::first);
    return found;
  }

  void read(const Placement& placement) {
    const Reading blank{.placement = placement, .fillers = fillers_of(placement)};
    int outside = 0;
    const std::map<Plane, PlaneFacts> planes = planes_of(blank, outside);
    if (planes.size() > most_planes) {
      return;
    }
    for (const bool is_backward : {false, true}) {
      Reading best = blank;
      // A row that rolls can mimic a whole table that is filled in order, so it must do better.
      best.score = -outside - (placement.row_at ? 0 : least_agreeing);
      std::vector<std::tuple<Plane, std::size_t, int>> others;
      for (const auto& [plane, facts] : planes) {
        const auto found = candidates(placement, facts, is_backward);
        best.is_whole = best.is_whole && !found.empty();
        for (const auto& [score, table] : found) {
          if (best.tables.emplace(plane, table).second) {
            best.score += score;
          } else {
            others.emplace_back(plane, table, found.front().first - score);
          }
        }
      }
      if (best.tables.empty() || best.score < least_agreeing) {
        continue;
      }
      readings_.push_back(best);
      for (const auto& [plane, table, loss] : others) {
        Reading& rival = readings_.emplace_back(best);
        rival.tables[plane] = table;
        rival.score -= loss;
      }
    }
  }

  std::span<const Run> runs_;
  Indexed variable_;
  /// The indexes that change within a run. The others, such as a size, say nothing.
  std::set<std::size_t> varying_;
  /// The sites that always write the same value, and read nothing for it.
  std::set<int> constant_sites_;
  std::vector<Reading> readings_;
};

}  // namespace

std::vector<std::vector<Reading>> find_readings(std::span<const Run> runs) {
  constexpr std::size_t most_indexes = 8;
  std::set<Indexed> variables;
  for (const Run& run : runs) {
    for (const Write& write : run.stream.writes) {
      if (write.variable.rank <= most_indexes) {
        variables.insert(write.variable);
      }
    }
  }
  std::vector<std::vector<Reading>> all;
  for (const Indexed& variable : variables) {
    if (std::vector<Reading> readings = VariableReader(runs, variable).run(); !readings.empty()) {
      all.push_back(std::move(readings));
    }
  }
  std::ranges::stable_sort(all, std::greater{},
                           [](const std::vector<Reading>& each) { return each.front().score; });
  return all;
}

}  // namespace pathcount::judge::tracing
