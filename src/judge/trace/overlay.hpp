// One run's tables, laid over the right ones.
#pragma once

#include <compare>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "judge/trace/reading.hpp"

namespace pathcount::judge::tracing {

/// A cell of one plane of one variable.
struct Slot {
  std::size_t sheet = 0;
  std::size_t cell = 0;
  auto operator<=>(const Slot&) const = default;
};

/// What the solution does on every input, and so is no mistake of one.
struct Habits {
  /// A blocked cell holds the paths that lead onto it, and its readers pass over it.
  bool counts_onto_blocks = false;
  /// The cell where paths begin holds something else, which is not used.
  bool ignores_origin = false;
  /// The table is filled up to the cell that holds the answer.
  bool reaches_end = false;
  /// No entry that is written is wrong, in any run.
  bool is_always_right = false;
};

class Overlay {
 public:
  struct Sheet {
    const Reading* reading = nullptr;
    const RightTable* right = nullptr;
    /// For each cell, its writes without the fillers, and its last value if that is known.
    std::vector<std::vector<std::size_t>> writes{};
    std::vector<const Entry*> held{};
  };

  /// `traced` and the readings must outlive this.
  Overlay(const Run& traced, std::span<const Reading* const> readings);

  [[nodiscard]] const RightTable& table(Slot slot) const { return *sheets[slot.sheet].right; }
  [[nodiscard]] const Meaning& meaning(Slot slot) const { return table(slot).meaning; }
  [[nodiscard]] const RightCell& right(Slot slot) const { return table(slot).cells[slot.cell]; }
  [[nodiscard]] const Entry* held(Slot slot) const { return sheets[slot.sheet].held[slot.cell]; }
  [[nodiscard]] const std::vector<std::size_t>& writes(Slot slot) const {
    return sheets[slot.sheet].writes[slot.cell];
  }
  [[nodiscard]] bool is_unset(Slot slot) const { return writes(slot).empty(); }
  [[nodiscard]] std::vector<Slot> slots() const;

  [[nodiscard]] std::optional<Slot> slot_of_write(std::size_t write) const {
    return write_slots_[write];
  }
  [[nodiscard]] std::optional<Slot> slot_of(const Read& read) const;
  /// The variable's reading, or null if it is no table.
  [[nodiscard]] const Reading* reading_of(const Indexed& variable) const;
  /// The reads from which the value came: its statement's own or, if that reads no table, all.
  [[nodiscard]] std::vector<const Read*> sources(const Write& write) const;
  /// Those after the last write to a table.
  [[nodiscard]] std::vector<const Read*> final_reads() const;

  [[nodiscard]] bool is_right(Slot slot) const;
  /// Whether it differs in a way that could spoil the answer.
  [[nodiscard]] bool is_wrong(Slot slot, Habits habits) const;

  const Run& run;
  std::vector<Sheet> sheets;

 private:
  [[nodiscard]] std::optional<Slot> slot_at(const Reading& reading, const Spot& spot) const;
  [[nodiscard]] bool holds_paths_onto(Slot slot) const;
  void add_writes(const Reading& reading);

  std::map<std::pair<const Reading*, Plane>, std::size_t> sheet_numbers_;
  std::vector<std::optional<Slot>> write_slots_;
};

/// A departure is a habit if the cells that are computed from it are right more often than not.
Habits learn_habits(std::span<const Overlay> overlays);

}  // namespace pathcount::judge::tracing
