#include "judge/browser/session.hpp"

#include "judge/browser/host.hpp"

namespace pathcount::judge {

void run_check(const char* problem, const char* file, const char* text) {
  constexpr std::uint64_t seed_of_the_command = 1;
  const Spec& spec = problems::find_built_in_spec(problem);
  const TestSet tests = make_tests(spec, seed_of_the_command, std::nullopt, {});
  CheckOptions options{.make_host = make_browser_host};
  options.on_findings = [](const Report& report) { tell_report("findings", report); };
  options.control.progress = tell_progress;
  const Solution solution{file, decode_source(language_of(file), text, "")};
  tell_report("report", check(spec, solution, tests, options));
}

}  // namespace pathcount::judge
