#include "judge/languages/language.hpp"

#include <array>
#include <string>

#include "judge/languages/strings.hpp"

namespace pathcount::judge {

std::span<const Language> all_languages() {
  constexpr Allowance native{1, 0, 1, 0, 4};
  constexpr Allowance jvm{2, 1, 2, 64, 96};
  static constexpr auto languages = std::to_array<Language>(
      {{Language::cpp, "C++", ".cpp .cc .cxx .c++", native},
       {Language::python, "Python", ".py", {3, 2, 2, 64, 42}},
       {Language::java, "Java", ".java", jvm},
       {Language::javascript, "JavaScript", ".js .cjs .mjs", largest_allowance},
       {Language::kotlin, "Kotlin", ".kt", jvm},
       {Language::c, "C", ".c", native},
       {Language::go, "Go", ".go", {1, 2, 1, 512, 512}},
       {Language::rust, "Rust", ".rs", native}});
  return languages;
}

const Language* language_of(const std::filesystem::path& file) {
  const std::string extension = lower_case(file.extension().string());
  for (const Language& language : all_languages()) {
    if (is_one_of(extension, language.extensions)) {
      return &language;
    }
  }
  return nullptr;
}

}  // namespace pathcount::judge
