// The report for a person.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "judge/report/remarks.hpp"
#include "judge/report/trace_view.hpp"

namespace pathcount::judge {
namespace {

/// In the order of Verdict.
constexpr std::array verdict_names{"Accepted",
                                   "Wrong answer",
                                   "Runtime error",
                                   "Time limit exceeded",
                                   "Memory limit exceeded",
                                   "Output limit exceeded",
                                   "Compile error"};

constexpr std::string_view bold = "1";
constexpr std::string_view red = "1;31";
constexpr std::string_view green = "1;32";
constexpr std::string_view yellow = "1;33";

class Writer {
 public:
  Writer(const Report& report, const ReportStyle& style) : report_(report), style_(style) {}

  std::string findings() && {
    const std::string name = printable(report_.solution, 200);
    const std::string problem = printable(report_.spec->about.name, 200);
    const Findings& found = report_.findings;
    for (const Phrase& assumption : report_.assumed) {
      paragraph(assumption);
    }
    text_ += report_.assumed.empty() ? "" : "\n";
    if (report_.verdict() == Verdict::ac) {
      heading(Verdict::ac, "");
      paragraph(
          report_.warnings.empty()
              ? Phrase("{0} passes all {2} tests of {1}.", name, problem, report_.tests)
              : Phrase("{0} has a flaw, but the judge of {1} does not punish it.", name, problem));
    } else if (found.failures.empty()) {
      heading(Verdict::ce, name);
    } else if (found.run() == 0) {
      paragraph({"{0} could not be tested on {1}.", name, problem});
    } else if (found.run() < report_.tests) {
      paragraph({"{0} passes {3} of the first {2} tests of {1}. The rest were not run.", name,
                 problem, found.run(), found.passed()});
    } else {
      paragraph({"{0} passes {3} of the {2} tests of {1}.", name, problem, report_.tests,
                 found.passed()});
    }
    for (const Phrase& remark : remarks_on(report_)) {
      paragraph(remark);
    }
    if (report_.obstacle && report_.obstacle->line > 0) {
      text_ += '\n';
      line_field(report_.obstacle->line);
    }
    if (report_.compile_error) {
      text_ += "\n" + excerpt(report_, report_.compile_error->text);
    }
    for (const Failure& failure : found.failures) {
      text_ += '\n';
      heading(failure.verdict(), id_of(failure));
      write_failure(failure);
    }
    if (const std::optional<Trace>& trace = report_.traced.trace) {
      write_trace(*trace);
    } else if (found.ordinary) {
      text_ += '\n';
      paragraph("Most tests fail, and not only those of one row or column. Here is another:");
      write_case(*found.ordinary);
    }
    for (const Failure& warning : report_.warnings) {
      if (!warning.mistake ||
          std::ranges::count(found.failures, warning.mistake, &Failure::mistake) == 0) {
        text_ += "\n" + styled(yellow, say({"Warning: {}", warning_id(warning)})) + "\n";
        write_failure(warning);
      }
    }
    return std::move(text_);
  }

  std::string repair() && {
    const auto unexplained = [&](const Failure& failure) {
      return is_unexplained(report_, failure);
    };
    if (report_.repair) {
      text_ += "\n" + styled(green, say("Repair")) + "\n";
      paragraph("With this change, the program passed every test, and fresh ones too.");
      for (const std::string& line : words_of(report_.repair->diff, "\n")) {
        text_ += line.starts_with('@')
                     ? "\n" + styled(bold, say({"Line {}", words_of(line, "@ -")[0]}) + ":")
                     : styled(line.starts_with('-') ? red : green,
                              line.substr(0, 1) + " " + printable(line.substr(1), 400));
        text_ += '\n';
      }
    } else if (std::ranges::any_of(report_.findings.failures, unexplained)) {
      text_ += '\n';
      paragraph(report_.searched
                    ? "The cause is unknown, and no small change was found that mends it."
                    : "The cause is unknown.");
    }
    return std::move(text_);
  }

 private:
  [[nodiscard]] std::string say(const Phrase& phrase) const { return phrase.text(style_.wording); }

  [[nodiscard]] std::string styled(std::string_view code, const std::string& text) const {
    return style_.colour ? fmt::format("\033[{}m{}\033[0m", code, text) : text;
  }

