#include <fmt/core.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/problem_arguments.hpp"
#include "cli/terminal.hpp"

namespace pathcount::cli {
namespace {

using Json = nlohmann::ordered_json;
using problems::Spec;

struct ProblemsArguments {
  Text name;
  bool json = false;
};

std::string describe_numbers(const Problem& problem) {
  const std::uint64_t modulus = problem.numbers.modulus();
  return modulus == 0 ? "exact" : fmt::format("mod {}", modulus);
}

std::string list_problems() {
  std::string text;
  for (const Problem& problem : all_problems()) {
    text +=
        fmt::format("{:<22}{:<16}{}\n", problem.name, describe_numbers(problem), problem.summary);
  }
  return text + "\n'pathcount problems NAME' shows a problem's input, limits and samples.\n";
}

/// The label, then the text beside it, broken at its newlines and at spaces to fit 80 columns.
std::string labelled(std::string_view label, std::string_view text) {
  constexpr std::size_t width = 68;
  std::string lines;
  for (; !text.empty(); label = "") {
    std::size_t end = std::min(text.find('\n'), text.size());
    end = end > width ? std::min(text.rfind(' ', width), end) : end;
    lines += fmt::format("{:<12}{}\n", label, text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::string as_lines(const Texts& texts) {
  std::string lines;
  for (const std::string& text : texts) {
    lines += text + "\n";
  }
  return lines;
}

std::string describe_problem(const Spec& spec) {
  const Problem& about = spec.about;
  std::string text = fmt::format("{}: {}\n\n", about.name, about.summary);
  text += labelled("Also named", as_lines(about.aliases));
  text += labelled("Input", about.input);
  text += labelled("Limits", as_lines(describe_limits(spec)));
  text += labelled("Answer", describe_numbers(about));
  text += labelled("Positions", "row 0, column 1 is " + describe_position(about, {0, 1}));
  text += labelled("A solution", fmt::format("{}, in {} s and {} MiB",
                                             spec.call ? "is a function" : "reads standard input",
                                             spec.seconds, spec.memory_bytes >> 20));
  for (const ProblemSample& sample : about.samples) {
    text += "\n" + labelled("Sample", sample.input) + labelled("Answer", sample.answer);
  }
  return text;
}

Json to_json(const Spec& spec) {
  const Problem& about = spec.about;
  const std::uint64_t modulus = about.numbers.modulus();
  Json samples = Json::array();
  for (const ProblemSample& sample : about.samples) {
    samples.push_back({{"input", sample.input}, {"answer", sample.answer}});
  }
  return {{"name", about.name},
          {"aliases", about.aliases},
          {"summary", about.summary},
          {"input", about.input},
          {"limits", describe_limits(spec)},
          {"modulus", modulus == 0 ? Json() : Json(std::to_string(modulus))},
          {"function", spec.call ? Json(spec.call->function) : Json()},
          {"seconds", spec.seconds},
          {"memory_bytes", spec.memory_bytes},
          {"samples", samples}};
}

int run_problems(const ProblemsArguments& given) {
  if (given.name) {
    const Spec& spec = problems::find_spec(*given.name);
    print(given.json ? to_json(spec).dump() + "\n" : describe_problem(spec));
  } else if (given.json) {
    Json all;
    for (const Spec& spec : problems::all_specs()) {
      all["problems"].push_back(to_json(spec));
    }
    print(all.dump() + "\n");
  } else {
    print(list_problems());
  }
  return 0;
}

}  // namespace

Command problems_command() {
  const auto given = std::make_shared<ProblemsArguments>();
  return {.name = "problems",
          .summary = "List the judge problems, or describe one",
          .examples = {"pathcount problems", "pathcount problems school"},
          .options = {{"PROBLEM", "P", "The problem to describe", &given->name, problem_names},
                      {"--json", "", "Print one JSON object", &given->json}},
          .run = [given] { return run_problems(*given); }};
}

}  // namespace pathcount::cli
