#include <nlohmann/json.hpp>

#include "judge/remarks.hpp"
#include "judge/report.hpp"

namespace pathcount::judge {
namespace {

using Json = nlohmann::ordered_json;

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json joined(const std::vector<std::string>& sentences) {
  std::string text;
  for (const std::string& sentence : sentences) {
    text += (text.empty() ? "" : " ") + sentence;
  }
  return text_or_null(text);
}

/// The fields that the whole report shares with each failure.
Json case_fields(const Report& report, const Failure& failure, Tongue tongue) {
  const auto& test = failure.test;
  Json fields;
  fields["verdict"] = to_string(failure.verdict());
  fields["input"] =
      text_or_null(test ? input_text(report.spec, test->input, report.nested_empty) : "");
  fields["expected"] = text_or_null(test ? test->answer : "");
  fields["got"] = failure.outcome.got ? Json(*failure.outcome.got) : Json();
  if (!failure.earlier.empty()) {
    std::string calls;
    for (const problems::Case& input : failure.earlier) {
      calls += input_text(report.spec, input, report.nested_empty);
    }
    fields["previous_input"] = calls;
  }
  fields["message"] = joined(remarks_on(report, failure, tongue));
  fields["detail"] = text_or_null(excerpt(report, failure.outcome.turn.errors, true));
  return fields;
}

}  // namespace

std::string format_report_json(const Report& report, Tongue tongue) {
  const std::vector<Failure>& failures = report.findings.failures;
  Json object;
  if (failures.empty()) {
    object["verdict"] = to_string(report.verdict());
    for (const char* name : {"input", "expected", "got"}) {
      object[name] = nullptr;
    }
    object["message"] = joined(remarks_on(report, tongue));
    object["detail"] = text_or_null(
        report.compile_error ? excerpt(report, report.compile_error->text, false) : "");
  } else {
    object = case_fields(report, failures.front(), tongue);
  }
  object["mistakes"] = Json::array();
  object["failures"] = Json::array();
  for (const Failure& failure : failures) {
    Json fields = case_fields(report, failure, tongue);
    fields["mistake"] = nullptr;
    fields["fix"] = nullptr;
    if (failure.mistake) {
      const MistakeText& text = text_of(*failure.mistake);
      fields["mistake"] = text.id;
      fields["fix"] = say(tongue, text.fix);
      object["mistakes"].push_back(text.id);
    }
    fields["minimal"] = failure.minimal;
    object["failures"].push_back(std::move(fields));
  }
  object["problem"] = report.spec.about.name;
  object["language"] = text_or_null(report.language);
  object["tests"] = report.tests;
  object["passed"] = report.findings.passed;
  object["time_limit"] = report.limits.seconds;
  object["memory_limit"] = report.limits.memory_bytes;
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace pathcount::judge
