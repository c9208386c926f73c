#include "judge/trace/compare.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "judge/trace/blame.hpp"

namespace pathcount::judge::tracing {
namespace {

/// One reading of each table, laid over every run.
struct Interpretation {
  Interpretation(std::span<const Run> runs, std::span<const Reading* const> readings) {
    for (const Run& run : runs) {
      overlays.emplace_back(run, readings);
    }
    habits = learn_habits(overlays);
  }

  std::vector<Overlay> overlays;
  Habits habits;
};

/// The best readings, and then the same with each rival in its variable's place.
std::vector<Interpretation> interpretations(std::span<const Run> runs,
                                            const std::vector<std::vector<Reading>>& readings) {
  std::vector<const Reading*> best;
  best.reserve(readings.size());
  for (const std::vector<Reading>& each : readings) {
    best.push_back(&each.front());
  }
  std::vector<Interpretation> all;
  all.emplace_back(runs, best);
  for (std::size_t variable = 0; variable < readings.size(); ++variable) {
    std::vector<const Reading*> changed = best;
    for (const Reading& rival : std::span(readings[variable]).subspan(1)) {
      changed[variable] = &rival;
      all.emplace_back(runs, changed);
    }
  }
  return all;
}

/// The solution returned by another line than it does when it fills its table, and before the
/// table held an answer.
std::optional<Trace> early_return(std::span<const Run> runs, const Overlay& overlay) {
  const Run& fullest =
      *std::ranges::max_element(runs, {}, [](const Run& run) { return run.stream.writes.size(); });
  const Run& run = overlay.run;
  const int line = run.stream.answer_line;
  if (line == 0 || line >= fullest.stream.answer_line ||
      std::ranges::any_of(overlay.final_reads(),
                          [&](const Read* read) { return read->text == run.answer; }) ||
      std::ranges::any_of(overlay.slots(), [&](Slot slot) {
        return overlay.right(slot).is_end && !overlay.is_unset(slot);
      })) {
    return std::nullopt;
  }
  return Trace{.kind = Trace::wrong_result, .test = run.test, .answer = run.answer, .line = line};
}

/// Rows that are all one list may leave no table to be found.
std::optional<Trace> shared_rows(std::span<const Run> runs) {
  for (const Run& run : runs) {
    if (const std::string& name = run.stream.shared_rows; !run.passed && !name.empty()) {
      return Trace{.test = run.test, .answer = run.answer, .name = name, .shared_rows = name};
    }
  }
  return std::nullopt;
}

}  // namespace

Comparison compare(std::span<const Run> runs) {
  const std::vector<std::vector<Reading>> readings = find_readings(runs);
  if (readings.empty()) {
    return {false, shared_rows(runs)};
  }
  const std::vector<Interpretation> all = interpretations(runs, readings);
  for (const bool blames_entry : {true, false}) {
    for (std::size_t run = 0; run < runs.size(); ++run) {
      const auto blame = [&](const Interpretation& each) {
        const Overlay& overlay = each.overlays[run];
        std::optional<Trace> trace =
            (blames_entry ? blame_entry : blame_result)(overlay, each.habits);
        return trace || blames_entry ? trace : early_return(runs, overlay);
      };
      std::optional<Trace> trace = runs[run].passed ? std::nullopt : blame(all.front());
      const auto agrees = [&](const Interpretation& rival) {
        const std::optional<Trace> other = blame(rival);
        return other && other->kind == trace->kind && other->line == trace->line &&
               other->index == trace->index;
      };
      if (trace && std::ranges::all_of(std::span(all).subspan(1), agrees)) {
        return {true, std::move(trace)};
      }
    }
  }
  return {true};
}

}  // namespace pathcount::judge::tracing
