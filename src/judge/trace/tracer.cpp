#include "judge/trace/tracer.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

#include "cases/shapes.hpp"
#include "judge/mistakes/growth.hpp"
#include "judge/trace/compare.hpp"

namespace pathcount::judge {
namespace {

/// A larger table cannot be read by eye, and the probes report no index over 24.
constexpr Index longest_traced_side = 12;
/// The host's time after which a search begins no further run of the copy.
constexpr double seconds_to_trace = 3;

bool is_small(const Case& input) {
  return input.later.empty() && std::max(input.rows, input.cols) <= longest_traced_side;
}

/// The table is computed as its author meant, but from the wrong cells or in the wrong arithmetic.
bool lies_outside_the_table(const Failure& failure) {
  constexpr std::array mistakes{
      Mistake::swapped_axes, Mistake::zero_based,  Mistake::missing_modulus, Mistake::wrong_modulus,
      Mistake::overflow_32,  Mistake::overflow_64, Mistake::double_rounding};
  return failure.fault != Fault::none || std::ranges::count(mistakes, failure.mistake) != 0;
}

bool may_be_wrong_table(const Failure& failure) {
  return failure.stands_alone() && failure.outcome.verdict == Verdict::wa &&
         !lies_outside_the_table(failure);
}

bool is_slow(const Failure& failure) {
  return failure.stands_alone() && failure.outcome.over_a_limit() &&
         failure.outcome.turn.ending != Ending::asleep;
}

bool may_be_bad_index(const Failure& failure) {
  return failure.stands_alone() && failure.line > 0 &&
         (failure.fault == Fault::index || failure.outcome.mentions("Index") ||
          failure.outcome.mentions("of undefined"));
}

/// The case without its middle rows and columns. What makes it slow is mostly at its edges.
Case edges_of(const Spec& spec, const Case& whole, Index side) {
  Case small = cases::fitted(spec, side, side);
  const auto kept = [](Index at, Index from, Index to) {
    return at < to / 2 ? at : at - (from - to) >= to / 2 ? at - (from - to) : -1;
  };
  small.marks.clear();
  for (const problems::Mark& mark : whole.marks) {
    const Position at{kept(mark.at.row, whole.rows, small.rows),
                      kept(mark.at.col, whole.cols, small.cols)};
    if (std::min(at.row, at.col) >= 0) {
      small.marks.push_back({at, mark.value});
    }
  }
  return small;
}

/// A traced copy, with a runner unless it does not build or load.
struct BuiltCopy {
  BuiltCopy(const TraceJob& job, const Source& source) {
    const auto& call = job.runner.spec().call;
    tracing::TracedCopy copy = tracing::traced_copy(source, call ? call->function : "");
    sites = std::move(copy.sites);
    built = job.host.build(copy.source, Build::unchecked);
    if (const auto* program = std::get_if<std::unique_ptr<Program>>(&built)) {
      runner.emplace(job.runner_for(**program, std::size_t{2} << 20));
      if ((*program)->driven && !runner->load().passed()) {
        runner.reset();
      }
    }
  }

  [[nodiscard]] tracing::Stream stream_of(const Outcome& outcome) const {
    return tracing::read_stream(outcome.turn.errors, sites);
  }

  std::vector<tracing::Site> sites;
  Built built;
  std::optional<Runner> runner;
};

class Tracer {
 public:
  Tracer(const TraceJob& job, BuiltCopy& copy)
      : job_(job), spec_(job.runner.spec()), copy_(copy), traced_(*copy.runner) {}

  std::optional<BadIndex> find_bad_index(const Failure& failure) {
    std::optional<BadIndex> found;
    const Outcome outcome = run_copy(*failure.test, true, traced_.brief() * 2);
    const bool counts_from_end = job_.source.language->id == Language::python;
    for (const BadIndex& bad : copy_.stream_of(outcome).bad_indexes) {
      // JavaScript runs on after a bad index, and crashes on the last.
      if (bad.line == failure.line &&
          (bad.index >= bad.length || bad.index < (counts_from_end ? -bad.length : 0)) &&
          (!found || !job_.source.language->is_c_or_cpp())) {
        found = bad;
      }
    }
    return found;
  }

