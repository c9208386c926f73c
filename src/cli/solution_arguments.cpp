#include "cli/solution_arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <system_error>
#include <utility>

namespace pathcount::cli {
namespace {

/// How to run a file that `check` cannot build or call by itself. {0} is the file.
struct OtherLanguage {
  std::string_view extension;
  std::string_view build;
  std::string_view run;
};

constexpr auto other_languages =
    std::to_array<OtherLanguage>({{".c", "gcc -O2 -o solution {0} -lm && ", "./solution"},
                                  {".go", "go build -o solution {0} && ", "./solution"},
                                  {".rs", "rustc -O -o solution {0} && ", "./solution"},
                                  {".swift", "swiftc -O -o solution {0} && ", "./solution"},
                                  {".hs", "ghc -O -o solution {0} && ", "./solution"},
                                  {".cs", "mcs -out:solution.exe {0} && ", "mono solution.exe"},
                                  {".rb", "", "ruby {0}"},
                                  {".php", "", "php {0}"},
                                  {".pl", "", "perl {0}"},
                                  {".lua", "", "lua {0}"},
                                  {".jl", "", "julia {0}"},
                                  {".r", "", "Rscript {0}"},
                                  {".sh", "", "bash {0}"}});

std::string shell_word(std::string word) {
  word.insert(0, word.starts_with('-') ? "./" : "");
  const auto is_plain = [](char byte) {
    return text::is_letter(byte) || text::is_digit(byte) || text::contains("./_-+", {&byte, 1});
  };
  return std::ranges::all_of(word, is_plain) ? word
                                             : "'" + judge::replaced(word, "'", "'\\''") + "'";
}

Phrase advice_for_other_language(const std::filesystem::path& file, const problems::Spec& spec) {
  const auto other = std::ranges::find(other_languages, text::lower_case(file.extension().string()),
                                       &OtherLanguage::extension);
  if (other == other_languages.end()) {
    judge::Words known;
    for (const judge::Language& language : judge::all_languages()) {
      known.push_back(judge::words_of(language.extensions).front());
    }
    return {
        "the name must end in one of {}; any other program that reads standard input can be "
        "given as a command after --",
        judge::joined(known, ", ")};
  }
  const std::string command =
      fmt::format(fmt::runtime(fmt::format("{}pathcount check --problem {{1}} -- {}", other->build,
                                           other->run)),
                  shell_word(file.string()), shell_word(spec.about.name));
  if (!spec.call || spec.about.samples.empty()) {
    return {"run it as a command after --, like this: {}", command};
  }
  return {
      "give it a main that reads the arguments from standard input, as in {}, and prints the "
      "answer; then run: {}",
      judge::trimmed(spec.about.samples.front().input), command};
}

}  // namespace

bool SolutionArguments::are_several() const {
  std::error_code ignored;
  return paths.size() > 1 || (!paths.empty() && std::filesystem::is_directory(paths[0], ignored));
}

std::vector<std::filesystem::path> SolutionArguments::files() const {
  std::vector<std::filesystem::path> found;
  for (const std::string& path : paths) {
    std::error_code failure;
    if (!std::filesystem::is_directory(path, failure)) {
      found.emplace_back(path);
      continue;
    }
    const std::ptrdiff_t before = std::ssize(found);
    for (std::filesystem::recursive_directory_iterator entry(path, failure), end; entry != end;
         entry.increment(failure)) {
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (judge::language_of(entry->path()) != nullptr && !entry->is_directory(failure)) {
        found.push_back(entry->path());
      }
    }
    if (failure) {
      throw InputError("cannot-read", {"cannot read {}: {}", path, failure.message()});
    }
    if (std::ssize(found) == before) {
      throw InputError("no-solution",
                       {"{} holds no source file in a language that can be checked", path});
    }
    std::sort(found.begin() + before, found.end());
  }
  return found;
}

judge::Solution SolutionArguments::read(const std::filesystem::path& file,
                                        const problems::Spec& spec) const {
  judge::Source source = judge::read_source(file, encoding.value_or(""));
  if (source.language == nullptr) {
    throw InputError("unknown-extension", {"cannot build {}", file.string()},
                     advice_for_other_language(file, spec));
  }
  if (spec.call && !source.language->is_callable()) {
    throw InputError("cannot-call",
                     {"cannot call a function that is written in {}", source.language->name},
                     advice_for_other_language(file, spec));
  }
  return {file.filename().string(), std::move(source)};
}

}  // namespace pathcount::cli
