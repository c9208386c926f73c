// Which of a solution's failures decide its verdict.
#pragma once

#include <cstddef>

#include "judge/report/report.hpp"
#include "judge/run/deadline.hpp"

namespace pathcount::judge {

/// Whether the judge makes all its calls in one process, as it does for the cases of one input.
bool judge_shares_process(const Spec& spec);

/// Whether the judge may send an empty list as `[]` or as `[[]]`.
bool has_forms(const Spec& spec);
bool may_rest_on_the_form(const Spec& spec, const Failure& failure);

/// Whether the judge's own tests would show the failure.
bool is_punished(const Report& report, const Failure& failure);
/// Whether they would in either form, so that no other run can change the verdict.
bool is_certain(const Report& report, const Failure& failure);

inline Failure failure_of(const FailedRun& run) { return {run.test, run.outcome, {}, run.earlier}; }

/// Names the failures that are not punished as warnings. They stay failures only if `is_strict`.
void separate_warnings(Report& report, bool is_strict);

/// What can be said of a solution whose examination, on so many tests, was cut short after `proof`.
Report unfinished_report(Report report, std::size_t tests, const Failure& proof);

}  // namespace pathcount::judge