  tracing::Comparison compare_tables(std::span<const Failure> failures) {
    deadline_ = job_.host.seconds_spent() + seconds_to_trace;
    std::vector<tracing::Run> runs;
    const auto add = [&](const NamedCase& test, bool is_alone) {
      if (!has_time() || !is_small(test.input) ||
          std::ranges::any_of(
              runs, [&](const tracing::Run& run) { return run.test.input == test.input; })) {
        return;
      }
      auto tables = spec_.has_rules() ? tracing::right_tables(spec_, test.input)
                                      : std::vector<tracing::RightTable>{};
      const Outcome outcome = tables.empty() && spec_.has_rules()
                                  ? Outcome{}
                                  : run_copy(test, is_alone, traced_.brief());
      // Whatever else is printed with the answer is the report's own matter.
      if (outcome.got && words_of(*outcome.got).size() == words_of(test.answer).size()) {
        runs.push_back(
            {test, *outcome.got, outcome.passed(), copy_.stream_of(outcome), std::move(tables)});
      }
    };
    for (const Failure& failure : failures) {
      if (may_be_wrong_table(failure)) {
        add(*failure.test, true);
      }
    }
    for (const NamedCase* test : sample_of_small_tests()) {
      // A table belongs to one case.
      const bool splits = !test->input.later.empty() && spec_.cases.low <= 1;
      add(splits ? job_.runner.test_of(split_cases(test->input).front()) : *test, job_.keeps_state);
    }
    if (!spec_.has_rules()) {
      add_tables_of_reference(runs);
    }
    // One cell says little about a table.
    std::ranges::stable_partition(
        runs, [](const tracing::Run& run) { return run.test.input.cells() > 1; });
    tracing::Comparison found = tracing::compare(runs);
    if (found.trace &&
        job_.runner.alone(found.trace->test, job_.runner.brief()).got != found.trace->answer) {
      found.trace.reset();
    }
    return found;
  }

