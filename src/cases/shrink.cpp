// Delta debugging over cases, rows, columns, marks and values. A round tries every kind of change
// from coarse to fine, and rounds go on until one changes nothing. Every change makes the input
// smaller, so they do end.
#include "cases/shrink.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <unordered_set>

#include "cases/generate.hpp"
#include "cases/limits.hpp"

namespace pathcount::cases {
namespace {

/// One part in 2^level, rounded up; or 0 once the level before it has reached single ones.
Index chunk_at(Index total, int level) {
  const bool is_done = total == 0 || (level > 0 && ((total - 1) >> (level - 1)) == 0);
  return is_done ? 0 : ((total - 1) >> level) + 1;
}

/// Where chunks of lines begin, last first. Lines between the same two marked ones are alike, so a
/// side of a million has few.
std::set<Index, std::greater<>> cuts_of(const Case& test, Index Position::* axis, Index side,
                                        Index chunk) {
  std::set<Index, std::greater<>> firsts{0, (side - 1) / chunk * chunk};
  if (side / chunk <= std::ssize(test.marks)) {
    for (Index first = 0; first < side; first += chunk) {
      firsts.insert(first);
    }
  } else {
    for (const Mark mark : test.marks) {
      firsts.insert(mark.at.*axis / chunk * chunk);
      firsts.insert(std::min(mark.at.*axis + chunk, side - 1) / chunk * chunk);
    }
  }
  return firsts;
}

/// Stands for an input that has been tried. A collision would only leave one candidate out.
std::uint64_t fingerprint(const Case& test) {
  std::uint64_t hash = 0;
  const auto mix = [&](auto part) {
    hash = (hash ^ static_cast<std::uint64_t>(part)) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 29;
  };
  mix(test.rows);
  mix(test.cols);
  for (const Mark mark : test.marks) {
    mix((mark.at.row * test.cols) + mark.at.col);
    mix(mark.value);
  }
  std::ranges::for_each(test.settings, mix);
  for (const Case& next : test.later) {
    mix(fingerprint(next));
  }
  return hash;
}

class Shrinker {
 public:
  Shrinker(const Spec& spec, Case failing, const std::function<bool(const Case&)>& still_fails,
           const std::function<bool()>& exhausted)
      : spec_(&spec),
        still_fails_(&still_fails),
        exhausted_(&exhausted),
        tried_{fingerprint(failing)},
        cases_(split_cases(std::move(failing))) {}

  Shrunk run() && {
    while (std::exchange(changed_, false) && !stopped_) {
      drop_cases();
      for (current_ = 0; current_ < cases_.size(); ++current_) {
        keep_corner();
        for (int level = 0; level < 62 && !stopped_; ++level) {
          simplify_marks(level);
          cut_lines(level + 1, true);
          cut_lines(level + 1, false);
        }
        cut_crosses();
        lower_settings();
        lower_values();
      }
    }
    return {join_cases(std::move(cases_)), !stopped_};
  }

 private:
  [[nodiscard]] const Case& test() const { return cases_[current_]; }

  /// Takes the candidate if it is new, legal and still fails.
  bool attempt(Case whole) {
    if (stopped_ || !tried_.insert(fingerprint(whole)).second || !is_legal(*spec_, whole)) {
      return false;
    }
    stopped_ = *exhausted_ && (*exhausted_)();
    if (stopped_ || !(*still_fails_)(whole)) {
      return false;
    }
    cases_ = split_cases(std::move(whole));
    changed_ = true;
    return true;
  }
  bool attempt_case(Case candidate) {
    std::vector<Case> cases;
    for (std::size_t index = 0; index < cases_.size() && !stopped_; ++index) {
      cases.push_back(index == current_ ? std::exchange(candidate, {}) : cases_[index]);
    }
    return !stopped_ && attempt(join_cases(std::move(cases)));
  }

  void drop_cases() {
    for (int level = 1; chunk_at(std::ssize(cases_), level) > 0; ++level) {
      const Index chunk = chunk_at(std::ssize(cases_), level);
      for (Index end = std::ssize(cases_); end > 0 && !stopped_; end -= chunk) {
        std::vector<Case> rest = cases_;
        rest.erase(rest.begin() + std::max<Index>(0, end - chunk), rest.begin() + end);
        if (!rest.empty()) {
          attempt(join_cases(std::move(rest)));
        }
      }
    }
  }

  bool attempt_cut(Span rows, Span cols) {
    rows.last = std::min(rows.last, test().rows - 1);
    cols.last = std::min(cols.last, test().cols - 1);
    Case smaller{test().rows - rows.size(), test().cols - cols.size(), {}, test().settings};
    if (stopped_ || smaller.rows < spec_->rows.low || smaller.cols < spec_->cols.low) {
      return false;
    }
    for (const Mark mark : test().marks) {
      const Mark moved{{mark.at.row - (mark.at.row > rows.last ? rows.size() : 0),
                        mark.at.col - (mark.at.col > cols.last ? cols.size() : 0)},
                       mark.value};
      if (!rows.contains(mark.at.row) && !cols.contains(mark.at.col) &&
          fits(*spec_, smaller, moved) && !must_be_plain(*spec_, smaller, moved.at)) {
        smaller.marks.push_back(moved);
      }
    }
    for (std::size_t index = 0; const Field& field : spec_->fields) {
      if (field.role == Role::via) {
        smaller.settings[index] = std::min(smaller.settings[index], smaller.cells() - 1);
      } else if (field.inside != nullptr) {
        const Span cut = field.inside == &Position::row ? rows : cols;
        Index& line = smaller.settings[index];
        line -= line - spec_->about.row_axis.origin > cut.last ? cut.size() : 0;
        line = limits_of(*spec_, field, smaller).nearest(line);
      }
      index += field.is_setting() ? 1 : 0;
    }
    return attempt_case(std::move(smaller));
  }

