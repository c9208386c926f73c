#include "judge/run/local_host.hpp"

#include <algorithm>
#include <array>
#include <system_error>
#include <utility>

#include "judge/run/recipes.hpp"
#include "pathcount/error.hpp"

namespace pathcount::judge {
namespace {

struct Recipe {
  Language::Id language;
  BuildProgram* build;
  /// Null unless the language is repairable.
  BuildCandidates* candidates = nullptr;
};

const Recipe& recipe_of(const Language& language) {
  static constexpr auto recipes =
      std::to_array<Recipe>({{Language::cpp, build_c_or_cpp, cpp_candidates},
                             {Language::python, build_python, python_candidates},
                             {Language::java, build_java, java_candidates},
                             {Language::javascript, build_javascript, javascript_candidates},
                             {Language::kotlin, build_kotlin},
                             {Language::c, build_c_or_cpp, cpp_candidates},
                             {Language::go, build_go},
                             {Language::rust, build_rust}});
  return *std::ranges::find(recipes, language.id, &Recipe::language);
}

class LocalHost final : public Host {
 public:
  LocalHost(const problems::Spec& spec, std::uint64_t memory_bytes, Tick tick,
            Permissions permissions)
      : workspace_(spec, memory_bytes, std::move(tick), std::move(permissions)) {}

  Built build(const Source& source, Build how) override {
    return recipe_of(*source.language).build(workspace_, source, how);
  }

  /// Its paths are made absolute, since it runs in another folder.
  std::unique_ptr<Program> command(Words words) override {
    const std::string name = words.front();
    words.front() =
        std::filesystem::path(name).has_parent_path() ? program_at(name) : find_program(name);
    if (words.front().empty()) {
      throw InputError("cannot-run",
                       {"cannot run {}: {}", name,
                        !program_at(name).empty() ? Phrase("write ./{}", name)
                                                  : Phrase("there is no such executable program")});
    }
    words.front() = workspace_.tools.admit(words.front());
    for (std::size_t at = 1; at < words.size(); ++at) {
      // A bare word such as `run` may match a folder by chance.
      const std::filesystem::path word = words[at];
      const bool is_path = contains(words[at], ".") || word.has_parent_path() ||
                           is_one_of(words[at - 1], "-cp -classpath");
      std::error_code ignored;
      if (exists(word, ignored)) {
        workspace_.allow_reading(absolute(word));
        if (is_path || is_regular_file(word, ignored)) {
          words[at] = absolute(word).string();
        }
      }
    }
    return workspace_.program(workspace_.launch(std::move(words), workspace_.most_of_memory()), "");
  }

  std::unique_ptr<Candidates> candidates(const Language& language, bool checks_bounds) override {
    return recipe_of(language).candidates(workspace_, language, checks_bounds);
  }

  [[nodiscard]] double seconds_spent() const override { return workspace_.seconds_spent(); }
  [[nodiscard]] bool is_confined() const override { return workspace_.is_confined(); }

 private:
  Workspace workspace_;
};

}  // namespace

std::unique_ptr<Host> make_local_host(const problems::Spec& spec, std::uint64_t memory_bytes,
                                      Tick tick, Permissions permissions) {
  return std::make_unique<LocalHost>(spec, memory_bytes, std::move(tick), std::move(permissions));
}

}  // namespace pathcount::judge
