// Single edits are tried from the likeliest on. How each one changes the answers then orders the
// pairs: an edit that mends some tests or cures a crash is probably half of a repair.
#include "judge/repair/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "judge/repair/edits.hpp"

namespace pathcount::judge {
namespace {

/// The largest test that every candidate can afford.
constexpr Index most_cells_of_a_quick_test = 64;

struct Trial {
  std::string request;
  std::string answer;
  Index cells;
  /// How many single edits got it right.
  int times_passed = 0;
};

/// How a candidate did on the first few trials.
struct Score {
  int right = 0;
  int errors = 0;
  /// It did not compile, or did not end.
  bool is_broken = false;
};

using Candidate = std::vector<const Edit*>;

Repair describe_repair(const std::string& before, const std::string& after) {
  const std::vector<std::string_view> old_lines = split(before, '\n');
  const std::vector<std::string_view> new_lines = split(after, '\n');
  Repair repair;
  Words kept;
  for (std::size_t at = 0; at < old_lines.size(); ++at) {
    const bool changes = old_lines[at] != new_lines.at(at);
    const bool is_dropped = changes && trimmed(new_lines[at]).empty();
    if (!is_dropped) {
      kept.emplace_back(new_lines[at]);
    }
    if (changes) {
      repair.lines.push_back(static_cast<int>(at + 1));
      repair.diff += fmt::format("@@ -{} +{}{} @@\n-{}\n", at + 1, kept.size(),
                                 is_dropped ? ",0" : "", old_lines[at]);
      repair.diff += is_dropped ? "" : fmt::format("+{}\n", new_lines[at]);
    }
  }
  repair.text = joined(kept, "\n");
  return repair;
}

class Search {
 public:
  explicit Search(const RepairJob& job)
      : job_(job),
        language_(*job.source.language),
        deadline_(job.host.seconds_spent() + (language_.is_interpreted() ? 5 : 8)),
        candidates_(job.host.candidates(language_,
                                        job.failures.front().line > 0 && language_.is_c_or_cpp())) {
    choose_trials();
  }

  std::optional<Repair> run() {
    constexpr std::size_t most_edits = 4000;
    const Spec& spec = job_.runner.spec();
    std::vector<Edit> edits =
        find_edits(job_.source, {spec.about.numbers.modulus(), job_.runner.program().driven,
                                 spec.outputs.front() != problems::Output::count});
    for (Edit& edit : edits) {
      edit.cost -= edit.line == job_.traced_line             ? 3
                   : edit.line == job_.failures.front().line ? 1
                                                             : 0;
    }
    std::ranges::stable_sort(edits, {}, &Edit::cost);
    edits.resize(std::min(edits.size(), most_edits));
    // Compiling is so slow that the unlikely single edits come after the likeliest pairs.
    const int most_cost = language_.is_interpreted() ? 7 : 4;
    std::vector<Candidate> likely{{}};
    std::vector<Candidate> unlikely;
    for (const Edit& edit : edits) {
      (edit.cost <= most_cost ? likely : unlikely).push_back({&edit});
    }
    const std::vector<Score> scores = try_all(likely);
    if (!repair_ && has_time()) {
      // The trial that the fewest edits pass by chance is the quickest way to reject a pair.
      std::ranges::stable_sort(trials_.begin(), trials_.begin() + std::exchange(scored_, 1), {},
                               &Trial::times_passed);
      std::vector<Candidate> rest = best_pairs(likely, scores);
      rest.insert(rest.begin() + std::min(std::ssize(rest), batch_size()), unlikely.begin(),
                  unlikely.end());
      try_all(rest);
    }
    return std::move(repair_);
  }

 private:
  [[nodiscard]] std::ptrdiff_t batch_size() const { return language_.is_c_or_cpp() ? 120 : 200; }
  [[nodiscard]] bool has_time() const { return job_.host.seconds_spent() < deadline_; }

  [[nodiscard]] Trial trial_of(const NamedCase& test) const {
    return {job_.runner.request(test.input), test.answer, test.input.cells()};
  }

