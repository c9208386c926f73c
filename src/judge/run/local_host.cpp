#include "judge/run/local_host.hpp"

#include <system_error>
#include <utility>

#include "judge/run/workspace.hpp"
#include "pathcount/error.hpp"

namespace pathcount::judge {
namespace {

class LocalHost final : public Host {
 public:
  LocalHost(const problems::Spec& spec, std::uint64_t memory_bytes, Tick tick)
      : workspace_(spec, memory_bytes, std::move(tick)) {}

  Built build(const Source& source, Build how) override {
    switch (source.language->id) {
      case Language::python:
        return build_python(workspace_, source);
      case Language::javascript:
        return build_javascript(workspace_, source);
      case Language::java:
        return build_java(workspace_, source);
      case Language::kotlin:
        return build_kotlin(workspace_, source);
      case Language::go:
        return build_go(workspace_, source);
      case Language::rust:
        return build_rust(workspace_, source);
      default:
        return build_c_or_cpp(workspace_, source, how);
    }
  }

  /// Its paths are made absolute, since it runs in another folder.
  std::unique_ptr<Program> command(Words words) override {
    const std::string name = words.front();
    words.front() = std::filesystem::path(name).has_parent_path() ? platform::program_at(name)
                                                                  : platform::find_program(name);
    if (words.front().empty()) {
      throw InputError("cannot-run", {"cannot run {}: {}", name,
                                      !platform::program_at(name).empty()
                                          ? Phrase("write ./{}", name)
                                          : Phrase("there is no such executable program")});
    }
    for (std::size_t at = 1; at < words.size(); ++at) {
      // A bare word such as `run` may match a folder by chance.
      const std::filesystem::path word = words[at];
      const bool is_path = contains(words[at], ".") || word.has_parent_path() ||
                           is_one_of(words[at - 1], "-cp -classpath");
      std::error_code ignored;
      if (is_path ? exists(word, ignored) : is_regular_file(word, ignored)) {
        words[at] = absolute(word).string();
      }
    }
    return workspace_.program(workspace_.launch(std::move(words), workspace_.most_of_memory()), "");
  }

  std::unique_ptr<Candidates> candidates(const Language& language, bool checks_bounds) override {
    switch (language.id) {
      case Language::python:
        return python_candidates(workspace_);
      case Language::javascript:
        return javascript_candidates(workspace_);
      case Language::java:
        return java_candidates(workspace_, language);
      default:
        return cpp_candidates(workspace_, language, checks_bounds);
    }
  }

  [[nodiscard]] double seconds_spent() const override { return workspace_.seconds_spent(); }

 private:
  Workspace workspace_;
};

}  // namespace

std::unique_ptr<Host> make_local_host(const problems::Spec& spec, std::uint64_t memory_bytes,
                                      Tick tick) {
  return std::make_unique<LocalHost>(spec, memory_bytes, std::move(tick));
}

}  // namespace pathcount::judge
