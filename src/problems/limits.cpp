#include "problems/limits.hpp"

#include <fmt/core.h>

#include <set>

#include "problems/write.hpp"

namespace pathcount::problems {
namespace {

using Part = Culprit::Part;
using Report = std::function<void(Culprit, const std::string&)>;

void check_range(std::string_view name, Index value, Index low, Index high, Part part,
                 const Report& report) {
  if (value < low || value > high) {
    report({part}, fmt::format("{} is {}; it must be from {} to {}", name, value, low, high));
  }
}

void check_sizes(const Spec& spec, const Case& test, const Report& report) {
  const Index low = spec.stated_side(spec.min_side);
  const Index high = spec.stated_side(spec.max_side);
  const std::string prefix = spec.sizes == Sizes::none ? "the number of " : "";
  check_range(prefix + spec.rows_name(), spec.stated_rows(test.rows), low, high, Part::rows,
              report);
  if (spec.sizes != Sizes::side) {
    check_range(prefix + spec.cols_name(), spec.stated_side(test.cols), low, high, Part::cols,
                report);
  } else if (test.rows != test.cols) {
    report({Part::cols}, "the grid must be square");
  }
  if (!spec.single_cell && test.cells() == 1) {
    report({Part::cols},
           fmt::format("{} and {} are both 1; one must be more", spec.header[0], spec.header[1]));
  }
}

std::string describe_corner(const Spec& spec, std::string_view corner, Mark mark) {
  if (spec.has_list()) {
    return fmt::format("the {} {} is on the {}, which must be open", spec.item,
                       write_position(spec.about, mark.at), corner);
  }
  if (spec.layout == Layout::glyph_rows) {
    return fmt::format("the {} is blocked; it must be open", corner);
  }
  return fmt::format("the {} holds {}; it must hold 0", corner, mark.value);
}

}  // namespace

bool fits(const Spec& spec, const Case& test, Mark mark) {
  const auto inside = [&](Position at) {
    return at.row >= 0 && at.row < test.rows && at.col >= 0 && at.col < test.cols;
  };
  if (spec.layout == Layout::closed_roads) {
    const int road = mark.value & ~road_reversed;
    return (road == road_right || road == road_down) && inside(mark.at) && inside(far_end(mark));
  }
  return mark.value > 0 && mark.value < std::ssize(spec.cells) && inside(mark.at);
}

void check_limits(const Spec& spec, const Case& test, Index items, const Report& report) {
  check_sizes(spec, test, report);
  if (spec.has_list()) {
    check_range(fmt::format("the number of {}s", spec.item), items, spec.min_items, spec.max_items,
                Part::list, report);
  }
  std::set<Position> seen;
  for (std::size_t index = 0; index < test.marks.size(); ++index) {
    const Mark mark = test.marks[index];
    if (spec.plain_start && mark.at == Position{}) {
      report({Part::mark, index}, describe_corner(spec, "start", mark));
    } else if (spec.plain_goal && mark.at == Position{test.rows - 1, test.cols - 1}) {
      report({Part::mark, index}, describe_corner(spec, "goal", mark));
    }
    if (spec.distinct_items && !seen.insert(mark.at).second) {
      report({Part::mark, index}, fmt::format("the {} {} is listed again; they must be distinct",
                                              spec.item, write_position(spec.about, mark.at)));
    }
  }
}

}  // namespace pathcount::problems