  /// Keeps only the first or the last corner of the grid, the smallest first.
  void keep_corner() {
    for (Index side = 1; side < std::max(test().rows, test().cols); side += (side + 1) / 2) {
      const Index rows = std::max(side, spec_->rows.low);
      const Index cols = std::max(side, spec_->cols.low);
      if (attempt_cut({rows, max_side}, {cols, max_side}) ||
          attempt_cut({0, test().rows - rows - 1}, {0, test().cols - cols - 1})) {
        return;
      }
    }
  }

  /// A square loses the same rows and columns.
  void cut_lines(int level, bool across) {
    const Index side = across ? test().rows : test().cols;
    const Index chunk = chunk_at(side, level);
    if (chunk == 0) {
      return;
    }
    for (const Index first :
         cuts_of(test(), across ? &Position::row : &Position::col, side, chunk)) {
      const Span lines{first, first + chunk - 1};
      attempt_cut(across || spec_->square ? lines : Span{},
                  !across || spec_->square ? lines : Span{});
    }
  }

  /// A small grid may lose any row together with any column.
  void cut_crosses() {
    constexpr Index small_side = 8;
    for (Index cell = 0; std::max(test().rows, test().cols) <= small_side && cell < test().cells();
         ++cell) {
      const Position at{cell / test().cols, cell % test().cols};
      attempt_cut({at.row, at.row}, {at.col, at.col});
    }
  }

  /// Gives each of `count` marks the value lower_usual(value), and drops those that become 0.
  template <class Lower>
  bool attempt_values(Index first, Index count, const Lower& lower_usual) {
    const auto lower = [&](int value) {
      return spec_->stands_once(value) ? value : lower_usual(value);
    };
    const Index end = std::min<Index>(first + count, std::ssize(test().marks));
    if (stopped_ || first >= end ||
        std::all_of(test().marks.begin() + first, test().marks.begin() + end,
                    [&](Mark mark) { return lower(mark.value) == mark.value; })) {
      return false;
    }
    Case lowered = test();
    std::for_each(lowered.marks.begin() + first, lowered.marks.begin() + end,
                  [&](Mark& mark) { mark.value = lower(mark.value); });
    std::erase_if(lowered.marks, [](Mark mark) { return mark.value == 0; });
    return attempt_case(std::move(lowered));
  }

  void simplify_marks(int level) {
    const Index chunk = chunk_at(std::ssize(test().marks), level);
    const int simplest = spec_->simplest_value();
    const auto next_simplest = [&](int value) {
      return spec_->has_list() ? value & ~problems::road_reversed
                               : simplest + static_cast<int>(value > simplest) -
                                     static_cast<int>(value < simplest);
    };
    if (level == 0 && spec_->values == Values::weights) {
      rank_values();
    }
    for (Index first = chunk == 0 ? -1 : (std::ssize(test().marks) - 1) / chunk * chunk; first >= 0;
         first -= chunk) {
      if (!attempt_values(first, chunk, [&](int) { return simplest; })) {
        attempt_values(first, chunk, next_simplest);
      }
    }
  }

  /// Brings all values towards the simplest at once, keeping their order and their ties.
  void rank_values() {
    std::vector<int> values{spec_->simplest_value()};
    std::ranges::transform(test().marks, std::back_inserter(values), &Mark::value);
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    const auto simplest = std::ranges::lower_bound(values, spec_->simplest_value());
    attempt_values(0, std::ssize(test().marks), [&](int value) {
      return *simplest + static_cast<int>(std::ranges::lower_bound(values, value) - simplest);
    });
  }

  /// Calls attempt_value() with values between `goal` and `value`, ever nearer to the last that it
  /// took. Where they are few, it tries each.
  template <class Attempt>
  void approach(Index value, Index goal, const Attempt& attempt_value) {
    constexpr Index few = 10;
    const Index sign = value < goal ? -1 : 1;
    for (Index step = std::abs(value - goal); step > 0 && !stopped_;
         step = step > few ? step / 2 : step - 1) {
      if (step <= std::abs(value - goal) && attempt_value(value - (sign * step))) {
        value -= sign * step;
      }
    }
  }

  void lower_settings() {
    for (std::size_t index = 0; index < test().settings.size(); ++index) {
      approach(test().settings[index], 0, [&](Index value) {
        Case lowered = test();
        lowered.settings[index] = value;
        return attempt_case(std::move(lowered));
      });
    }
  }

  void lower_values() {
    for (Index index = std::ssize(test().marks) - 1; !spec_->has_list() && index >= 0; --index) {
      approach(test().marks[static_cast<std::size_t>(index)].value, spec_->simplest_value(),
               [&](Index value) {
                 return attempt_values(index, 1, [&](int) { return static_cast<int>(value); });
               });
    }
  }

  const Spec* spec_;
  const std::function<bool(const Case&)>* still_fails_;
  const std::function<bool()>* exhausted_;
  std::unordered_set<std::uint64_t> tried_;
  std::vector<Case> cases_;
  std::size_t current_ = 0;
  bool changed_ = true;
  bool stopped_ = false;
};

}  // namespace

Shrunk shrink(const Spec& spec, Case failing, const std::function<bool(const Case&)>& still_fails,
              const std::function<bool()>& exhausted) {
  return Shrinker(spec, std::move(failing), still_fails, exhausted).run();
}

}  // namespace pathcount::cases