  void heading(Verdict verdict, std::string_view subject) {
    text_ +=
        styled(verdict == Verdict::ac ? green : red,
               fmt::format("{} ({}){}{}", say(verdict_names.at(static_cast<std::size_t>(verdict))),
                           to_string(verdict), subject.empty() ? "" : ": ", subject)) +
        "\n";
  }

  void paragraph(const Phrase& sentences) {
    std::size_t used = 0;
    for (const std::string& word : words_of(printable(say(sentences), 2000))) {
      if (used > 0) {
        const bool fits = used + 1 + columns_of(word) <= style_.width;
        text_ += fits ? ' ' : '\n';
        used = fits ? used + 1 : 0;
      }
      text_ += word;
      used += columns_of(word);
    }
    text_ += '\n';
  }

  /// A value of several lines stands below its label, not indented, so that it can be pasted.
  void field(const Phrase& label, std::string value) {
    constexpr std::size_t label_columns = 10;
    const std::string name = say(label) + ":";
    value.erase(value.find_last_not_of('\n') + 1);
    text_ += contains(value, "\n") ? styled(bold, name) + "\n"
                                   : styled(bold, padded(name, label_columns)) + " ";
    text_ += value + "\n";
  }

  void line_field(int line) {
    field({"Line {}", line}, printable(report_.source->line(line), 200));
  }

  void input_field(const Phrase& label, const Case& input) {
    constexpr std::size_t most_bytes = 4000;
    const std::string text = input_text(*report_.spec, input, report_.nested_empty);
    field(label, text.size() <= most_bytes
                     ? text
                     : say({"{} rows and {} columns, too long to show; {} writes it", input.rows,
                            input.cols, Setting{"save", "DIR"}}));
  }

  void write_failure(const Failure& failure) {
    for (const Phrase& remark : remarks_on(report_, failure)) {
      paragraph(remark);
    }
    if (failure.mistake) {
      paragraph({"Fix: {}", text_of(*failure.mistake, *report_.spec).fix});
    }
    write_case(failure);
  }

  void write_case(const Failure& failure) {
    const Outcome& outcome = failure.outcome;
    text_ += failure.line > 0 || failure.test ? "\n" : "";
    if (failure.line > 0) {
      line_field(failure.line);
    }
    if (failure.test) {
      for (const Case& input : failure.earlier) {
        input_field("Before it", input);
      }
      input_field("Input", failure.test->input);
      field("Expected", failure.test->answer);
      if (outcome.got && !trimmed(*outcome.got).empty()) {
        field("Got", printable(*outcome.got, 400));
      }
    }
    if (outcome.verdict == Verdict::re || failure.fault != Fault::none) {
      const std::string errors = excerpt(report_, outcome.turn.errors);
      text_ += errors.empty() ? "" : "\n" + errors;
    }
    if (const std::string_view printed = trimmed(outcome.turn.output);
        !printed.empty() && (!outcome.got || (report_.source && report_.spec->call))) {
      text_ += "\n" + say("What it printed:") + "\n\n" + printable(printed, 600) + "\n";
    }
    if (failure.test && report_.spec->has_rules() && !report_.own_file &&
        failure.mistake != Mistake::undefined_behaviour && !has_own_tables(report_, failure)) {
      const std::string table = format_right_table(report_, failure, style_);
      text_ += table.empty() ? "" : "\n" + table;
    }
  }

  void write_trace(const Trace& trace) {
    text_ += "\n" + styled(yellow, say(title_of(trace.kind))) + "\n";
    const Failure& last = report_.findings.failures.back();
    if (!last.test || last.test->input != trace.test.input) {
      input_field("Input", trace.test.input);
      field("Expected", trace.test.answer);
      field("Got", printable(trace.answer, 400));
      text_ += '\n';
    }
    for (const Phrase& remark : remarks_on(trace)) {
      paragraph(remark);
    }
    if (trace.line > 0) {
      text_ += '\n';
      line_field(trace.line);
    }
    text_ += trace.tables.empty() ? "" : "\n" + format_tables(trace, style_);
  }

  const Report& report_;
  const ReportStyle& style_;
  std::string text_;
};

}  // namespace

std::string format_findings(const Report& report, const ReportStyle& style) {
  return Writer(report, style).findings();
}

std::string format_repair(const Report& report, const ReportStyle& style) {
  return Writer(report, style).repair();
}

}  // namespace pathcount::judge
