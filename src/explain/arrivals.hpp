// The forward sweep: the paths from the area's first cell that arrive at each cell, by heading.
// Each finished cell adds its counts to the cells that it can move to. It holds reach + 1 rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "explain/frame.hpp"

namespace pathcount {

template <class Arithmetic>
class Arrivals {
 public:
  using Value = typename Arithmetic::Value;

  /// One path begins on the first cell in each lane of the bit mask. The path that begins on the
  /// start has no heading, and is kept in lane 0.
  Arrivals(const Arithmetic& arithmetic, const Scope& scope, unsigned first_lanes = 1)
      : arithmetic_(arithmetic),
        frame_(scope, scope.reach + 1),
        lanes_(scope.lanes),
        row_(scope.area.first.row - 1),
        values_(frame_.slots() * lanes_) {
    for (std::size_t lane = 0; lane < lanes_; ++lane) {
      if (((first_lanes >> lane) & 1U) != 0) {
        values_[lane] = arithmetic.one();
      }
    }
  }

  /// Finishes the next row, starting with the area's first.
  void advance() {
    if (row_ >= frame_.scope().area.first.row) {
      clear(frame_.own_slot(0), frame_.width());
    }
    frame_.move_to(++row_);
    if (lanes_ == 1) {
      spread_totals();
    } else {
      spread_by_heading();
    }
  }

  [[nodiscard]] const Frame& frame() const { return frame_; }

  /// The lanes of a cell in the finished row, counted from the area's left edge.
  [[nodiscard]] std::span<const Value> at(std::size_t offset) const {
    return {&values_[frame_.own_slot(offset) * lanes_], lanes_};
  }

 private:
  void clear(std::size_t slot, std::size_t cells) {
    for (Value& value : std::span(values_).subspan(slot * lanes_, cells * lanes_)) {
      Arithmetic::clear(value);
    }
  }

  void spread_totals() {
    for (std::size_t offset = 0; offset < frame_.width(); ++offset) {
      Value& paths = values_[frame_.own_slot(offset)];
      if (frame_.cell(offset).rule == Rule::blocked) {
        Arithmetic::clear(paths);
      } else if (!Arithmetic::is_zero(paths)) {
        frame_.for_each_exit(
            offset, [&](std::size_t, std::size_t to) { arithmetic_.add(values_[to], paths); });
      }
    }
  }

  void spread_by_heading() {
    Value total{};
    for (std::size_t offset = 0; offset < frame_.width(); ++offset) {
      const Rule rule = frame_.cell(offset).rule;
      if (rule == Rule::blocked) {
        clear(frame_.own_slot(offset), 1);
        continue;
      }
      const std::span<const Value> paths = at(offset);
      total = paths[0];
      for (const Value& lane : paths.subspan(1)) {
        arithmetic_.add(total, lane);
      }
      frame_.for_each_exit(offset, [&](std::size_t step, std::size_t to) {
        arithmetic_.add(values_[(to * lanes_) + step],
                        rule == Rule::straight ? paths[step] : total);
      });
    }
  }

  Arithmetic arithmetic_;
  Frame frame_;
  std::size_t lanes_;
  Index row_;
  std::vector<Value> values_;
};

/// Counts that say only whether they are 0.
struct ExistenceArithmetic {
  enum class Value : std::uint8_t { none, some };
  static Value one() { return Value::some; }
  static bool is_zero(Value value) { return value == Value::none; }
  static void clear(Value& value) { value = Value::none; }
  static void add(Value& sum, Value term) { sum = term == Value::some ? term : sum; }
};

}  // namespace pathcount
