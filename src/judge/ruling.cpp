#include "judge/ruling.hpp"

#include <algorithm>
#include <vector>

#include "judge/languages/judge_rules.hpp"
#include "judge/mistakes/crash.hpp"
#include "judge/mistakes/evidence.hpp"

namespace pathcount::judge {

bool judge_shares_process(const Spec& spec) {
  return !spec.call ||
         spec.call->shares_process.value_or(rules_of(spec.about.judge).calls_share_process);
}

bool has_forms(const Spec& spec) {
  return spec.call && spec.has_list() && cases::is_legal(spec, Case{2, 2});
}

bool may_rest_on_the_form(const Spec& spec, const Failure& failure) {
  return has_forms(spec) && failure.test->input.marks.empty() && failure.earlier.empty() &&
         !failure.varies && !failure.outcome.timed_out();
}

bool is_punished(const Report& report, const Failure& failure) {
  if (!failure.test || report.own_file) {
    return true;
  }
  return failure.earlier.empty() ? failure.mistake != Mistake::undefined_behaviour &&
                                       is_judged(*report.spec, failure.test->input, failure.outcome)
                                 : judge_shares_process(*report.spec);
}

bool is_certain(const Report& report, const Failure& failure) {
  return is_punished(report, failure) && !may_rest_on_the_form(*report.spec, failure);
}

void separate_warnings(Report& report, bool is_strict) {
  std::vector<Failure>& failures = report.findings.failures;
  for (Failure& failure : failures) {
    if (is_punished(report, failure)) {
      continue;
    }
    if (failure.earlier.empty() && failure.mistake != Mistake::undefined_behaviour) {
      failure.mistake = failure.cells() == 1 ? Mistake::single_cell : Mistake::undefined_behaviour;
    }
    report.warnings.push_back(failure);
  }
  std::erase_if(failures,
                [&](const Failure& each) { return !is_strict && !is_punished(report, each); });
}

Report unfinished_report(Report report, std::size_t tests, const Failure& proof) {
  report.tests = std::max(report.findings.results.size(), tests);
  report.findings.results.resize(report.tests);
  std::vector<Failure>& failures = report.findings.failures;
  // A shape's name stands only once every other failure has been looked at.
  std::erase_if(failures, [&](const Failure& each) {
    return !is_certain(report, each) || is_shape(each.mistake);
  });
  if (std::ranges::count(failures, proof.verdict(), &Failure::verdict) == 0) {
    failures.insert(failures.begin(), proof);
  }
  add_lines_of_crashes(*report.spec, report.copy, failures);
  return report;
}

}  // namespace pathcount::judge
