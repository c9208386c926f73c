#include "judge/mistakes/obstacles.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "judge/languages/definitions.hpp"
#include "judge/languages/judge_rules.hpp"
#include "pathcount/error.hpp"

namespace pathcount::judge {
namespace {

/// What is missing from compilers before some version. An error names it between the two texts.
struct Novelty {
  std::string_view toolchain;
  std::string_view version;
  std::string_view before;
  std::string_view names;
  std::string_view after;
};

constexpr auto novelties = std::to_array<Novelty>(
    {{"Kotlin", "1.4", "unresolved reference: ",
      "removeFirst removeLast ArrayDeque maxOrNull minOrNull sumOf maxOf minOf", "\n"},
     {"Kotlin", "1.5", "unresolved reference: ", "digitToInt code lowercase uppercase", "\n"},
     {"Kotlin", "1.6", "unresolved reference: ", "readln readlnOrNull", "\n"},
     {"Java", "16", "symbol:   method ", "toList", "("},
     {"Java", "21", "symbol:   method ", "getFirst getLast removeFirst removeLast reversed", "("},
     {"GCC", "13", "fatal error: ", "format", ": No such"},
     {"GCC", "14", "fatal error: ", "print generator", ": No such"}});

/// The first number in the text that stands as a word, with its second part.
std::pair<long, long> version_in(std::string_view text) {
  for (const std::string& word : words_of(text, " ()")) {
    if (text::is_digit(word.front())) {
      const Words parts = words_of(word + ".0", ".");
      return {std::strtol(parts[0].c_str(), nullptr, 10),
              std::strtol(parts[1].c_str(), nullptr, 10)};
    }
  }
  return {};
}

std::optional<Obstacle> too_old(std::string_view errors, std::string_view version) {
  for (const Novelty& novelty : novelties) {
    for (const std::string& name : words_of(novelty.names)) {
      if (contains(errors, std::string(novelty.before).append(name).append(novelty.after)) &&
          version_in(version) < version_in(novelty.version)) {
        return Obstacle{
            {"The {0} on this computer is too old: {1} needs {0} {2}. The judge may "
             "accept the file. Install a newer one, or do without {1}.",
             novelty.toolchain, name, novelty.version}};
      }
    }
  }
  return std::nullopt;
}

/// Whether the first two lines with any text begin with numbers that rise as the lines do.
bool has_line_numbers(const Source& source) {
  std::vector<long> offsets;
  for (long line = 0; const std::string_view each : split(source.text, '\n')) {
    const std::string words(trimmed(each));
    if (++line; words.empty()) {
      continue;
    }
    if (!text::is_digit(words.front()) || offsets.size() == 2) {
      break;
    }
    offsets.push_back(std::strtol(words.c_str(), nullptr, 10) - line);
  }
  return offsets.size() == 2 && offsets[0] == offsets[1];
}

}  // namespace

std::optional<Obstacle> why_no_solution(const Spec& spec, const Source& source) {
  const Tokens tokens = source.tokens();
  const std::string wanted = spec.call ? spec.call->function : "main";
  std::vector<const Token*> conditions;
  std::optional<Obstacle> misnamed;
  const std::vector<Definition> definitions = definitions_in(tokens);
  for (const Token& token : tokens) {
    const auto defined = std::ranges::find(definitions, &token, &Definition::name);
    if (token.kind == Token::directive && trimmed(token.text.substr(1)).starts_with("if")) {
      conditions.push_back(&token);
    } else if (token.kind == Token::directive && contains(token.text, "endif") &&
               !conditions.empty()) {
      conditions.pop_back();
    } else if (defined == definitions.end()) {
      continue;
    } else if (token.text == wanted && !conditions.empty()) {
      return Obstacle{{"The function {} is inside {}, which is off on the judge. Delete that line "
                       "and its #endif.",
                       wanted, conditions.back()->text},
                      conditions.back()->line};
    } else if (token.text == wanted) {
      return std::nullopt;
    } else if (spec.call && defined->parameters == spec.call->parameters.size() &&
               (!misnamed || std::ranges::count(tokens, token.text, &Token::text) == 1)) {
      // Of several, the entry is one that nothing else calls.
      misnamed = Obstacle{{"Rename the function {} to {}.", token.text, wanted}, token.line};
    }
  }
  return misnamed;
}

std::optional<Obstacle> why_no_build(const Source& source, const CompileError& error) {
  if (has_line_numbers(source)) {
    return Obstacle{
        "The line numbers were pasted with the code. Delete the number at the start of each line."};
  }
  for (const Token& token : source.tokens()) {
    if (source.language->is_c_or_cpp() && contains(error.text, token.text) &&
        token.is("scanf_s sscanf_s fscanf_s printf_s sprintf_s gets_s strcpy_s strcat_s strtok_s "
                 "fopen_s freopen_s memcpy_s")) {
      return Obstacle{
          {"{} is Visual Studio's own, and the judge does not have it. Use the standard "
           "function, whose name has no _s.",
           token.text},
          token.line};
    }
    for (const char* header : {"stdafx.h", "pch.h"}) {
      if (token.kind == Token::directive && contains(token.text, header) &&
          contains(error.text, header)) {
        return Obstacle{{"Delete the line that includes {}. Only a Visual Studio project has that "
                         "header, and the judge does not.",
                         header},
                        token.line};
      }
    }
    for (const char* space : {"\u00A0", "\u3000", "\u200B", "\u202F"}) {
      if (token.kind != Token::quoted && contains(token.text, space)) {
        return Obstacle{
            "This line holds a no-break space or the like, as code copied from a web "
            "page often does. It looks like a space but is not one. Type the spaces again.",
            token.line};
      }
    }
  }
  return too_old(error.text, error.compiler_version);
}

std::string data_file_in(const Source& source) {
  for (const Token& token : source.tokens()) {
    const std::string_view name = text::trim(token.text, "\"'");
    if (token.kind == Token::quoted &&
        is_one_of(name.substr(std::min(name.rfind('.'), name.size())), ".txt .in .inp .dat")) {
      return std::string(name);
    }
  }
  return {};
}

void require_judges_libraries(const Spec& spec, std::string_view errors) {
  const JudgeRules& rules = rules_of(spec.about.judge);
  Words libraries = words_of(rules.libraries);
  if (rules.uses_sanitizer) {
    libraries.insert(libraries.end(), {"libasan", "libubsan"});
  }
  for (const std::string& library : libraries) {
    for (const char* missing : {"No module named '", "Cannot find module '", "fatal error: ",
                                "fatal error: '", "unresolved import `", "cannot find "}) {
      if (contains(errors, missing + library)) {
        throw InputError(
            "missing-library",
            {"the solution needs {}, which the judge has and this computer lacks", library},
            "install it and check again");
      }
    }
  }
}

}  // namespace pathcount::judge
