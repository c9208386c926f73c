// The report for a program.
#include <nlohmann/json.hpp>

#include "judge/report/remarks.hpp"
#include "judge/report/trace_view.hpp"

namespace pathcount::judge {
namespace {

using Json = nlohmann::ordered_json;

Json text_or_null(std::string_view text) { return text.empty() ? Json() : Json(text); }
Json line_or_null(int line) { return line > 0 ? Json(line) : Json(); }

Json sentences_of(const Remarks& remarks, const Wording& wording) {
  Words sentences;
  for (const Phrase& remark : remarks) {
    sentences.push_back(remark.text(wording));
  }
  return text_or_null(joined(sentences, " "));
}

/// The fields that the whole report shares with each failure.
Json case_fields(const Report& report, const Failure& failure, Remarks remarks,
                 const Wording& wording) {
  const auto text_of_input = [&](const Case& input) {
    return input_text(*report.spec, input, report.nested_empty);
  };
  Json fields;
  fields["verdict"] = to_string(failure.verdict());
  fields["input"] = text_or_null(failure.test ? text_of_input(failure.test->input) : "");
  fields["expected"] = text_or_null(failure.test ? failure.test->answer : "");
  fields["got"] = failure.outcome.got ? Json(*failure.outcome.got) : Json();
  std::string calls;
  for (const Case& input : failure.earlier) {
    calls += text_of_input(input);
    fields["previous_input"] = calls;
  }
  if (!failure.outcome.passed()) {
    const Remarks own = remarks_on(report, failure);
    remarks.insert(remarks.begin(), own.begin(), own.end());
  }
  if (is_unexplained(report, failure)) {
    remarks.emplace_back("The cause is unknown.");
  }
  fields["message"] = sentences_of(remarks, wording);
  fields["detail"] = text_or_null(excerpt(
      report, report.compile_error ? report.compile_error->text : failure.outcome.turn.errors));
  fields["line"] = line_or_null(failure.line);
  fields["printed"] = text_or_null(failure.outcome.turn.output);
  return fields;
}

Json failure_list(const Report& report, std::span<const Failure> failures, const Wording& wording) {
  Json list = Json::array();
  for (const Failure& failure : failures) {
    Json& fields = list.emplace_back(case_fields(report, failure, {}, wording));
    fields["mistake"] = text_or_null(id_of(failure));
    fields["fix"] = text_or_null(
        failure.mistake ? text_of(*failure.mistake, *report.spec).fix.text(wording) : "");
    fields["minimal"] = failure.minimal;
  }
  return list;
}

Json trace_fields(const Report& report, const Trace& trace, const Wording& wording) {
  const std::optional<Position> cell = trace.entry.cell;
  Json fields;
  fields["kind"] = id_of(trace.kind);
  fields["name"] = text_or_null(trace.name);
  fields["index"] = trace.index.empty() ? Json() : Json(trace.index);
  fields["cell"] = cell ? Json::array({cell->row, cell->col}) : Json();
  // The entry of a wrong result is right, and what is wrong is the answer.
  fields["got"] =
      text_or_null(trace.kind == Trace::wrong_result ? trace.answer : trace.entry.value);
  fields["expected"] =
      text_or_null(trace.kind == Trace::wrong_result ? trace.test.answer : trace.expected);
  fields["line"] = line_or_null(trace.line);
  fields["input"] = input_text(*report.spec, trace.test.input, report.nested_empty);
  fields["message"] = sentences_of(remarks_on(trace), wording);
  return fields;
}

}  // namespace

std::string format_json(const Report& report, const Wording& wording) {
  const Findings& findings = report.findings;
  Json object = case_fields(report, report.shown().empty() ? Failure{} : report.shown().front(),
                            remarks_on(report), wording);
  object["verdict"] = to_string(report.verdict());
  object["line"] = line_or_null(report.line());
  object["mistakes"] = object["warnings"] = object["results"] = Json::array();
  for (const Failure& failure : findings.failures) {
    if (failure.mistake) {
      object["mistakes"].push_back(id_of(failure));
    }
  }
  for (const Failure& warning : report.warnings) {
    object["warnings"].push_back(warning_id(warning));
  }
  for (const Result& result : findings.results) {
    Json& fields = object["results"].emplace_back();
    fields["name"] = result.name;
    fields["verdict"] = text_or_null(result.verdict ? to_string(*result.verdict) : "");
  }
  object["failures"] = failure_list(report, findings.failures, wording);
  object["warning_cases"] = failure_list(report, report.warnings, wording);
  object["ordinary"] =
      findings.ordinary ? case_fields(report, *findings.ordinary, {}, wording) : Json();
  object["trace"] =
      report.traced.trace ? trace_fields(report, *report.traced.trace, wording) : Json();
  object["repair"] = nullptr;
  if (report.repair) {
    object["repair"]["diff"] = report.repair->diff;
    object["repair"]["lines"] = report.repair->lines;
  }
  object["problem"] = report.spec->about.name;
  object["assumed"] = sentences_of(report.assumed, wording);
  object["language"] = text_or_null(report.source ? report.source->language->name : "");
  object["tests"] = report.tests;
  object["passed"] = findings.passed();
  object["time_limit"] = report.limits.seconds;
  object["memory_limit"] = report.limits.memory_bytes;
  object["confined"] = report.confined;
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace pathcount::judge
