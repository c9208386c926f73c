// Random cases. Uniform ones mostly have no path, so one path is drawn first and kept usable.
#include <algorithm>
#include <cmath>
#include <set>

#include "cases/generate.hpp"
#include "cases/limits.hpp"
#include "cases/random.hpp"
#include "cases/shapes.hpp"
#include "pathcount/count.hpp"
#include "pathcount/error.hpp"
#include "problems/answer.hpp"

namespace pathcount::cases {
namespace {

/// A uniformly random path of single steps, as the columns that it covers in each row.
class KeptPath {
 public:
  KeptPath() = default;
  KeptPath(const Case& size, Random& random) : spans_{{0, 0}} {
    for (Index down = size.rows - 1, right = size.cols - 1; down + right > 0;) {
      if (random.between(1, down + right) <= down) {
        --down;
        spans_.push_back({spans_.back().last, spans_.back().last});
      } else {
        --right;
        ++spans_.back().last;
      }
    }
  }

  [[nodiscard]] bool covers(Position at) const {
    return at.row < std::ssize(spans_) && spans_[static_cast<std::size_t>(at.row)].contains(at.col);
  }

  [[nodiscard]] bool is_spoilt_by(const Spec& spec, Mark mark) const {
    if (!covers(mark.at)) {
      return false;
    }
    if (spec.layout == Layout::closed_roads) {
      return covers(far_end(mark));
    }
    const Span span = spans_[static_cast<std::size_t>(mark.at.row)];
    const bool turns = span.size() > 1 && (mark.at.col == span.first || mark.at.col == span.last);
    return turns || spec.cells[static_cast<std::size_t>(mark.value)].rule != Rule::straight;
  }

