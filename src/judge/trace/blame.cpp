#include "judge/trace/blame.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <set>
#include <utility>

#include "judge/trace/view.hpp"

namespace pathcount::judge::tracing {
namespace {

class Blame {
 public:
  Blame(const Overlay& overlay, Habits habits)
      : overlay_(overlay),
        habits_(habits),
        writes_(overlay.run.stream.writes),
        answers_(words_of(overlay.run.answer, " \t\r\n[],")) {}

  [[nodiscard]] std::optional<Trace> entry() const {
    std::optional<Slot> root = first_root();
    root = root ? root : first_unreached();
    if (!root) {
      return std::nullopt;
    }
    if (overlay_.is_unset(*root)) {
      // No probe sees an array being copied or filled, so a table with no write at all says
      // nothing.
      const bool is_watched = std::ranges::any_of(overlay_.sheets[root->sheet].writes,
                                                  [](const auto& each) { return !each.empty(); });
      return is_watched ? std::optional(view_of(overlay_, *root, Trace::never_written))
                        : std::nullopt;
    }
    const std::size_t blamed = faulty_write(*root);
    Trace trace = view_of(overlay_, *root, Trace::wrong_cell);
    if (!trace.shared_rows.empty()) {
      return trace;
    }
    if (!std::ranges::all_of(overlay_.sources(writes_[blamed]),
                             [&](const Read* read) { return is_vouched_for(*read); })) {
      return std::nullopt;
    }
    trace.reads = shown_reads(overlay_, blamed);
    for (const Slot slot : omitted(*root)) {
      trace.omitted.push_back(shown_right(overlay_, slot));
    }
    // A line that only gave the entry its first value is not at fault if nothing was then added.
    const bool only_begins =
        !trace.omitted.empty() && is_first_value(*root, writes_[blamed].value) &&
        std::ranges::count_if(writes_[blamed].reads, &Read::is_operand) <= 1 &&
        std::ranges::none_of(trace.reads,
                             [](const ShownEntry& read) { return read.cell.has_value(); });
    trace.line = only_begins ? 0 : writes_[blamed].line;
    std::size_t earlier = 0;
    for (std::size_t at = 0; at < blamed; ++at) {
      const std::optional<Slot> slot = overlay_.slot_of_write(at);
      earlier += slot && slot->sheet == root->sheet ? 1 : 0;
    }
    trace.blamed = earlier < trace.writes.size() ? std::optional(earlier) : std::nullopt;
    return trace;
  }

  [[nodiscard]] std::optional<Trace> result() const {
    if (!habits_.is_always_right) {
      return std::nullopt;
    }
    std::optional<Slot> end;
    std::set<Meaning::Measure> measures;
    for (const Slot slot : overlay_.slots()) {
      const RightCell& cell = overlay_.right(slot);
      if (!overlay_.sheets[slot.sheet].reading->is_whole ||
          (overlay_.is_unset(slot) && cell.is_critical && !cell.base &&
           overlay_.meaning(slot).heading == Meaning::any && !overlay_.is_right(slot))) {
        return std::nullopt;
      }
      if (cell.is_end && cell.is_critical && overlay_.is_right(slot)) {
        end = end.value_or(slot);
        measures.insert(overlay_.meaning(slot).measure);
      }
    }
    if (!end || std::ranges::any_of(overlay_.run.tables, [&](const RightTable& table) {
          return !measures.contains(table.meaning.measure);
        })) {
      return std::nullopt;
    }
    Trace trace = view_of(overlay_, *end, Trace::wrong_result);
    trace.tables[1].marked.clear();
    for (const Slot slot : overlay_.slots()) {
      const RightCell& cell = overlay_.right(slot);
      if (slot.sheet == end->sheet && cell.is_end && cell.is_critical &&
          (slot == end || !trace.meaning.is_sum())) {
        trace.tables[1].marked.push_back(*shown_right(overlay_, slot).cell);
      }
    }
    if (trace.meaning.measure == Meaning::copied && trace.tables[1].marked.size() > 1) {
      return std::nullopt;
    }
    trace.tables[0].marked.clear();
    const std::vector<const Read*> reads = overlay_.final_reads();
    for (const Read* read : reads) {
      if (read->text == overlay_.run.answer) {
        trace.reads = {shown_read(overlay_, *read, std::nullopt)};
        trace.line = read->line;
      }
    }
    if (!trace.reads.empty() && trace.reads.front().cell) {
      trace.tables[0].marked.push_back(*trace.reads.front().cell);
    } else if (trace.reads.empty() && !reads.empty() &&
               reads.front()->line == overlay_.run.stream.answer_line) {
      trace.line = reads.front()->line;
    }
    return trace;
  }

 private:
  [[nodiscard]] bool is_wrong(Slot slot) const { return overlay_.is_wrong(slot, habits_); }