  /// The failures come first, and then small tests from all over the list.
  void choose_trials() {
    constexpr std::size_t stride = 37;
    const std::size_t most_trials = language_.is_c_or_cpp() ? 60 : 150;
    for (const Failure& failure : job_.failures) {
      trials_.push_back(trial_of(*failure.test));
    }
    const std::size_t count = job_.small_tests.size();
    for (std::size_t at = 0; at < std::min(count, most_trials); ++at) {
      const std::size_t scattered = count % stride == 0 ? at : (count - 1 + at * stride) % count;
      trials_.push_back(trial_of(*job_.small_tests[scattered]));
    }
    if (language_.is_interpreted()) {
      // A run costs less than compiling does, so each edit is scored on several quick trials.
      constexpr std::ptrdiff_t most_scored = 8;
      const auto slow = std::ranges::stable_partition(
          trials_, [](const Trial& trial) { return trial.cells <= most_cells_of_a_quick_test; });
      scored_ = std::clamp<std::ptrdiff_t>(slow.begin() - trials_.begin(), 1, most_scored);
      std::rotate(std::min(trials_.begin() + scored_, slow.begin()), slow.begin(),
                  std::min(slow.begin() + 1, slow.end()));
    }
  }

  /// Runs some of the trials, and gives the index of the first that fails, or `end`.
  std::ptrdiff_t run_trials(std::size_t candidate, std::ptrdiff_t begin, std::ptrdiff_t end,
                            Score& score) {
    const std::span<Trial> trials(trials_.begin() + begin, trials_.begin() + end);
    Words requests;
    Index cells = 0;
    for (const Trial& trial : trials) {
      requests.push_back(trial.request);
      cells = std::max(cells, trial.cells);
    }
    // The host does not count the time that is spent here. These were measured with perf.
    deadline_ -= language_.is_c_or_cpp() ? 2e-3 * static_cast<double>(trials.size()) : 2e-4;
    // Python counts only `while` loops. Elsewhere a solution may clear a table of a million cells.
    const Index steps = (language_.id == Language::python ? 5'000 : 2'500'000) + (200 * cells);
    const Candidates::Answers answers = candidates_->run(candidate, requests, steps);
    score.is_broken = answers.size() < trials.size();
    std::ptrdiff_t first_failed = end;
    for (std::size_t at = 0; at < trials.size(); ++at) {
      const bool answered = at < answers.size() && answers[at];
      score.errors += answered ? 0 : 1;
      if (answered && is_same_answer(job_.runner.spec(), *answers[at], trials[at].answer)) {
        ++score.right;
        ++trials[at].times_passed;
      } else {
        first_failed = std::min(first_failed, begin + static_cast<std::ptrdiff_t>(at));
      }
    }
    return first_failed;
  }

  /// A trial that rejects one candidate is moved forward, since it will probably reject the next.
  bool passes_the_other_trials(std::size_t candidate) {
    for (std::ptrdiff_t begin = scored_, end = 0; begin < std::ssize(trials_); begin = end) {
      end = std::min(std::ssize(trials_), begin + std::max<std::ptrdiff_t>(1, begin - scored_));
      Score ignored;
      if (const std::ptrdiff_t failed = run_trials(candidate, begin, end, ignored); failed < end) {
        std::rotate(trials_.begin() + scored_, trials_.begin() + failed,
                    trials_.begin() + failed + 1);
        return false;
      }
    }
    return true;
  }

  void confirm(const std::string& text) {
    constexpr Index most_cells_of_a_trial = 40'000;
    const Source source{&language_, text};
    const Built built = job_.host.build(source, Build::as_the_judge_does);
    if (const auto* program = std::get_if<std::unique_ptr<Program>>(&built)) {
      Runner runner = job_.runner.with(**program);
      const std::optional<NamedCase> failed = job_.find_failure(source, runner);
      if (!failed) {
        repair_ = describe_repair(job_.source.text, text);
      } else if (failed->input.cells() <= most_cells_of_a_trial) {
        trials_.insert(trials_.begin() + scored_, trial_of(*failed));
      }
    }
  }

  /// Gives a score for each candidate that there was time for.
  std::vector<Score> try_all(std::span<const Candidate> all) {
    std::vector<Score> scores;
    double seconds_to_load = 0;
    while (!all.empty() && !repair_ && job_.host.seconds_spent() + seconds_to_load < deadline_) {
      const auto batch =
          all.first(static_cast<std::size_t>(std::min(std::ssize(all), batch_size())));
      all = all.subspan(batch.size());
      Words sources;
      for (const Candidate& candidate : batch) {
        sources.push_back(with_counted_steps(apply_edits(job_.source.text, candidate), language_));
      }
      seconds_to_load = -job_.host.seconds_spent();
      candidates_->load(std::move(sources));
      seconds_to_load += job_.host.seconds_spent();
      for (std::size_t at = 0; at < batch.size() && !repair_ && has_time(); ++at) {
        if (run_trials(at, 0, scored_, scores.emplace_back()) == scored_ && !batch[at].empty() &&
            passes_the_other_trials(at)) {
          confirm(apply_edits(job_.source.text, batch[at]));
        }
      }
    }
    return scores;
  }

  /// What an edit's effect takes off its cost as half of a pair.
  static int promise(const Score& edited, const Score& original) {
    const int gained = edited.right - original.right;
    if ((edited.is_broken && !original.is_broken) || edited.errors > original.errors) {
      return -5;
    }
    if (gained < 0) {
      return -2;
    }
    return (gained > 0 ? 2 + std::min(gained, 4) : 0) + (edited.errors < original.errors ? 3 : 0);
  }

  /// The first of `singles` is the unchanged solution.
  static std::vector<Candidate> best_pairs(std::span<const Candidate> singles,
                                           std::span<const Score> scores) {
    constexpr std::size_t most_halves = 1500;
    constexpr std::size_t most_pairs = 20'000;
    std::vector<std::pair<int, const Edit*>> halves;
    for (std::size_t at = 1; at < scores.size(); ++at) {
      halves.emplace_back(singles[at][0]->cost - promise(scores[at], scores[0]), singles[at][0]);
    }
    std::ranges::sort(halves);
    halves.resize(std::min(halves.size(), most_halves));
    std::vector<std::tuple<int, const Edit*, const Edit*>> pairs;
    for (const auto& [cost, one] : halves) {
      for (const auto& [other_cost, other] : halves) {
        if (one < other && !one->overlaps(*other)) {
          // The same slip twice is about as likely as once.
          pairs.emplace_back(
              one->change == other->change ? std::min(cost, other_cost) - 1 : cost + other_cost,
              one, other);
        }
      }
    }
    const auto end =
        pairs.begin() + static_cast<std::ptrdiff_t>(std::min(pairs.size(), most_pairs));
    std::partial_sort(pairs.begin(), end, pairs.end());
    std::vector<Candidate> best;
    for (const auto& [cost, one, other] : std::span(pairs.begin(), end)) {
      best.push_back({one, other});
    }
    return best;
  }

  const RepairJob& job_;
  const Language& language_;
  double deadline_;
  std::unique_ptr<Candidates> candidates_;
  std::vector<Trial> trials_;
  /// How many of the trials every candidate is given.
  std::ptrdiff_t scored_ = 1;
  std::optional<Repair> repair_;
};

}  // namespace

bool is_worth_searching(const Source& source, std::span<const Failure> failures) {
  constexpr std::size_t longest_source = 20'000;
  // No edit here clears a table between calls or makes a slow method fast, and where the answer
  // varies any candidate may pass by chance.
  const auto is_within_reach = [](const Failure& failure) {
    return failure.stands_alone() && !failure.varies &&
           failure.outcome.turn.ending != Ending::asleep &&
           (!failure.outcome.over_a_limit() ||
            (!failure.mistake && failure.cells() <= most_cells_of_a_quick_test) ||
            failure.mistake == Mistake::goal_self_jump);
  };
  return source.language->is_repairable() && source.text.size() <= longest_source &&
         !failures.empty() && std::ranges::all_of(failures, is_within_reach);
}

std::optional<Repair> search_for_repair(const RepairJob& job) { return Search(job).run(); }

}  // namespace pathcount::judge
