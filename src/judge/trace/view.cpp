#include "judge/trace/view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

namespace pathcount::judge::tracing {
namespace {

std::string right_text(const RightTable& table, std::optional<double> value) {
  const bool wraps = value && table.modulus != 0 && !table.meaning.is_sum();
  return !value ? "-"
                : fmt::format("{:.0f}", (wraps ? std::fmod(*value, table.modulus) : *value) + 0.0);
}

/// The entry as the solution would name it, even if it never does.
Entry entry_at(const Overlay& overlay, Slot slot) {
  const Overlay::Sheet& sheet = overlay.sheets[slot.sheet];
  const Placement& placement = sheet.reading->placement;
  const auto known =
      std::ranges::find_if(sheet.held, [](const Entry* entry) { return entry != nullptr; });
  Entry entry = overlay.held(slot) != nullptr ? *overlay.held(slot)
                : known != sheet.held.end()   ? **known
                                              : Entry{};
  const Position at = sheet.right->position(slot.cell);
  entry.written_index.clear();
  entry.variable = placement.variable;
  entry.index.resize(placement.variable.rank);
  entry.index[placement.col_at] =
      (placement.rolls_sideways ? at.row : at.col) + placement.offset.col;
  if (placement.row_at) {
    entry.index[*placement.row_at] = at.row + placement.offset.row;
  }
  return entry;
}

/// Such as `2 + 3` or `min(4, 7) + 1`.
std::string right_sum(const RightTable& table, const RightCell& cell) {
  const Meaning& meaning = table.meaning;
  Words terms;
  if (cell.base && !cell.terms.empty()) {
    terms.emplace_back(meaning.is_sum() ? "0" : "1");
  }
  for (const Term& term : cell.terms) {
    if (const RightCell& source = table.cells[term.cell]; source.value && !source.is_blocked) {
      terms.push_back(right_text(table, *source.value + (meaning.omits_own ? term.gain : 0)));
    }
  }
  if (cell.is_blocked || terms.empty() || meaning.measure == Meaning::copied) {
    return "";
  }
  std::string sum = joined(terms, meaning.is_sum() ? ", " : " + ");
  if (meaning.is_sum() && terms.size() > 1) {
    sum = fmt::format("{}({})", meaning.measure == Meaning::least ? "min" : "max", sum);
  }
  if (meaning.is_sum() && !meaning.omits_own) {
    return fmt::format("{} {} {}", sum, cell.weight < 0 ? '-' : '+',
                       right_text(table, std::abs(cell.weight)));
  }
  return terms.size() > 1 ? sum : "";
}

}  // namespace

ShownEntry shown_right(const Overlay& overlay, Slot slot) {
  const RightTable& table = overlay.table(slot);
  return {entry_at(overlay, slot).label(), right_text(table, overlay.right(slot).value),
          table.position(slot.cell)};
}

ShownEntry shown_read(const Overlay& overlay, const Read& read, std::optional<Slot> reader) {
  ShownEntry shown{read.label(), read.text};
  const std::optional<Slot> slot = overlay.slot_of(read);
  const Reading* reading = overlay.reading_of(read.variable);
  if (!slot) {
    const bool is_outside =
        reading != nullptr && reading->placement.row_at &&
        !overlay.run.tables.front().cell_at(reading->placement.spot_of(read).at);
    shown.doubt = is_outside ? ShownEntry::outside : ShownEntry::none;
    return shown;
  }
  const RightCell& cell = overlay.right(*slot);
  const RightTable& table = overlay.table(*slot);
  shown.cell = table.position(slot->cell);
  if (!reader || reader->cell == slot->cell) {
    return shown;
  }
  const RightTable& own = overlay.table(*reader);
  const std::vector<Term>& terms = overlay.right(*reader).terms;
  const bool has_terms =
      own.meaning.measure < Meaning::ties &&
      std::ranges::any_of(own.cells, [](const RightCell& each) { return !each.terms.empty(); });
  const bool is_term = std::ranges::count(terms, slot->cell, &Term::cell) != 0;
  if (!read.written_index.empty() && !is_term) {
    shown.doubt = ShownEntry::wrapped;
  } else if (cell.is_blocked) {
    shown.doubt = ShownEntry::blocked;
  } else if (has_terms && !is_term) {
    shown.doubt = ShownEntry::no_move;
  } else if (!cell.value || (!table.meaning.is_sum() && cell.value == 0 && read.value != 0)) {
    shown.doubt = ShownEntry::no_path;
  } else if (overlay.is_right(*slot) && read.text != overlay.held(*slot)->text) {
    shown.doubt = ShownEntry::unfinished;
  }
  return shown;
}

std::vector<ShownEntry> shown_reads(const Overlay& overlay, std::size_t write) {
  constexpr std::size_t most_shown = 8;
  std::vector<ShownEntry> shown;
  const std::optional<Slot> reader = overlay.slot_of_write(write);
  for (const Read* read : overlay.sources(overlay.run.stream.writes[write])) {
    // Looking the cell up in a memo is no part of computing it.
    const std::optional<Slot> slot = overlay.slot_of(*read);
    const bool is_look_up = !read->is_operand && slot && reader && slot->cell == reader->cell;
    if (!is_look_up && shown.size() < most_shown &&
        std::ranges::count(shown, read->label(), &ShownEntry::label) == 0) {
      shown.push_back(shown_read(overlay, *read, reader));
    }
  }
  return shown;
}

Trace view_of(const Overlay& overlay, Slot slot, Trace::Kind kind) {
  constexpr std::size_t most_writes = 2000;
  const Overlay::Sheet& sheet = overlay.sheets[slot.sheet];
  const RightTable& right = *sheet.right;
  const Placement& placement = sheet.reading->placement;
  const RightCell& cell = overlay.right(slot);
  Trace trace{.kind = kind,
              .test = overlay.run.test,
              .answer = overlay.run.answer,
              .name = placement.variable.name,
              .index = entry_at(overlay, slot).index,
              .entry = shown_right(overlay, slot),
              .meaning = right.meaning,
              .right_sum = right_sum(right, cell),
              .shared_rows = overlay.run.stream.shared_rows,
              .first_index =
                  placement.rolls_sideways ? Position{placement.offset.col, 0} : placement.offset};
  trace.expected = std::exchange(trace.entry.value,
                                 overlay.held(slot) != nullptr ? overlay.held(slot)->text : "");
  trace.entry.doubt =
      cell.is_blocked ? ShownEntry::blocked
      : !right.meaning.is_sum() && cell.value == 0 && right.meaning.measure != Meaning::copied
          ? ShownEntry::no_path
          : ShownEntry::none;
  trace.tables.assign(
      2, {std::vector<Words>(static_cast<std::size_t>(right.rows)), {*trace.entry.cell}});
  for (std::size_t at = 0; at < right.cells.size(); ++at) {
    const auto row = static_cast<std::size_t>(right.position(at).row);
    const RightCell& each = right.cells[at];
    trace.tables[0].cells[row].push_back(sheet.held[at] != nullptr ? sheet.held[at]->text : "");
    trace.tables[1].cells[row].push_back(each.is_absent    ? ""
                                         : each.is_blocked ? "#"
                                                           : right_text(right, each.value));
  }
  const std::vector<Write>& writes = overlay.run.stream.writes;
  for (std::size_t at = 0; at < writes.size() && trace.writes.size() < most_writes; ++at) {
    if (const auto written = overlay.slot_of_write(at); written && written->sheet == slot.sheet) {
      trace.writes.push_back({{writes[at].label(), writes[at].text, right.position(written->cell)},
                              writes[at].line,
                              shown_reads(overlay, at)});
    }
  }
  return trace;
}

}  // namespace pathcount::judge::tracing
