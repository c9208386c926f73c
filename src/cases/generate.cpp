#include "cases/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cases/limits.hpp"
#include "cases/test_set.hpp"
#include "job/budget.hpp"
#include "pathcount/error.hpp"
#include "problems/answer.hpp"
#include "problems/read.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

namespace pathcount::cases {
namespace {

/// A sample that is wrong is a fault in the problem's file. A variant may leave some illegal.
void add_samples(TestSet& set, const Control& control) {
  const Spec& spec = set.spec();
  for (std::size_t index = 0; index < spec.about.samples.size(); ++index) {
    const ProblemSample& sample = spec.about.samples[index];
    const auto fail = [&](const Phrase& cause, const Phrase& advice) {
      throw InputError("problem-file-sample", {"sample {}: {}", index + 1, cause}, advice,
                       {spec.about.name, spec.sample_lines.at(index)});
    };
    Case test;
    try {
      test = read_case(spec, Input::bytes(sample.input), control);
    } catch (const InputError& error) {
      fail(error.message().cause, error.message().advice);
    }
    if (!sample.answer.empty()) {
      if (!is_legal(spec, test)) {
        fail("it breaks the problem's limits",
             "correct it or the limits; validating it says which");
      }
      if (const std::string answer =
              spec.has_rules() ? answer_of(spec, test, control) : sample.answer;
          !is_same_answer(spec, sample.answer, answer, true)) {
        fail({"its output is {}, but the rules give {}", text::quote(sample.answer),
              text::quote(answer)},
             "correct the sample or the rules");
      }
    }
    if (set.add_as(fmt::format("sample-{}", index + 1), std::move(test))) {
      set.tests().back().answer = sample.answer;
    }
  }
}

/// Every small value of each setting on a few small grids, and their extremes on the largest.
void add_settings(TestSet& set) {
  const Spec& spec = set.spec();
  std::vector<Field> settings = spec.fields;
  std::erase_if(settings, [](const Field& field) { return !field.is_setting(); });
  for (const Case& size : {set.size_near(3, 1), set.size_near(2, 2), set.size_near(3, 4)}) {
    Case test = with_obstacles(spec, size, {});
    const Index values = settings.front().role == Role::via ? 12 : 3;
    const Index mixes = settings.size() == 1 ? values : values * 3;
    for (Index mix = 0; mix < mixes; ++mix) {
      test.settings.front() = settings.front().limits.low + (mix % values);
      test.settings.back() =
          settings.back().limits.low + (settings.size() == 1 ? mix : mix / values);
      set.add("settings", test);
    }
  }
  for (const bool most : {false, true}) {
    Case test = with_obstacles(spec, largest(spec), {});
    for (std::size_t index = 0; index < settings.size(); ++index) {
      test.settings[index] = most ? limits_of(spec, settings[index], test).high
                                  : limits_of(spec, settings[index], test).low;
    }
    set.add("settings", std::move(test));
  }
}

/// Jumps leave paths at densities that would stop them all among blocked cells.
double density_of(const Spec& spec, int number) {
  return (spec.has_jumps() ? 0.25 : 0.0625) * (1 << (number % 3));
}

Case draw(TestSet& set, int number, Index shortest, Index longest) {
  Random& random = set.random();
  // Braces, unlike arguments, are evaluated in order.
  const Wanted wanted{random.between(shortest, longest), random.between(shortest, longest),
                      density_of(set.spec(), number), number % 6 != 5};
  return random_case(set.spec(), wanted, random.seed());
}

void add_random(TestSet& set) {
  const Spec& spec = set.spec();
  struct Batch {
    int cases;
    Index shortest;
    Index longest;
  };
  // Where the question is not the plain one, few of the tests above are aimed at it.
  for (const Batch batch :
       {Batch{spec.is_plain_count() ? 12 : 24, 2, 7}, Batch{6, 8, 16}, Batch{4, 30, 90}}) {
    for (int number = 0; number < batch.cases; ++number) {
      set.add("random", draw(set, number, batch.shortest, batch.longest));
    }
  }
  const Case most = largest(spec);
  const auto part_of = [&](Index side) { return set.random().between(side / 4, side / 2); };
  for (const Wanted& wanted : {Wanted{most.rows, part_of(most.cols), density_of(spec, 0)},
                               Wanted{part_of(most.rows), most.cols, density_of(spec, 1)},
                               Wanted{most.rows, most.cols, density_of(spec, 2)}}) {
    set.add("random", random_case(spec, wanted, set.random().seed()));
  }
}

/// A table that survives from one case shows when the next is smaller, or has the same size.
void add_several_cases(TestSet& set) {
  const Spec& spec = set.spec();
  for (const Index wanted : {2, 6, 50}) {
    std::vector<Case> cases;
    for (int number = 0; number < spec.cases.nearest(wanted); ++number) {
      const Index side = wanted == 6 ? std::max(1, 7 - number) : 3;
      cases.push_back(
          split_cases(draw(set, number, wanted == 50 ? 1 : side, wanted == 50 ? 12 : side))
              .front());
    }
    const std::string name = fmt::format("cases-{}", cases.size());
    set.add_as(name, join_cases(std::move(cases)));
  }
}

bool is_same_word(const Spec& spec, const std::string& got, const std::string& right) {
  // The drivers of some languages write a truth value as a number, and those of others as a word.
  const auto digit_of = [&](const std::string& word) {
    return !spec.call || spec.has_rules() ? word
           : word == "true"               ? "1"
           : word == "false"              ? "0"
                                          : word;
  };
  if (digit_of(got) == digit_of(right)) {
    return true;
  }
  const auto value_of = [](std::string_view word) {
    const std::optional<double> value = text::take_real(word);
    return value && word.empty() && std::isfinite(*value) ? *value : NAN;
  };
  const double expected = value_of(right);
  return spec.tolerance > 0 &&
         std::abs(value_of(got) - expected) <= spec.tolerance * std::max(1.0, std::abs(expected));
}

void sort_by_size(std::vector<NamedCase>& tests, std::size_t first) {
  std::stable_sort(tests.begin() + static_cast<std::ptrdiff_t>(first), tests.end(),
                   [](const NamedCase& left, const NamedCase& right) {
                     return left.input.cells() < right.input.cells();
                   });
}

/// Keeps the samples and the last test, and an even spread of those between.
void thin_out(std::vector<NamedCase>& tests, std::size_t samples, std::size_t count) {
  const std::size_t others = tests.size() - samples;
  const std::size_t kept = std::min(others, count > samples ? count - samples : 1);
  for (std::size_t index = 0; index < kept; ++index) {
    std::swap(tests[samples + index], tests[samples + ((index + 1) * others / kept) - 1]);
  }
  tests.resize(samples + kept);
}

}  // namespace

bool TestSet::add_as(std::string name, Case test) {
  monitor_.report(std::nullopt);
  test = padded(*spec_, std::move(test));
  if (std::ranges::find(tests_, test, &NamedCase::input) != tests_.end() ||
      !is_legal(*spec_, test)) {
    return false;
  }
  if (const int uses = ++name_uses_[name]; uses > 1) {
    name += fmt::format("-{}", uses);
  }
  tests_.push_back({std::move(name), std::move(test), ""});
  return true;
}

bool TestSet::add(std::string_view kind, Case test) {
  std::string name =
      fmt::format("{}-{}x{}", kind, spec_->stated_rows(test.rows), spec_->stated_cols(test.cols));
  if (!keeps_limits(*spec_, test)) {
    test = conformed(*spec_, std::move(test), random_, true);
  }
  return add_as(std::move(name), std::move(test));
}

void require_generator(const Spec& spec, const Control& control) {
  if (spec.layout == Layout::sequence_bounds) {
    throw InputError("no-generator", {"there are no generated tests for {}", spec.about.name},
                     "it can be counted, solved and validated");
  }
  // About eight of the largest cases are held at once, at up to one mark a cell.
  const Case most = largest(spec);
  const auto each =
      static_cast<double>(spec.has_rows() ? most.cells() : most.rows + most.cols + spec.items.high);
  const double marks = 8 * each * static_cast<double>(spec.cases.low);
  job::Budget(control).require({.seconds = marks * 1e-7, .bytes = marks * 2 * sizeof(Mark)},
                               "making the tests", {"give a smaller {}", Setting{"max_side"}});
}

std::vector<NamedCase> generate_tests(const Spec& spec, std::uint64_t seed, const Control& control,
                                      std::optional<std::size_t> count) {
  constexpr std::size_t most_tests = 10'000;
  require_generator(spec, control);
  if (count && (*count == 0 || *count > most_tests)) {
    throw InputError("test-count", {"a set cannot have {} tests", *count},
                     {"give {} from 1 to {}", Setting{"tests"}, most_tests});
  }
  Control silent = control;
  silent.progress = {};
  TestSet set(spec, seed, control);
  std::vector<NamedCase>& tests = set.tests();
  add_samples(set, silent);
  const std::size_t samples = tests.size();
  if (spec.values == Values::weights) {
    add_weight_tests(set);
  } else {
    add_rule_tests(set);
  }
  if (std::ranges::count(spec.outputs, Output::count) > 0) {
    add_number_tests(set);
  }
  add_winding_tests(set);
  if (spec.has_settings()) {
    add_settings(set);
  }
  add_random(set);
  if (spec.cases.high > 1) {
    add_several_cases(set);
  }
  for (std::size_t tries = 0; tests.size() < count.value_or(0) && tries < 3 * *count; ++tries) {
    set.add("random", draw(set, static_cast<int>(tries), 1, tries % 4 == 0 ? 40 : 10));
  }
  sort_by_size(tests, samples);
  if (count) {
    thin_out(tests, samples, *count);
  }
  job::Monitor monitor(control);
  for (double done = 0; NamedCase& test : tests) {
    monitor.report(done++ / static_cast<double>(tests.size()));
    test.answer = spec.has_rules() ? answer_of(spec, test.input, silent) : test.answer;
  }
  return std::move(tests);
}

std::vector<NamedCase> tiny_tests(const Spec& spec, std::uint64_t seed, std::size_t count) {
  const Control control;
  TestSet set(spec, seed, control);
  std::vector<NamedCase>& tests = set.tests();
  for (std::size_t tries = 0; tests.size() < count && tries < 3 * count; ++tries) {
    Random& random = set.random();
    const Wanted wanted{random.between(1, 6), random.between(1, 6),
                        0.07 * static_cast<double>(1U << (tries % 4)), tries % 3 != 0};
    set.add("tiny", random_case(spec, wanted, random.seed()));
  }
  sort_by_size(tests, 0);
  for (NamedCase& test : tests) {
    test.answer = spec.has_rules() ? answer_of(spec, test.input) : "";
  }
  return std::move(tests);
}

std::string answer_of(const Spec& spec, const Case& test, const Control& control) {
  const auto line_of = [&](const Case& each, std::size_t number) {
    return spec.prefix_of(number) + problem_answer(spec, to_grid(spec, each), control);
  };
  std::string lines = line_of(test, 1);
  for (std::size_t number = 1; const Case& next : test.later) {
    lines += "\n" + line_of(next, ++number);
  }
  return lines;
}

bool is_same_answer(const Spec& spec, std::string_view got, std::string_view answer,
                    bool is_stored) {
  const bool is_list = spec.call && spec.call->result == problems::Type::integers;
  // A person may write a returned string with either quotes, or with none.
  const std::string_view gaps = is_stored ? " \t\r\n[],'\"" : is_list ? " \t\r\n[]," : " \t\r\n";
  // A command may print a flat list without its brackets, but nested lists must nest alike.
  const auto shape_of = [](std::string_view list) {
    std::string marks(list);
    std::erase_if(marks, [](char byte) { return byte != '[' && byte != ']' && byte != ','; });
    return marks;
  };
  if (is_list && !is_stored && (got.starts_with("[[") || answer.starts_with("[[")) &&
      shape_of(got) != shape_of(answer)) {
    return false;
  }
  return got == answer ||
         std::ranges::equal(text::words_of(got, gaps), text::words_of(answer, gaps),
                            [&](const std::string& one, const std::string& right) {
                              return is_same_word(spec, one, right);
                            });
}

}  // namespace pathcount::cases

std::vector<pathcount::ProblemTest> pathcount::generate_tests(const Problem& problem,
                                                              const GenerateOptions& options) {
  const problems::Spec spec = vary(problems::spec_of(problem), options.variant);
  spec.require_rules();
  std::vector<ProblemTest> tests;
  for (cases::NamedCase& test :
       cases::generate_tests(spec, options.seed, options.control, options.count)) {
    tests.push_back({test.name, to_input(spec, std::exchange(test.input, {})), test.answer + "\n",
                     test.name.starts_with("sample-")});
  }
  return tests;
}