  /// Looks for a small input on which one cell is worked on more often than any table allows.
  std::optional<Trace> find_recomputed(const Failure& slow) {
    deadline_ = job_.host.seconds_spent() + seconds_to_trace;
    std::vector<std::function<Case(Index)>> shapes{
        [&](Index side) { return edges_of(spec_, slow.test->input, side); }};
    for (Family& family : families_of(spec_)) {
      shapes.push_back(std::move(family.of_side));
    }
    for (const auto& of_side : shapes) {
      if (std::optional<Trace> trace = climb_to_repeats(of_side)) {
        return trace;
      }
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool has_time() const { return job_.host.seconds_spent() < deadline_; }

  /// The first call of a batch is alone too.
  Outcome run_copy(const NamedCase& test, bool is_alone, double seconds) {
    return is_alone && traced_.batch_length() > 0 ? traced_.after({}, test, seconds)
                                                  : traced_.batched(test, seconds);
  }

  /// Keeps the runs on which a traced copy of the reference is right, with its tables.
  void add_tables_of_reference(std::vector<tracing::Run>& runs) const {
    BuiltCopy reference(job_, *job_.reference);
    std::vector<tracing::Run> kept;
    std::vector<tracing::Stream> streams;
    for (tracing::Run& run : reference.runner ? runs : kept) {
      if (const Outcome outcome = reference.runner->batched(run.test, reference.runner->brief());
          outcome.passed()) {
        streams.push_back(reference.stream_of(outcome));
        kept.push_back(std::move(run));
      }
    }
    tracing::copy_right_tables(kept, streams);
    std::erase_if(kept, [](const tracing::Run& run) { return run.tables.empty(); });
    runs = std::move(kept);
  }

  /// Spread evenly. A call costs far less than starting a program, and a JVM is slowest to start.
  [[nodiscard]] std::vector<const NamedCase*> sample_of_small_tests() const {
    constexpr Index most_cells = 49;
    std::vector<const NamedCase*> all;
    std::ranges::copy_if(job_.small_tests, std::back_inserter(all), [](const NamedCase* test) {
      return test->input.rows * test->input.cols <= most_cells;
    });
    const bool is_cheap =
        (traced_.program().driven && !job_.keeps_state) || job_.source.language->is_c_or_cpp();
    const std::size_t affordable = is_cheap ? 40 : job_.source.language->is_interpreted() ? 20 : 12;
    const std::size_t count = std::min(all.size(), affordable);
    std::vector<const NamedCase*> sample;
    for (std::size_t at = 1; at <= count; ++at) {
      sample.push_back(all[(at * all.size() / count) - 1]);
    }
    return sample;
  }

  std::optional<Trace> climb_to_repeats(const std::function<Case(Index)>& of_side) {
    std::size_t before = 0;
    for (Index side = 4; side <= longest_traced_side && has_time(); ++side) {
      cases::Random random(1);
      const Case input = cases::conformed(spec_, of_side(side), random, true);
      if (!cases::is_legal(spec_, input)) {
        continue;
      }
      const NamedCase test = job_.runner.test_of(input);
      const Outcome outcome = run_copy(test, job_.keeps_state, traced_.brief() * 2);
      std::optional<Trace> trace =
          tracing::most_repeated(copy_.stream_of(outcome), input.rows, input.cols);
      const std::size_t times = trace ? trace->times : 0;
      if (!outcome.got || (side >= 6 && times <= before)) {
        break;
      }
      // A search from every cell, or one that improves a sum, comes to a cell once for each other.
      // With no cell to count by, all the calls together may be the square of that.
      const bool is_triangle = spec_.layout == problems::Layout::triangle;
      const auto cells =
          static_cast<std::size_t>(is_triangle ? (input.cells() + input.rows) / 2 : input.cells());
      if (trace && times > 2 * cells * (trace->index.empty() ? cells : 1) &&
          2 * times >= 3 * before && before > 0) {
        trace->test = test;
        trace->answer = *outcome.got;
        return job_.runner.alone(test, job_.runner.brief()).got == outcome.got ? trace
                                                                               : std::nullopt;
      }
      before = times;
    }
    return std::nullopt;
  }

  const TraceJob& job_;
  const Spec& spec_;
  const BuiltCopy& copy_;
  Runner& traced_;
  double deadline_ = 0;
};

}  // namespace

Traced trace_solution(const TraceJob& job, std::span<Failure> failures) {
  const Spec& spec = job.runner.spec();
  const auto misreads_cells = [](const Failure& failure) {
    return failure.mistake == Mistake::swapped_axes || failure.mistake == Mistake::zero_based;
  };
  const auto wrong = std::ranges::find_if(failures, may_be_wrong_table);
  const bool compares = wrong != failures.end() && std::ranges::none_of(failures, misreads_cells) &&
                        (spec.has_rules() || (job.reference != nullptr &&
                                              tracing::can_trace(*job.reference->language)));
  const auto crash = std::ranges::find_if(failures, may_be_bad_index);
  const auto slow = std::ranges::find_if(failures, is_slow);
  if (!tracing::can_trace(*job.source.language) ||
      !(compares || slow != failures.end() || crash != failures.end())) {
    return {};
  }
  BuiltCopy copy(job, job.source);
  if (!copy.runner) {
    return {};
  }
  Tracer tracer(job, copy);
  const std::optional<BadIndex> bad_index =
      crash != failures.end() ? tracer.find_bad_index(*crash) : std::nullopt;
  tracing::Comparison found = compares ? tracer.compare_tables(failures) : tracing::Comparison{};
  if (compares && spec.has_rules() && !found.has_table && !found.trace && !wrong->mistake &&
      is_small(wrong->test->input)) {
    found.trace = tracing::missed_path(spec, *wrong->test, *wrong->outcome.got);
  }
  std::optional<Trace> repeats = slow != failures.end() && !(found.trace && slow->mistake)
                                     ? tracer.find_recomputed(*slow)
                                     : std::nullopt;
  if (repeats && !slow->mistake) {
    slow->mistake = Mistake::exponential;
  }
  return {found.trace ? found.trace : repeats, bad_index};
}

}  // namespace pathcount::judge
