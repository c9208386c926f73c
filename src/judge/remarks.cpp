#include "judge/remarks.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <sstream>

#include "job/budget.hpp"

namespace pathcount::judge {
namespace {

/// The length of the UTF-8 character that begins the text, or 0 if it is invalid or a control.
std::size_t printable_length(std::string_view text) {
  const auto byte = [&](std::size_t at) {
    return at < text.size() ? static_cast<unsigned char>(text[at]) : 0U;
  };
  if (byte(0) < 0x80) {
    return byte(0) == '\n' || (byte(0) >= ' ' && byte(0) != 0x7F) ? 1 : 0;
  }
  const std::size_t length = byte(0) >= 0xF0 ? 4 : byte(0) >= 0xE0 ? 3 : 2;
  unsigned code = byte(0) & (0x7FU >> length);
  for (std::size_t at = 1; at < length; ++at) {
    if ((byte(at) & 0xC0U) != 0x80) {
      return 0;
    }
    code = code << 6U | (byte(at) & 0x3FU);
  }
  constexpr std::array least{0U, 0U, 0xA0U, 0x800U, 0x10000U};
  const bool valid = byte(0) >= 0xC2 && byte(0) <= 0xF4 && code >= least.at(length) &&
                     code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return valid ? length : 0;
}

bool is_about_the_driver(std::string_view line) {
  return std::ranges::any_of(
      std::array{"node:internal", "driver.js", "pathcount.driver", "internal.reflect",
                 "lang.reflect", "<command-line>", "Node.js v", "Picked up ", "-noverify"},
      [&](std::string_view sign) { return line.find(sign) != std::string_view::npos; });
}

std::string wanted_entry(const problems::Spec& spec) {
  std::string parameters;
  for (const auto& [parameter, type] : spec.call->parameters) {
    parameters += (parameters.empty() ? "" : ", ") + parameter;
  }
  return fmt::format("{}{}({})", spec.call->in_class ? "Solution." : "", spec.call->function,
                     parameters);
}

std::string describe_crash(const Failure& failure, Tongue tongue) {
  const Turn& turn = failure.outcome.turn;
  if (failure.outcome.recursed_too_deep() && failure.mistake) {
    return say(tongue, {"The recursion went too deep.", "재귀가 너무 깊습니다."});
  }
  if (failure.outcome.recursed_too_deep()) {
    return say(tongue,
               {"The recursion went too deep. If it does end, fill the table with loops instead "
                "or, in Python, raise the limit of 1,000 calls with sys.setrecursionlimit.",
                "재귀가 너무 깊습니다. 끝나는 재귀가 맞다면 반복문으로 표를 채우거나, Python에서는 "
                "sys.setrecursionlimit으로 1,000번인 한도를 늘리세요."});
  }
  if (turn.ending == Ending::signalled && turn.code == SIGSEGV) {
    return say(tongue,
               {"It crashed with a segmentation fault (SIGSEGV). The usual causes are an "
                "index out of range and a recursion that never ends.",
                "세그멘테이션 오류(SIGSEGV)로 멈췄습니다. 범위를 벗어난 인덱스나 끝나지 않는 "
                "재귀가 흔한 원인입니다."});
  }
  if (turn.ending == Ending::signalled) {
    return say(tongue, {"It was ended by signal {} ({}).", "시그널 {}({})로 멈췄습니다."},
               turn.code, strsignal(turn.code));
  }
  if (turn.ending == Ending::replied) {
    return say(tongue, {"It threw an error.", "예외가 발생했습니다."});
  }
  return turn.code == 0
             ? say(tongue, {"It exited before it returned an answer.",
                            "답을 반환하기 전에 프로그램이 끝났습니다."})
             : say(tongue, {"It exited with status {}.", "종료 코드 {}(으)로 끝났습니다."},
                   turn.code);
}

std::string describe_wrong_output(const Failure& failure, Tongue tongue) {
  const std::string& got = *failure.outcome.got;
  if (got.empty()) {
    return say(tongue, {"It printed nothing.", "아무것도 출력하지 않았습니다."});
  }
  if (got == "None" || got == "undefined" || got == "null") {
    return say(tongue, {"It returned no value. The answer must be returned, not printed.",
                        "반환한 값이 없습니다. 답은 출력하지 말고 반환해야 합니다."});
  }
  if (got == failure.test->answer + "n") {
    return say(tongue, {"The number is right, but a BigInt prints with an n. Print String(answer).",
                        "값은 맞지만 BigInt를 그대로 출력하면 n이 붙습니다. String(answer)를 "
                        "출력하세요."});
  }
  const std::size_t last_space = got.find_last_of(" \t\n");
  if (last_space != std::string::npos && got.substr(last_space + 1) == failure.test->answer) {
    return say(tongue, {"The last number is right, but the answer must be all that is printed.",
                        "마지막 수는 맞습니다. 하지만 답 외에는 아무것도 출력하면 안 됩니다."});
  }
  return {};
}

std::string describe_ending(const Report& report, const Failure& failure, Tongue tongue) {
  const Outcome& outcome = failure.outcome;
  switch (outcome.verdict) {
    case Verdict::tle:
      return say(tongue,
                 outcome.turn.ending == Ending::asleep
                     ? Phrase{"It slept or waited for longer than the time limit of {:g} s.",
                              "제한 시간 {:g}초가 지나도록 아무 일도 하지 않고 기다렸습니다."}
                     : Phrase{"It was still running at the time limit of {:g} s.",
                              "제한 시간 {:g}초 안에 끝나지 않았습니다."},
                 report.limits.seconds);
    case Verdict::mle:
      return say(tongue,
                 {"It needed more memory than the limit of {}.", "메모리 제한 {}를 넘었습니다."},
                 job::describe_bytes(static_cast<double>(report.limits.memory_bytes)));
    case Verdict::ole:
      return say(tongue, {"It wrote far too much output. Look for a print inside a loop.",
                          "출력이 너무 많습니다. 반복문 안의 출력문을 찾아보세요."});
    case Verdict::re:
      return describe_crash(failure, tongue);
    default:
      return describe_wrong_output(failure, tongue);
  }
}

}  // namespace

std::vector<std::string> remarks_on(const Report& report, Tongue tongue) {
  const std::string& problem = report.spec.about.name;
  std::vector<std::string> remarks;
  if (report.no_solution && report.spec.call) {
    remarks.push_back(say(
        tongue,
        {"The file holds no solution: {0} needs a function {1} that takes the table as a "
         "two-dimensional array of int. Is it commented out, or for another problem?",
         "파일에 풀이가 없습니다. {0} 문제에는 표를 int 2차원 배열로 받는 {1} 함수가 필요합니다. "
         "주석 처리되어 있거나 다른 문제의 풀이는 아닌지 확인하세요."},
        problem, wanted_entry(report.spec)));
  } else if (report.no_solution) {
    remarks.push_back(
        say(tongue,
            {"The file holds no solution: {} needs a program that reads standard input and prints "
             "the answer. Is it commented out, or for another problem?",
             "파일에 풀이가 없습니다. {} 문제에는 표준 입력을 읽고 답을 출력하는 프로그램이 "
             "필요합니다. 주석 처리되어 있거나 다른 문제의 풀이는 아닌지 확인하세요."},
            problem));
  } else if (report.compile_error) {
    const CompileError& error = *report.compile_error;
    remarks.push_back(say(tongue, {"The compiler is {}.", "컴파일러: {}"},
                          printable(error.compiler_version, 200)));
    if (error.text.find("unresolved reference: readln") != std::string::npos) {
      remarks.push_back(
          say(tongue, {"readln() needs Kotlin 1.6; readLine()!! works in all.",
                       "readln()은 Kotlin 1.6부터 있습니다. readLine()!!을 쓰세요."}));
    }
  } else if (report.findings.unconfirmed > 0) {
    remarks.push_back(
        say(tongue,
            {"{} of the tests failed once, but passed when run again. Look for chance or a "
             "variable that is never set.",
             "테스트 {}개는 한 번 틀렸지만 다시 실행하니 맞았습니다. 난수나 초기화하지 않은 변수가 "
             "있는지 살펴보세요."},
            report.findings.unconfirmed));
  }
  return remarks;
}

std::vector<std::string> remarks_on(const Report& report, const Failure& failure, Tongue tongue) {
  if (report.own_file) {
    const std::string name = printable(*report.own_file, 200);
    return {say(tongue,
                {"It opens its own input file{}, which a judge does not have. Remove that line, "
                 "and take the input from {}.",
                 "입력 파일{}을 직접 열고 있는데, 채점 환경에는 그 파일이 없습니다. 그 줄을 지우고 "
                 "{}에서 입력을 받으세요."},
                name.empty() ? "" : " (" + name + ")",
                say(tongue, report.spec.call && !report.language.empty()
                                ? Phrase{"the arguments", "함수의 인자"}
                                : Phrase{"standard input", "표준 입력"}))};
  }
  std::vector<std::string> remarks{describe_ending(report, failure, tongue)};
  if (!failure.test) {
    remarks.push_back(say(tongue, {"This happened as the file was loaded, before any call.",
                                   "함수를 호출하기 전, 파일을 불러오는 중에 생긴 일입니다."}));
  } else if (failure.mistake) {
    remarks.push_back(say(tongue, text_of(*failure.mistake).cause));
  } else if (failure.verdict() != Verdict::wa || remarks.front().empty()) {
    const bool is_evident =
        failure.outcome.recursed_too_deep() || failure.verdict() == Verdict::ole;
    remarks.push_back(
        is_evident ? "" : say(tongue, {"The cause is unknown.", "원인은 알 수 없습니다."}));
  }
  std::erase(remarks, "");
  return remarks;
}

void replace_all(std::string& text, const std::string& old, const std::string& with) {
  for (std::size_t at = 0; !old.empty() && (at = text.find(old, at)) != std::string::npos;
       at += with.size()) {
    text.replace(at, old.size(), with);
  }
}

std::string printable(std::string_view text, std::size_t most_bytes) {
  std::string shown;
  while (!text.empty() && shown.size() < most_bytes) {
    const std::size_t length = printable_length(text);
    if (length > 0) {
      shown += text.substr(0, length);
    } else if (text.front() != '\r') {
      shown += text.front() == '\t' ? " " : "\uFFFD";
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text.empty() ? shown : shown + "...";
}

std::string excerpt(const Report& report, std::string_view message, bool from_the_end) {
  constexpr std::size_t most_lines = 14;
  std::istringstream stream{std::string(message)};
  std::vector<std::string> lines;
  const std::filesystem::path copy = report.copy;
  for (std::string line; std::getline(stream, line);) {
    if (line.find_first_not_of(" \t\r") != std::string::npos && !is_about_the_driver(line)) {
      replace_all(line, copy, report.solution);
      if (!copy.empty()) {
        replace_all(line, copy.parent_path().parent_path().string() + "/", "");
      }
      lines.push_back(printable(line, 300) + "\n");
    }
  }
  if (lines.size() > most_lines) {
    lines.erase(from_the_end ? lines.begin() : lines.begin() + most_lines,
                from_the_end ? lines.end() - most_lines : lines.end());
    lines.insert(from_the_end ? lines.begin() : lines.end(), "...\n");
  }
  std::string text;
  for (const std::string& line : lines) {
    text += line;
  }
  return text;
}

}  // namespace pathcount::judge
