#include "judge/trace/overlay.hpp"

#include <algorithm>
#include <array>

namespace pathcount::judge::tracing {

Overlay::Overlay(const Run& traced, std::span<const Reading* const> readings)
    : run(traced), write_slots_(traced.stream.writes.size()) {
  const std::size_t cells = run.tables.front().cells.size();
  for (const Reading* reading : readings) {
    for (const auto& [plane, table] : reading->tables) {
      sheet_numbers_[{reading, plane}] = sheets.size();
      sheets.push_back({reading, &run.tables[table], std::vector<std::vector<std::size_t>>(cells),
                        std::vector<const Entry*>(cells)});
    }
    add_writes(*reading);
  }
  // An entry that is never written shows its first value when it is read.
  const auto add_reads = [&](const std::vector<Read>& reads) {
    for (const Read& read : reads) {
      if (const auto slot = slot_of(read); slot && is_unset(*slot)) {
        sheets[slot->sheet].held[slot->cell] = &read;
      }
    }
  };
  for (const Write& write : run.stream.writes) {
    add_reads(write.reads);
  }
  add_reads(run.stream.last_reads);
}

void Overlay::add_writes(const Reading& reading) {
  const auto spots = reading.placement.spots_of(run);
  for (std::size_t at = 0; at < spots.size(); ++at) {
    const Write& write = run.stream.writes[at];
    const std::optional<Slot> slot = spots[at] ? slot_at(reading, *spots[at]) : std::nullopt;
    if (!slot) {
      continue;
    }
    write_slots_[at] = slot;
    Sheet& sheet = sheets[slot->sheet];
    // A function stands for its first wrong value, or else for its first.
    if (write.variable.is_function && held(*slot) != nullptr) {
      if (!is_right(*slot) || write.text == held(*slot)->text) {
        continue;
      }
      sheet.writes[slot->cell].clear();
    }
    sheet.held[slot->cell] = &write;
    if (reading.fillers.contains(write.site)) {
      sheet.writes[slot->cell].clear();
    } else {
      sheet.writes[slot->cell].push_back(at);
    }
  }
}

std::vector<Slot> Overlay::slots() const {
  std::vector<Slot> all;
  for (std::size_t sheet = 0; sheet < sheets.size(); ++sheet) {
    for (std::size_t cell = 0; cell < sheets[sheet].held.size(); ++cell) {
      all.push_back({sheet, cell});
    }
  }
  return all;
}

std::optional<Slot> Overlay::slot_at(const Reading& reading, const Spot& spot) const {
  const auto sheet = sheet_numbers_.find({&reading, spot.plane});
  const auto cell = run.tables.front().cell_at(spot.at);
  return cell && sheet != sheet_numbers_.end() ? std::optional(Slot{sheet->second, *cell})
                                               : std::nullopt;
}

const Reading* Overlay::reading_of(const Indexed& variable) const {
  const auto sheet = std::ranges::find_if(
      sheets, [&](const Sheet& each) { return each.reading->placement.variable == variable; });
  return sheet != sheets.end() ? sheet->reading : nullptr;
}

std::optional<Slot> Overlay::slot_of(const Read& read) const {
  const Reading* reading = reading_of(read.variable);
  if (reading != nullptr && reading->placement.row_at) {
    return slot_at(*reading, reading->placement.spot_of(read));
  }
  if (reading != nullptr && !read.origin &&
      std::ranges::any_of(run.stream.last_reads,
                          [&](const Read& last) { return &last == &read; })) {
    // A row that rolls has by then become the last.
    const Placement& placement = reading->placement;
    const RightTable& table = run.tables.front();
    const Index along = read.index[placement.col_at] - placement.offset.col;
    const Index last =
        placement.rolls_back ? 0 : (placement.rolls_sideways ? table.cols : table.rows) - 1;
    return slot_at(*reading,
                   {{}, placement.rolls_sideways ? Position{along, last} : Position{last, along}});
  }
  return read.origin ? write_slots_[*read.origin] : std::nullopt;
}

std::vector<const Read*> Overlay::sources(const Write& write) const {
  const auto is_of_table = [&](const Read& read) {
    return reading_of(read.variable) != nullptr || slot_of(read);
  };
  const bool reads_table = std::ranges::any_of(
      write.reads, [&](const Read& read) { return read.is_operand && is_of_table(read); });
  std::vector<const Read*> found;
  for (const Read& read : write.reads) {
    if (read.is_operand || (!reads_table && is_of_table(read))) {
      found.push_back(&read);
    }
  }
  return found;
}

std::vector<const Read*> Overlay::final_reads() const {
  std::vector<const Read*> reads;
  for (const Write& write : run.stream.writes) {
    for (const Read& read : write.reads) {
      reads.push_back(&read);
    }
    reads.resize(reading_of(write.variable) != nullptr ? 0 : reads.size());
  }
  for (const Read& read : run.stream.last_reads) {
    reads.push_back(&read);
  }
  std::erase_if(reads, [&](const Read* read) {
    return reading_of(read->variable) == nullptr && !slot_of(*read);
  });
  return reads;
}

bool Overlay::is_right(Slot slot) const {
  return held(slot) != nullptr && right(slot).value &&
         table(slot).are_equal(held(slot)->value, *right(slot).value);
}

/// Whether a blocked cell was computed as if it were open.
bool Overlay::holds_paths_onto(Slot slot) const {
  const Sheet& sheet = sheets[slot.sheet];
  if (is_unset(slot) || sheet.right->meaning.measure != Meaning::count ||
      !(held(slot)->value > 0)) {
    return false;
  }
  std::vector<std::optional<double>> values;
  values.reserve(sheet.held.size());
  for (std::size_t cell = 0; cell < sheet.held.size(); ++cell) {
    values.push_back(sheet.held[cell] != nullptr && sheet.held[cell]->value > 0
                         ? sheet.held[cell]->value
                         : sheet.right->cells[cell].value);
  }
  return sheet.right->from_terms(slot.cell, values) == held(slot)->value;
}

bool Overlay::is_wrong(Slot slot, Habits habits) const {
  const RightCell& cell = right(slot);
  if (held(slot) == nullptr || !cell.value || is_right(slot)) {
    return false;
  }
  const double value = held(slot)->value;
  const bool is_answer = cell.is_end && held(slot)->text == run.answer;
  if (cell.is_blocked) {
    return is_answer || (!habits.counts_onto_blocks && holds_paths_onto(slot));
  }
  const bool is_sum = meaning(slot).is_sum();
  const bool is_count = value >= 0 && value < vast;
  const bool is_marker = !is_sum && cell.value == 0 && !is_count;
  const bool is_excused =
      cell.is_origin() && (meaning(slot).heading != Meaning::any ||
                           (habits.ignores_origin && (!is_sum || is_unset(slot))));
  return cell.is_live && (is_answer || !(is_marker || is_excused));
}

Habits learn_habits(std::span<const Overlay> overlays) {
  const auto sets_every_end = [](const Overlay& overlay) {
    return overlay.run.passed && overlay.run.test.input.cells() > 2 &&
           std::ranges::none_of(overlay.slots(), [&](Slot slot) {
             return overlay.right(slot).is_end && overlay.is_unset(slot);
           });
  };
  // For blocked cells and then origins: the right cells that follow one that differs, less the
  // rest.
  std::array<int, 2> harmless{};
  for (const Overlay& overlay : overlays) {
    for (const Slot slot : overlay.slots()) {
      const RightCell& cell = overlay.right(slot);
      for (const Term& term : cell.terms) {
        const Slot source{slot.sheet, term.cell};
        const RightCell& before = overlay.right(source);
        if (!cell.is_blocked && !overlay.is_unset(slot) &&
            (before.is_blocked || before.is_origin()) && overlay.is_wrong(source, {})) {
          harmless.at(before.is_blocked ? 0 : 1) += overlay.is_right(slot) ? 1 : -1;
        }
      }
    }
  }
  Habits habits{harmless[0] > 0, harmless[1] > 0, std::ranges::any_of(overlays, sets_every_end)};
  habits.is_always_right = std::ranges::all_of(overlays, [&](const Overlay& overlay) {
    return std::ranges::none_of(overlay.slots(), [&](Slot slot) {
      return !overlay.is_unset(slot) && overlay.is_wrong(slot, habits);
    });
  });
  return habits;
}

}  // namespace pathcount::judge::tracing