 private:
  std::vector<Span> spans_;
};

Case scatter_list(const Spec& spec, Case test, double density, const KeptPath& path,
                  Random& random) {
  const double share = std::ceil(density * static_cast<double>(test.cells()));
  const Index wanted = spec.items.nearest(static_cast<Index>(std::min(share, 0x1p31)));
  std::set<Mark> taken;
  for (Index tries = (20 * wanted) + 200; tries > 0 && std::ssize(test.marks) < wanted; --tries) {
    // Braces, unlike arguments, are evaluated in order.
    Mark mark{{random.between(0, test.rows - 1), random.between(0, test.cols - 1)}};
    if (spec.layout == Layout::closed_roads) {
      mark.value = random.chance(0.5) ? problems::road_right : problems::road_down;
      mark.value |= random.chance(0.5) ? 0 : problems::road_reversed;
    }
    if (fits(spec, test, mark) && !must_be_plain(spec, test, mark.at) &&
        !path.is_spoilt_by(spec, mark) &&
        taken.insert({mark.at, mark.value & ~problems::road_reversed}).second) {
      test.marks.push_back(mark);
    }
  }
  return test;
}

Case scatter_kinds(const Spec& spec, const Case& size, double density, const KeptPath& path,
                   Random& random) {
  std::vector<int> open;
  std::vector<int> ruled;
  for (int value = 0; const Cell cell : spec.cells) {
    if (!spec.stands_once(value++)) {
      (cell.rule == Rule::open ? open : ruled).push_back(value - 1);
    }
  }
  // With few weights, sums tie.
  if (density < 0.1 && open.size() > 2) {
    open.erase(open.begin() + 2, open.end());
  }
  const auto any_of = [&](const std::vector<int>& values) {
    return values.size() == 1
               ? values.front()
               : values[static_cast<std::size_t>(random.between(0, std::ssize(values) - 1))];
  };
  return filled(spec, size, [&](Position at) {
    if (!ruled.empty() && random.chance(density)) {
      if (const int value = any_of(ruled); !path.is_spoilt_by(spec, {at, value})) {
        return value;
      }
    }
    return any_of(open);
  });
}

Case scatter_jumps(const Spec& spec, const Case& size, const Wanted& wanted, Random& random) {
  const Index longest = std::min(spec.value_limits.high, std::max(size.rows, size.cols));
  problems::Table table = to_table(size);
  for (std::vector<int>& row : table) {
    for (int& value : row) {
      value = random.chance(wanted.density) ? static_cast<int>(random.between(0, longest)) : 1;
    }
  }
  const auto value_at = [&](Position at) -> int& {
    return table[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.col)];
  };
  const Position goal{size.rows - 1, size.cols - 1};
  for (Position at; wanted.with_path && longest > 0 && at != goal;) {
    const Index below = goal.row - at.row;
    const Index beside = goal.col - at.col;
    const bool down = random.between(1, below + beside) <= below;
    const Index room = std::min(down ? below : beside, longest);
    int& value = value_at(at);
    if (value == 0 || value > room) {
      value = static_cast<int>(random.between(1, room));
    }
    (down ? at.row : at.col) += value;
  }
  return filled(spec, size, value_at);
}

/// A slope from corner to corner, which is rough everywhere but on the kept path. On uniform
/// heights, nearly no path would get across.
Case scatter_heights(const Spec& spec, const Case& size, double density, const KeptPath& path,
                     Random& random) {
  const Range limits = spec.value_limits;
  const Index length = std::max<Index>(1, size.rows + size.cols - 2);
  const Index drop = std::clamp<Index>((limits.high - limits.low) / length, 1, 10);
  const auto roughness = static_cast<Index>(static_cast<double>(drop) * (0.5 + (8 * density)));
  const bool falls = spec.conditions.order == Order::falling;
  return filled(spec, size, [&](Position at) {
    const Index along = falls ? length - at.row - at.col : at.row + at.col;
    return limits.low + (along * drop) +
           (path.covers(at) ? 0 : random.between(-roughness, roughness));
  });
}

Case scatter_weights(const Spec& spec, const Case& size, double density, Random& random) {
  Range drawn = spec.usual_values;
  if (density < 0.2) {
    const Index reach = density < 0.1 ? 2 : 9;
    drawn = {drawn.nearest(spec.simplest_value() - reach),
             drawn.nearest(spec.simplest_value() + reach)};
  }
  return filled(spec, size, [&](Position) { return random.between(drawn.low, drawn.high); });
}

/// Without rules, any of a few values may be the one that paths can cross. So one of them, drawn
/// anew for each case, covers the kept path and most of the rest.
Case scatter_unknown(const Spec& spec, const Case& size, double density, const KeptPath& path,
                     Random& random) {
  const auto any = [&] { return random.between(spec.usual_values.low, spec.usual_values.high); };
  const Index ground = any();
  return filled(spec, size, [&](Position at) {
    return !path.covers(at) && random.chance(0.2 + (2 * density)) ? any() : ground;
  });
}

Case scatter(const Spec& spec, const Wanted& wanted, Random& random) {
  Case size = fitted(spec, wanted.rows, wanted.cols);
  draw_settings(spec, size, random);
  if (spec.layout == Layout::sizes_alone) {
    return size;
  }
  if (spec.has_jumps()) {
    return scatter_jumps(spec, size, wanted, random);
  }
  if (has_few_unknown_values(spec) && random.chance(0.75)) {
    return scatter_unknown(spec, size, wanted.density,
                           wanted.with_path ? KeptPath(size, random) : KeptPath(), random);
  }
  const bool has_one_start = std::holds_alternative<Position>(spec.start);
  const bool slopes = spec.conditions.order && (has_one_start || random.chance(0.3));
  if (spec.values == Values::weights && !slopes) {
    return scatter_weights(spec, size, wanted.density, random);
  }
  const KeptPath path = wanted.with_path ? KeptPath(size, random) : KeptPath();
  if (spec.values == Values::weights) {
    return scatter_heights(spec, size, wanted.density, path, random);
  }
  return spec.has_list() ? scatter_list(spec, size, wanted.density, path, random)
                         : scatter_kinds(spec, size, wanted.density, path, random);
}

/// The kept path is enough for a plain count, and weights alone never bar the way. Otherwise it
/// takes a count; one that the prime happens to divide only costs another try.
bool lacks_path(const Spec& spec, const Case& test) {
  if (!spec.has_rules() || spec.is_plain_count() ||
      (spec.values == Values::weights && spec.outputs.front() != Output::count)) {
    return false;
  }
  constexpr std::uint64_t prime = 1'000'000'007;
  const Grid grid = to_grid(spec, test);
  // The best paths may be endless, where cells are free.
  return spec.conditions.keep ? !problems::has_path(grid, {})
                              : count(grid, {.numbers = Numbers::modulo(prime)}).value.is_zero();
}

/// Fewer rules leave more paths. Where there are none, a squarer grid or another size may.
void make_easier(const Spec& spec, Wanted& wanted) {
  wanted.density *= 0.7;
  // A path can seldom cover a strip, or get round many walls.
  if (spec.conditions.cover) {
    const Index cells = wanted.rows * wanted.cols;
    wanted.density /= 2;
    wanted.rows = static_cast<Index>(std::sqrt(static_cast<double>(cells)));
    wanted.cols = cells / wanted.rows;
  }
  if (spec.layout == Layout::sizes_alone && !spec.has_settings()) {
    Index& longer = wanted.rows > wanted.cols ? wanted.rows : wanted.cols;
    const Index shorter = std::min(wanted.rows, wanted.cols);
    longer = std::min(longer - 1, shorter * 3 / 2);
  }
}

/// More rules leave fewer paths, while there is room for them; and then a shorter side does.
void make_harder(const Spec& spec, const Case& test, Wanted& wanted) {
  if (wanted.density < 1 && (spec.has_rows() || std::ssize(test.marks) < spec.items.high)) {
    wanted.density = std::min(1.0, wanted.density + 0.0625);
    return;
  }
  const bool is_wide = wanted.rows < wanted.cols;
  Index& shorter = is_wide ? wanted.rows : wanted.cols;
  Index& longer = is_wide ? wanted.cols : wanted.rows;
  const Index least = (is_wide ? spec.rows : spec.cols).low;
  shorter = std::max(least, shorter * 7 / 8);
  if (spec.square || shorter == least) {
    longer = std::max(shorter, longer * 7 / 8);
  }
}

}  // namespace

