// A right solution as the source of a problem's answers. Whatever goes wrong with it is an
// InputError that names it, and never a verdict on the solution that is checked.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/check_options.hpp"

namespace pathcount::judge {

/// Several checks may share one, on any threads.
class Oracle final : public AnswerSource {
 public:
  /// Builds the reference in a host of its own. `spec` must outlive this.
  Oracle(const Spec& spec, Solution reference, const CheckOptions& options);

  /// Gives the tests the reference's answers, and drops those on which it fails. It must answer
  /// the samples and most of the rest, and agree with each answer that a test already has. No
  /// process is left running.
  void complete(std::vector<NamedCase>& tests);
  /// Answers are remembered.
  std::optional<std::string> answer(const Case& input) override;
  /// Requires a fresh process of the reference to give the test's answer.
  void confirm(const NamedCase& test);

  [[nodiscard]] const Solution& reference() const { return solution_; }
  /// Neither of these two may be used on several threads.
  [[nodiscard]] Host& host() const { return *host_; }
  /// For inputs of any form that calls the same function. `form` must outlive the runner.
  [[nodiscard]] Runner runner(const Spec& form) const;
  [[nodiscard]] double seconds_spent() const override;
  /// The tests that complete() has dropped.
  [[nodiscard]] std::size_t dropped() const { return dropped_; }

  /// Says how the run failed, or that it did not give the answer that `test` has.
  [[noreturn]] void blame(const NamedCase& test, const Outcome& outcome) const;

 private:
  [[noreturn]] void fail(const Phrase& fault, std::string_view errors = "",
                         const std::string& copy = "") const;
  std::vector<Outcome> run_all(const std::vector<NamedCase>& tests);
  bool is_alike_alone(const std::vector<NamedCase>& tests, const std::vector<Outcome>& outcomes);

  const Spec& spec_;
  Solution solution_;
  Limits limits_;
  Tick tick_;
  std::unique_ptr<Host> host_;
  std::unique_ptr<Program> program_;
  std::optional<Runner> runner_;
  mutable std::mutex mutex_;
  std::map<Case, std::optional<std::string>> remembered_;
  std::size_t dropped_ = 0;
};

/// What a run of a reference gave, unless that is nothing, a blank or a missing value.
std::optional<std::string> answer_in(const Outcome& outcome);

/// Whether a run of a reference gave an answer, and the test's own if that has one.
bool answers_well(const Spec& spec, const NamedCase& test, const Outcome& outcome);

}  // namespace pathcount::judge
