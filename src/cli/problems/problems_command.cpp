#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/problems/confinement_options.hpp"
#include "cli/problems/solutions.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "platform/interruptions.hpp"
#include "text/words.hpp"

namespace pathcount::cli {
namespace {

/// A Korean syllable takes two.
std::size_t columns_of(std::string_view text) {
  std::size_t width = 0;
  for (const unsigned char byte : text) {
    width += byte >= 0xE0 ? 2 : static_cast<std::size_t>((byte & 0xC0) != 0x80);
  }
  return width;
}

std::string filled_to(std::string text, std::size_t columns) {
  const std::size_t width = columns_of(text);
  return text.append(columns > width ? columns - width : 1, ' ');
}

std::string titles_of(const Problem& problem) {
  return problem.korean_title.empty() ? problem.title
                                      : problem.title + " / " + problem.korean_title;
}

std::string list_problems(const Wording& wording) {
  std::string text;
  for (std::string_view judge; const Problem& problem : all_problems()) {
    if (std::exchange(judge, problem.judge) != problem.judge) {
      text += fmt::format("{}{}\n", text.empty() ? "" : "\n", problem.judge);
    }
    text += fmt::format("  {:<22}{}\n", problem.name, titles_of(problem));
  }
  return fmt::format(
      "{}\n{}\n", text,
      Phrase("'pathcount problems NAME' shows a problem's input, limits and samples.")
          .text(wording));
}

std::string problem_page(const Problem& problem, const Wording& wording) {
  const std::string_view summary =
      wording.translate ? wording.translate(problem.summary) : problem.summary;
  std::string lines = fmt::format("{}: {}\n\n", problem.name, summary);
  // The label, then the text beside it, broken at its newlines and at spaces to fit 80 columns.
  const auto add = [&](std::string label, std::string_view text) {
    constexpr std::size_t width = 68;
    for (; !text.empty(); label = "") {
      std::size_t end = std::min(text.find('\n'), text.size());
      while (columns_of(text.substr(0, end)) > width && text.rfind(' ', end - 1) < end) {
        end = text.rfind(' ', end - 1);
      }
      lines += fmt::format("{}{}\n", filled_to(label, 12), text.substr(0, end));
      text.remove_prefix(std::min(end + 1, text.size()));
    }
  };
  add(Phrase("Title").text(wording), titles_of(problem));
  add(Phrase("Also named").text(wording), text::joined(problem.aliases, "\n"));
  // Korean is the one language that the command translates into.
  for (const auto& [label, text] :
       describe_problem(problem, wording, wording.translate != nullptr)) {
    add(label, text);
  }
  add(Phrase("Address").text(wording), text::joined(problem.addresses, "\n"));
  for (const ProblemSample& sample : problem.samples) {
    lines += "\n";
    add(Phrase("Sample").text(wording), sample.input);
    add(Phrase("Answer").text(wording), sample.answer);
  }
  return lines;
}

Json to_json(const Problem& problem) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  const std::uint64_t modulus = problem.numbers.modulus();
  Json samples = Json::array();
  for (const ProblemSample& sample : problem.samples) {
    samples.push_back({{"input", sample.input}, {"answer", sample.answer}});
  }
  return {{"name", problem.name},
          {"aliases", problem.aliases},
          {"summary", problem.summary},
          {"input", problem.input},
          {"limits", describe_limits(problem)},
          {"modulus", or_null(modulus == 0 ? "" : std::to_string(modulus))},
          {"function", or_null(problem.function)},
          {"seconds", problem.seconds},
          {"memory_bytes", problem.memory_bytes},
          {"samples", samples},
          {"title", problem.title},
          {"korean_title", or_null(problem.korean_title)},
          {"judge", or_null(problem.judge)},
          {"addresses", problem.addresses},
          {"answer", describe_answer(problem)},
          {"statement", or_null(problem.statement)},
          {"korean_statement", or_null(problem.korean_statement)}};
}

struct ProblemsCommand final : Command {
  ProblemsCommand()
      : Command("problems", "List the judge problems, describe one, or draft one from a sample",
                {"pathcount problems", "pathcount problems school",
                 "pathcount problems jump --definition > my.toml",
                 "pathcount problems --draft examples/dungeon.txt > my.toml"}) {}

  const Option& problem =
      add_value("PROBLEM", "P", "A name, title, number, address or .toml file", problem_names);
  const Option& definition =
      add_flag("--definition", "Print the problem's file, as a start for your own");
  const Option& draft =
      add_value("--draft", "FILE", "Print a problem file for inputs like the sample in FILE");
  const Option& reference = add_value("--reference", "FILE", reference_help);
  const Option& json = add_flag("--json", "Print one JSON object");
  const Option& lang = add_language();
  ConfinementOptions confinement{*this};

  [[nodiscard]] int run(const Wording& wording) const override {
    require_at_most_one({definition, json, draft});
    require_at_most_one({problem, draft});
    if (draft) {
      judge::CheckOptions options{.is_interrupted = platform::DeferredInterruptions::is_pending};
      if (reference) {
        options.make_host = confinement.host_maker(wording);
      }
      print(draft_from(*draft, reference, options));
    } else if (reference) {
      throw InputError("reference-without-draft", "--reference serves only --draft here",
                       "add --draft FILE, with a sample of the input");
    } else if (problem) {
      const Problem& found = find_problem(*problem);
      json ? print_json(to_json(found))
           : print(definition ? found.definition : problem_page(found, wording));
    } else if (definition) {
      throw InputError("no-problem", "no problem was given",
                       "name one, as in 'pathcount problems jump --definition'");
    } else if (json) {
      Json all;
      for (const Problem& each : all_problems()) {
        all["problems"].push_back(to_json(each));
      }
      print_json(all);
    } else {
      print(list_problems(wording));
    }
    return 0;
  }
};

}  // namespace

CommandPointer problems_command() { return std::make_shared<ProblemsCommand>(); }

}  // namespace pathcount::cli
