#include "judge/report.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <string_view>

#include "judge/remarks.hpp"
#include "pathcount/table.hpp"

namespace pathcount::judge {
namespace {

/// In the order of Verdict.
constexpr auto verdict_names = std::to_array<Phrase>({{"Accepted", "맞았습니다"},
                                                      {"Wrong answer", "틀렸습니다"},
                                                      {"Runtime error", "런타임 에러"},
                                                      {"Time limit exceeded", "시간 초과"},
                                                      {"Memory limit exceeded", "메모리 초과"},
                                                      {"Output limit exceeded", "출력 초과"},
                                                      {"Compile error", "컴파일 에러"}});

/// The words in the key below a table.
constexpr auto key_words = std::to_array<Phrase>({{"start", "출발"},
                                                  {"goal", "도착"},
                                                  {"blocked", "막힌 칸"},
                                                  {"straight", "직진만"},
                                                  {"jump of k", "k칸 점프"},
                                                  {"dead end", "막다른 칸"},
                                                  {"right only", "오른쪽으로만"},
                                                  {"down only", "아래로만"}});

/// Hangul, whose characters begin with these bytes, takes two columns.
std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  for (const unsigned char byte : text) {
    columns += byte >= 0xEA && byte <= 0xED ? 2 : static_cast<std::size_t>((byte & 0xC0U) != 0x80);
  }
  return columns;
}

class Writer {
 public:
  Writer(const Report& report, const ReportStyle& style) : report_(report), style_(style) {}

  std::string write() && {
    const std::vector<Failure>& failures = report_.findings.failures;
    const std::string name = printable(report_.solution, 200);
    const std::string& problem = report_.spec.about.name;
    if (report_.verdict() == Verdict::ac) {
      heading(Verdict::ac, "");
      paragraph(say(
          style_.tongue,
          {"{0} passes all {2} tests of {1}.", "{0}: {1} 문제의 테스트 {2}개를 모두 통과했습니다."},
          name, problem, report_.tests));
    } else if (failures.empty()) {
      heading(Verdict::ce, name);
    } else if (report_.findings.run == 0) {
      paragraph(
          say(style_.tongue,
              {"{0} could not be tested on {1}.", "{0}: {1} 문제의 테스트를 시작하지 못했습니다."},
              name, problem));
    } else if (report_.findings.run < report_.tests) {
      paragraph(say(
          style_.tongue,
          {"{0} passes {3} of the first {2} tests of {1}. The rest were not run.",
           "{0}: {1} 문제의 처음 테스트 {2}개 중 {3}개를 통과했고, 나머지는 실행하지 않았습니다."},
          name, problem, report_.findings.run, report_.findings.passed));
    } else {
      paragraph(say(style_.tongue,
                    {"{0} passes {3} of the {2} tests of {1}.",
                     "{0}: {1} 문제의 테스트 {2}개 중 {3}개를 통과했습니다."},
                    name, problem, report_.tests, report_.findings.passed));
    }
    for (const std::string& remark : remarks_on(report_, style_.tongue)) {
      paragraph(remark);
    }
    if (report_.compile_error) {
      text_ += "\n" + excerpt(report_, report_.compile_error->text, false);
    }
    for (const Failure& failure : failures) {
      write_failure(failure);
    }
    return std::move(text_);
  }

 private:
  [[nodiscard]] std::string styled(std::string_view code, const std::string& text) const {
    return style_.colour ? fmt::format("\033[{}m{}\033[0m", code, text) : text;
  }

  void heading(Verdict verdict, std::string_view subject) {
    const Phrase& name = verdict_names.at(static_cast<std::size_t>(verdict));
    text_ += styled(verdict == Verdict::ac ? "1;32" : "1;31",
                    fmt::format("{} ({}){}{}", say(style_.tongue, name), to_string(verdict),
                                subject.empty() ? "" : ": ", subject)) +
             "\n";
  }

  void paragraph(const std::string& sentences) {
    std::istringstream words(sentences);
    std::size_t used = 0;
    for (std::string word; words >> word; used += columns_of(word)) {
      if (used > 0) {
        const bool fits = used + 1 + columns_of(word) <= style_.width;
        text_ += fits ? ' ' : '\n';
        used = fits ? used + 1 : 0;
      }
      text_ += word;
    }
    text_ += '\n';
  }