  /// The wrong entries from which the answer is taken.
  [[nodiscard]] std::vector<Slot> wrong_ends() const {
    std::vector<Slot> ends;
    for (const Slot slot : overlay_.slots()) {
      const RightCell& cell = overlay_.right(slot);
      const Meaning& meaning = overlay_.meaning(slot);
      if (cell.is_end && is_wrong(slot) && !overlay_.is_unset(slot) &&
          (!meaning.is_sum() || meaning.omits_own || cell.is_critical ||
           std::ranges::count(answers_, overlay_.held(slot)->text) != 0)) {
        ends.push_back(slot);
      }
    }
    for (const Read* read : ends.empty() ? overlay_.final_reads() : std::vector<const Read*>{}) {
      if (const auto slot = overlay_.slot_of(*read); slot && is_wrong(*slot)) {
        ends.push_back(*slot);
      }
    }
    return ends;
  }

  /// Those since the entry was last written afresh.
  [[nodiscard]] std::span<const std::size_t> lasting_writes(Slot slot) const {
    const std::vector<std::size_t>& all = overlay_.writes(slot);
    std::size_t first = all.empty() ? 0 : all.size() - 1;
    while (first > 0 && writes_[all[first]].accumulates) {
      --first;
    }
    return std::span(all).subspan(first);
  }

  [[nodiscard]] std::vector<Slot> wrong_sources(Slot slot) const {
    std::vector<Slot> sources;
    for (const std::size_t write : lasting_writes(slot)) {
      for (const Read* read : overlay_.sources(writes_[write])) {
        const std::optional<Slot> source = overlay_.slot_of(*read);
        // An empty entry of a memo is looked at, but not used.
        if (source && (read->is_operand || !overlay_.is_unset(*source))) {
          sources.push_back(*source);
        }
      }
    }
    const bool is_unset = overlay_.is_unset(slot);
    for (const Term& term : overlay_.right(slot).terms) {
      if (const Slot source{slot.sheet, term.cell}; is_unset || !overlay_.is_unset(source)) {
        sources.push_back(source);
      }
    }
    // Where nothing shows what it came from, it may be anything that went wrong before.
    if (sources.empty() && !is_unset && overlay_.meaning(slot).heading != Meaning::any) {
      std::ranges::copy_if(overlay_.slots(), std::back_inserter(sources),
                           [&](Slot other) { return time_of(other) < time_of(slot); });
    }
    // A memo's entry is written before its function returns, and not from it.
    std::erase_if(sources, [&](Slot source) {
      return !is_wrong(source) || (source.cell == slot.cell && time_of(source) >= time_of(slot));
    });
    // Which paths are best depends on the sum, wherever that is stored.
    for (std::size_t sheet = 0; sheet < overlay_.sheets.size(); ++sheet) {
      const Slot sum{sheet, slot.cell};
      if (overlay_.meaning(slot).measure == Meaning::ties && overlay_.meaning(sum).is_sum() &&
          is_wrong(sum)) {
        sources.push_back(sum);
      }
    }
    return sources;
  }

  [[nodiscard]] std::size_t time_of(Slot slot) const {
    return overlay_.is_unset(slot) ? std::numeric_limits<std::size_t>::max()
                                   : overlay_.writes(slot).back();
  }

  [[nodiscard]] std::optional<Slot> first_root() const {
    std::vector<Slot> waiting = wrong_ends();
    std::set<Slot> seen;
    std::optional<Slot> first;
    while (!waiting.empty()) {
      const Slot slot = waiting.back();
      waiting.pop_back();
      if (!seen.insert(slot).second) {
        continue;
      }
      const std::vector<Slot> sources = wrong_sources(slot);
      waiting.insert(waiting.end(), sources.begin(), sources.end());
      if (sources.empty() &&
          (!first || std::pair(time_of(slot), slot) < std::pair(time_of(*first), *first))) {
        first = slot;
      }
    }
    return first;
  }

  /// Where the table stops short of the answer's cell, and is right as far as it goes: the first
  /// cell on the way there that is neither written nor read.
  [[nodiscard]] std::optional<Slot> first_unreached() const {
    const auto is_unreached = [&](Slot slot) {
      return overlay_.right(slot).is_critical && !overlay_.right(slot).is_origin() &&
             overlay_.held(slot) == nullptr;
    };
    const std::vector<Slot> slots = overlay_.slots();
    const auto end = std::ranges::find_if(
        slots, [&](Slot slot) { return overlay_.right(slot).is_end && is_unreached(slot); });
    if (!habits_.reaches_end || end == slots.end() || overlay_.final_reads().empty() ||
        std::ranges::any_of(slots, [&](Slot slot) { return is_wrong(slot); })) {
      return std::nullopt;
    }
    Slot first = *end;
    for (std::size_t moves = 0; moves < slots.size(); ++moves) {
      for (const Term& term : overlay_.right(first).terms) {
        first.cell = is_unreached({first.sheet, term.cell}) ? term.cell : first.cell;
      }
    }
    return first;
  }