Case random_case(const Spec& spec, const Wanted& wanted, std::uint64_t seed) {
  constexpr int tries_for_a_path = 12;
  constexpr int most_tries = 500;
  require_generator(spec, {.force = true});
  Random random(seed);
  const Case size = fitted(spec, wanted.rows, wanted.cols);
  Wanted now{size.rows, size.cols, std::clamp(wanted.density, 0.0, 1.0), wanted.with_path};
  for (int tries = 0, pathless = 0; tries < most_tries; ++tries) {
    Case test = conformed(spec, scatter(spec, now, random), random, false);
    if (!keeps_limits(spec, test)) {
      // There may have been no room for the shortest list, or for the values that stand once.
      const Index more = spec.has_list() || !spec.once.empty() ? 1 : 0;
      now.rows += more;
      now.cols += more;
    } else if (spec.has_path && !problems::has_path(to_grid(spec, test), {})) {
      // If it has none without its marks either, the steps may not fit its size.
      test.marks.clear();
      if (spec.has_jumps() || problems::has_path(to_grid(spec, test), {})) {
        make_easier(spec, now);
      } else {
        now.rows = random.between(spec.rows.low, size.rows + 3);
        now.cols = spec.square ? now.rows : random.between(spec.cols.low, size.cols + 3);
      }
    } else if (check_answer(spec, test, {})) {
      make_harder(spec, test, now);
    } else if (wanted.with_path && ++pathless < tries_for_a_path && lacks_path(spec, test)) {
      make_easier(spec, now);
    } else {
      return padded(spec, std::move(test));
    }
  }
  throw InputError("no-legal-input",
                   {"no input could be found that keeps the limits of {}", spec.about.name},
                   "loosen them");
}

}  // namespace pathcount::cases