  /// A value of several lines stands below its label, not indented, so that it can be pasted.
  void field(const Phrase& label, std::string value) {
    constexpr std::size_t label_columns = 11;
    const std::string name = say(style_.tongue, label) + ":";
    if (value.ends_with('\n')) {
      value.pop_back();
    }
    const std::string gap = value.find('\n') != std::string::npos
                                ? "\n"
                                : std::string(label_columns - columns_of(name), ' ');
    text_ += styled("1", name) + gap + value + "\n";
  }

  void input_field(const Phrase& label, const problems::Case& input) {
    constexpr std::size_t most_bytes = 4000;
    const std::string text = input_text(report_.spec, input, report_.nested_empty);
    field(label, text.size() <= most_bytes
                     ? text
                     : say(style_.tongue,
                           {"{} rows and {} columns, too long to show; --save DIR writes it",
                            "{}행 {}열이라 너무 깁니다. --save DIR로 파일에 저장할 수 있습니다"},
                           input.rows, input.cols));
  }

  void write_failure(const Failure& failure) {
    text_ += '\n';
    heading(failure.verdict(), failure.mistake ? text_of(*failure.mistake).id : "");
    for (const std::string& remark : remarks_on(report_, failure, style_.tongue)) {
      paragraph(remark);
    }
    if (failure.mistake) {
      paragraph(say(style_.tongue, {"Fix: {}", "고치는 법: {}"},
                    say(style_.tongue, text_of(*failure.mistake).fix)));
    }
    if (failure.test) {
      text_ += '\n';
      for (const problems::Case& input : failure.earlier) {
        input_field({"Before it", "이전 호출"}, input);
      }
      input_field({"Input", "입력"}, failure.test->input);
      field({"Expected", "정답"}, failure.test->answer);
      if (const auto& got = failure.outcome.got; got && !got->empty()) {
        field({"Got", "실행 결과"}, printable(*got, 400));
      }
    }
    if (failure.outcome.verdict == Verdict::re) {
      const std::string errors = excerpt(report_, failure.outcome.turn.errors, true);
      text_ += errors.empty() ? "" : "\n" + errors;
    }
    if (failure.test && !report_.own_file) {
      write_table(failure.test->input);
    }
  }

  void write_table(const problems::Case& input) {
    constexpr Index most_cells = 4'000'000;
    constexpr Index longest_whole_side = 10;
    constexpr Index corner_side = 4;
    if (input.cells() > most_cells) {
      return;
    }
    const bool whole = std::max(input.rows, input.cols) <= longest_whole_side;
    const Index side = whole ? longest_whole_side : corner_side;
    const bool by_heading =
        std::ranges::count(report_.spec.cells, Rule::straight, &Cell::rule) != 0;
    const pathcount::Table right = table(to_grid(report_.spec, input),
                                         {.numbers = report_.spec.about.numbers,
                                          .window = Window{{std::max<Index>(0, input.rows - side),
                                                            std::max<Index>(0, input.cols - side)},
                                                           {input.rows - 1, input.cols - 1}},
                                          .by_heading = by_heading});
    text_ += '\n';
    paragraph(say(
        style_.tongue,
        {"The right number of paths to each cell{}{}:", "{}각 칸까지 가는 올바른 경로의 수{}:"},
        whole ? "" : say(style_.tongue, {" near the goal", "도착점 근처의 "}),
        by_heading ? say(style_.tongue,
                         {", arriving from above/from the left", " (위에서 온 수/왼쪽에서 온 수)"})
                   : ""));
    // The renderer's own title and its note on the window would repeat that, in English.
    std::string drawn =
        format_table(right, {.colour = style_.colour, .problem = report_.spec.about.name});
    drawn = drawn.substr(0, drawn.find("This is --window")).substr(drawn.find("\n\n") + 1);
    for (const Phrase& word : key_words) {
      replace_all(drawn, std::string(word.english), say(style_.tongue, word));
    }
    text_ += drawn;
  }

  const Report& report_;
  const ReportStyle& style_;
  std::string text_;
};

}  // namespace

std::string format_report(const Report& report, const ReportStyle& style) {
  return Writer(report, style).write();
}

}  // namespace pathcount::judge
