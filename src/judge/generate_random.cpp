// Random cases. Uniform ones mostly have no path, so one path is drawn first and kept usable.
#include <algorithm>
#include <cmath>
#include <set>

#include "judge/generate.hpp"
#include "judge/generate_dice.hpp"
#include "judge/generate_shapes.hpp"
#include "problems/limits.hpp"

namespace pathcount::judge {
namespace {

using problems::Case;
using problems::Mark;
using problems::Spec;

/// A uniformly random path of single steps, as the columns that it covers in each row.
class KeptPath {
 public:
  KeptPath() = default;
  KeptPath(const Case& size, Dice& dice) : spans_{{0, 0}} {
    for (Index down = size.rows - 1, right = size.cols - 1; down + right > 0;) {
      if (dice.between(1, down + right) <= down) {
        --down;
        spans_.push_back({spans_.back().last, spans_.back().last});
      } else {
        --right;
        ++spans_.back().last;
      }
    }
  }

  [[nodiscard]] bool is_spoilt_by(const Spec& spec, Mark mark) const {
    if (!covers(mark.at)) {
      return false;
    }
    if (spec.layout == problems::Layout::closed_roads) {
      return covers(far_end(mark));
    }
    const Span span = spans_[static_cast<std::size_t>(mark.at.row)];
    const bool turns = span.size() > 1 && (mark.at.col == span.first || mark.at.col == span.last);
    return turns || spec.cells[static_cast<std::size_t>(mark.value)].rule != Rule::straight;
  }

 private:
  [[nodiscard]] bool covers(Position at) const {
    return at.row < std::ssize(spans_) && spans_[static_cast<std::size_t>(at.row)].contains(at.col);
  }

  std::vector<Span> spans_;
};

bool may_mark(const Spec& spec, const Case& test, const KeptPath& path, Mark mark) {
  return fits(spec, test, mark) && !(spec.plain_start && mark.at == Position{}) &&
         !(spec.plain_goal && mark.at == Position{test.rows - 1, test.cols - 1}) &&
         !path.is_spoilt_by(spec, mark);
}

int any_value(const Spec& spec, Dice& dice) {
  if (spec.layout == problems::Layout::closed_roads) {
    const int road = dice.chance(0.5) ? problems::road_right : problems::road_down;
    return dice.chance(0.5) ? road : road | problems::road_reversed;
  }
  return static_cast<int>(dice.between(1, std::ssize(spec.cells) - 1));
}

Case scatter_list(const Spec& spec, Case test, double density, const KeptPath& path, Dice& dice) {
  const double share = std::ceil(density * static_cast<double>(test.cells()));
  const auto wanted = std::max(
      spec.min_items, static_cast<Index>(std::min(share, static_cast<double>(spec.max_items))));
  std::set<Mark> taken;
  for (Index tries = (20 * wanted) + 200; tries > 0 && std::ssize(test.marks) < wanted; --tries) {
    // Braces, unlike arguments, are evaluated in order.
    const Mark mark{{dice.between(0, test.rows - 1), dice.between(0, test.cols - 1)},
                    any_value(spec, dice)};
    if (may_mark(spec, test, path, mark) &&
        taken.insert({mark.at, mark.value & ~problems::road_reversed}).second) {
      test.marks.push_back(mark);
    }
  }
  return test;
}

Case scatter_rows(const Spec& spec, Case test, double density, const KeptPath& path, Dice& dice) {
  for (Index cell = 0; cell < test.cells(); ++cell) {
    if (dice.chance(density)) {
      const Mark mark{{cell / test.cols, cell % test.cols}, any_value(spec, dice)};
      if (may_mark(spec, test, path, mark)) {
        test.marks.push_back(mark);
      }
    }
  }
  return test;
}

Case scatter_jumps(const Spec& spec, const Case& size, const Wanted& wanted, Dice& dice) {
  const Index longest = std::min(std::ssize(spec.cells) - 1, size.rows);
  problems::Table table = to_table(size);
  for (std::vector<int>& row : table) {
    for (int& value : row) {
      value = dice.chance(wanted.density) ? static_cast<int>(dice.between(0, longest)) : 1;
    }
  }
  const Position goal{size.rows - 1, size.cols - 1};
  for (Position at; wanted.with_path && at != goal;) {
    const Index below = goal.row - at.row;
    const Index beside = goal.col - at.col;
    const bool down = dice.between(1, below + beside) <= below;
    const Index room = std::min(down ? below : beside, longest);
    int& value = table[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.col)];
    if (value == 0 || value > room) {
      value = static_cast<int>(dice.between(1, room));
    }
    (down ? at.row : at.col) += value;
  }
  if (spec.plain_goal) {
    table.back().back() = 0;
  }
  return problems::from_table(table);
}

Case scatter(const Spec& spec, const Wanted& wanted, Dice& dice) {
  const Case size = fitted(spec, wanted.rows, wanted.cols);
  if (spec.has_jumps()) {
    return scatter_jumps(spec, size, wanted, dice);
  }
  const KeptPath path = wanted.with_path ? KeptPath(size, dice) : KeptPath();
  return spec.has_list() ? scatter_list(spec, size, wanted.density, path, dice)
                         : scatter_rows(spec, size, wanted.density, path, dice);
}

}  // namespace

Case random_case(const Spec& spec, const Wanted& wanted, std::uint64_t seed) {
  require_generator(spec, {.force = true});
  Dice dice(seed);
  const Case size = fitted(spec, wanted.rows, wanted.cols);
  Wanted now{size.rows, size.cols, std::clamp(wanted.density, 0.0, 1.0), wanted.with_path};
  // Only the bound on the answer can be broken, so each try has fewer paths: more marks while there
  // is room for them, and then a shorter side. The smallest grid is within any bound.
  for (;;) {
    Case test = scatter(spec, now, dice);
    if (is_legal(spec, test)) {
      return test;
    }
    if (now.density < 1 && (!spec.has_list() || std::ssize(test.marks) < spec.max_items)) {
      now.density = std::min(1.0, now.density + 0.0625);
      continue;
    }
    Index& shorter = now.rows < now.cols ? now.rows : now.cols;
    shorter = std::max(spec.min_side, shorter * 7 / 8);
    if (spec.sizes == problems::Sizes::side || shorter == spec.min_side) {
      Index& longer = &shorter == &now.rows ? now.cols : now.rows;
      longer = std::max(shorter, longer * 7 / 8);
    }
  }
}

}  // namespace pathcount::judge