  /// What each of the cell's terms brings, where it brings anything.
  [[nodiscard]] std::vector<std::pair<Slot, double>> shares(Slot slot) const {
    std::vector<std::pair<Slot, double>> found;
    for (const Term& term : overlay_.right(slot).terms) {
      const RightCell& source = overlay_.right({slot.sheet, term.cell});
      if (source.value && !source.is_blocked &&
          (source.value != 0 || overlay_.meaning(slot).is_sum())) {
        found.emplace_back(Slot{slot.sheet, term.cell}, *source.value + term.gain);
      }
    }
    return found;
  }

  [[nodiscard]] bool is_first_value(Slot slot, double value) const {
    const RightCell& cell = overlay_.right(slot);
    return overlay_.meaning(slot).is_sum() || value == 0 || value == cell.base;
  }

  /// Whether some of the cell's terms give this value, as on the way to the right one.
  [[nodiscard]] bool is_partial(Slot slot, double value) const {
    const RightCell& cell = overlay_.right(slot);
    const bool is_sum = overlay_.meaning(slot).is_sum();
    std::set<double> values{0, cell.base.value_or(0), is_sum ? cell.weight : 0};
    for (const auto& [source, share] :
         cell.is_blocked ? std::vector<std::pair<Slot, double>>{} : shares(slot)) {
      for (const double before : is_sum ? std::set{0.0, -cell.weight} : values) {
        values.insert(before + share);
      }
    }
    return values.contains(value);
  }

  /// Of several writes, the first whose share is wrong; or else the last.
  [[nodiscard]] std::size_t faulty_write(Slot slot) const {
    const std::span<const std::size_t> lasting = lasting_writes(slot);
    const RightTable& table = overlay_.table(slot);
    std::optional<double> before;
    for (const std::size_t at : lasting) {
      const Write& write = writes_[at];
      const bool is_first_sum =
          table.meaning.is_sum() && !write.accumulates &&
          std::ranges::none_of(overlay_.sources(write), [&](const Read* read) {
            return overlay_.slot_of(*read).has_value() && overlay_.slot_of(*read) != slot;
          });
      const bool undoes = before && table.meaning.is_sum() &&
                          table.combine(before, write.value) != write.value &&
                          write.value != *before + overlay_.right(slot).weight;
      const bool has_terms =
          table.meaning.heading == Meaning::any && table.meaning.measure < Meaning::ties;
      if (has_terms && !is_first_sum && (undoes || !is_partial(slot, write.value))) {
        return at;
      }
      before = is_first_sum ? std::nullopt : std::optional(write.value);
    }
    // A last step that changes nothing, such as taking a remainder, is not to blame.
    std::size_t last = lasting.size() - 1;
    while (last > 0 && writes_[lasting[last]].text == writes_[lasting[last - 1]].text &&
           overlay_.sources(writes_[lasting[last]]).size() <= 1 &&
           (!table.meaning.is_sum() || last > 1)) {
      --last;
    }
    return lasting[last];
  }

  /// The terms that no write of the entry used, if leaving them out explains its value.
  [[nodiscard]] std::vector<Slot> omitted(Slot slot) const {
    std::set<std::size_t> used;
    for (const std::size_t write : lasting_writes(slot)) {
      for (const Read* read : overlay_.sources(writes_[write])) {
        used.insert(overlay_.slot_of(*read).value_or(slot).cell);
      }
    }
    const RightTable& table = overlay_.table(slot);
    const RightCell& cell = overlay_.right(slot);
    std::optional<double> rest = cell.base;
    std::vector<Slot> left_out;
    for (const auto& [source, share] : shares(slot)) {
      if (used.contains(source.cell)) {
        rest = table.combine(rest, share);
      } else if (!table.meaning.is_sum() || share == cell.value) {
        left_out.push_back(source);
      }
    }
    const double value = overlay_.held(slot)->value;
    return !cell.is_blocked && (rest ? rest == value : value == 0) ? left_out : std::vector<Slot>{};
  }

  /// Whether the value is the input's, or that of a table which has been compared. Any other table
  /// may be where the mistake began.
  [[nodiscard]] bool is_vouched_for(const Read& read) const {
    if (read.is_tampered) {
      return false;
    }
    if (overlay_.slot_of(read) || !read.origin ||
        shown_read(overlay_, read, std::nullopt).doubt == ShownEntry::outside) {
      return true;
    }
    const Write& origin = writes_[*read.origin];
    return !origin.accumulates && std::ranges::none_of(origin.reads, [&](const Read& each) {
      return each.is_operand &&
             (each.variable == origin.variable || overlay_.reading_of(each.variable) != nullptr);
    });
  }

  const Overlay& overlay_;
  Habits habits_;
  const std::vector<Write>& writes_;
  Words answers_;
};

}  // namespace

std::optional<Trace> blame_entry(const Overlay& overlay, Habits habits) {
  return Blame(overlay, habits).entry();
}

std::optional<Trace> blame_result(const Overlay& overlay, Habits habits) {
  return Blame(overlay, habits).result();
}

}  // namespace pathcount::judge::tracing
