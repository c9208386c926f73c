#include "judge/test_set.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "cases/saved_tests.hpp"
#include "judge/report/remarks.hpp"
#include "problems/describe.hpp"

namespace pathcount::judge {
namespace {

/// A reference that is started anew for each input can afford fewer.
std::vector<NamedCase> tiny_tests_for(const Spec& spec, std::uint64_t seed, const Oracle* oracle) {
  const Source* source = spec.has_rules() ? nullptr : oracle->reference().source();
  const bool is_called = spec.has_rules() || (source != nullptr && spec.call);
  const bool is_native = source != nullptr && source->language->is_native();
  return cases::tiny_tests(spec, seed, is_called ? 300 : is_native ? 100 : 20);
}

std::vector<Phrase> assumptions_of(const Spec& spec, const Oracle& oracle) {
  Phrase limits;
  for (const Phrase& limit : problems::describe_limits(spec)) {
    limits = limits.empty() ? limit : Phrase("{}; {}", limits, limit);
  }
  std::vector<Phrase> assumed{
      {"Assumed input: {}.", describe_form(spec)},
      {"Assumed limits: {}.", limits},
      {"The answers are those of {}.", printable(oracle.reference().name, 200)}};
  if (oracle.dropped() > 0) {
    assumed.emplace_back("It failed on {} of the inputs, which were left out.", oracle.dropped());
  }
  if (!spec.about.name.ends_with(".toml")) {
    assumed.emplace_back(
        "If the problem says otherwise, give {}, or correct the file that 'pathcount problems {}' "
        "prints.",
        Setting{"max_side", "N"}, Setting{"draft"});
  }
  return assumed;
}

}  // namespace

TestSet make_tests(const Spec& spec, std::uint64_t seed,
                   const std::optional<std::filesystem::path>& replay, const CheckOptions& options,
                   const Solution* reference, std::optional<std::size_t> count) {
  if (reference == nullptr) {
    spec.require_rules();
  }
  cases::require_generator(spec, options.control);
  TestSet set{.seed = seed, .is_replayed = replay.has_value()};
  set.tests = replay ? cases::read_saved_tests(spec, *replay, options.control)
                     : cases::generate_tests(spec, seed, options.control, count);
  if (reference != nullptr) {
    set.oracle = std::make_shared<Oracle>(spec, *reference, options);
    set.oracle->complete(set.tests);
  }
  if (!replay) {
    set.tiny_tests = tiny_tests_for(spec, seed, set.oracle.get());
  }
  if (!spec.has_rules()) {
    set.oracle->complete(set.tiny_tests);
    set.assumed = assumptions_of(spec, *set.oracle);
  }
  return set;
}

TestSet fresh_tests(const Spec& spec, const TestSet& seen, const Control& control) {
  const std::uint64_t seed = seen.seed ^ 0x5EED'5EED'5EED'5EEDU;
  TestSet fresh{cases::generate_tests(spec, seed, control),
                tiny_tests_for(spec, seed, seen.oracle.get())};
  std::erase_if(fresh.tests, [&](const NamedCase& test) {
    return std::ranges::count(seen.tests, test.input, &NamedCase::input) != 0;
  });
  for (std::vector<NamedCase>* tests : {&fresh.tests, &fresh.tiny_tests}) {
    for (NamedCase& test : *tests) {
      test.answer = spec.has_rules() ? test.answer : seen.oracle->answer(test.input).value_or("");
    }
  }
  return fresh;
}

}  // namespace pathcount::judge
