#include "judge/reference/draft.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "cases/shapes.hpp"
#include "judge/reference/forms.hpp"
#include "judge/reference/oracle.hpp"
#include "problems/read.hpp"

namespace pathcount::judge {
namespace {

constexpr Index longest_side = 100;

class Drafter {
 public:
  Drafter(std::vector<Spec> forms, const Solution& reference, const CheckOptions& options)
      : forms_(std::move(forms)),
        source_(reference.source()),
        oracle_(forms_.front(), reference, options) {
    const Spec& first = forms_.front();
    const NamedCase sample{"", read_case(first, Input::bytes(first.about.samples[0].input)),
                           first.about.samples[0].answer};
    Runner runner = oracle_.runner(first);
    const Outcome outcome = runner.alone(sample, runner.full());
    if (!answers_well(first, sample, outcome)) {
      oracle_.blame(sample, outcome);
    }
    answer_ = *answer_in(outcome);
    // C and C++ go past the end of a fixed array, or of a type, without a sign of it.
    if (source_ != nullptr && source_->language->is_c_or_cpp()) {
      Built built = oracle_.host().build(*source_, Build::with_sanitizers);
      if (auto* program = std::get_if<std::unique_ptr<Program>>(&built);
          program != nullptr &&
          runner.with(**program, 2).alone(sample, runner.full()).got == outcome.got) {
        sanitized_ = std::move(*program);
      }
    }
  }

  Spec draft() {
    Spec form = choose_form();
    const Index side = std::min(quick_side(form), side_for_products(form));
    form = widened(std::move(form), side);
    form.about.samples[0].answer = answer_;
    form.prefix = !form.call && answer_.starts_with("#1 ") ? "#{case} " : "";
    form.tolerance = std::max({form.tolerance, tolerance_, tolerance_for(answer_)});
    return form;
  }

 private:
  [[nodiscard]] Runner runner_for(const Spec& form) const {
    Runner plain = oracle_.runner(form);
    return sanitized_ ? plain.with(*sanitized_, 2) : std::move(plain);
  }

  /// Whether two inputs that differ only in their last line along `axis` get different answers.
  static bool heeds_last(Runner& runner, Index Position::* axis, Index rows, Index cols,
                         int& failures) {
    constexpr std::uint64_t most_pairs = 10;
    const Spec& form = runner.spec();
    const auto answer = [&](const Case& input) {
      const auto got = answer_in(runner.alone({.input = input}, runner.full() / 4));
      failures += got ? 0 : 1;
      return got;
    };
    for (std::uint64_t seed = 0; seed < most_pairs; ++seed) {
      const Case one = cases::random_case(form, {rows, cols, 0.25}, seed);
      const auto first = answer(one);
      if (!first || !form.has_rows()) {
        if (first || failures > 3) {
          return first.has_value();
        }
        continue;
      }
      cases::Random random(seed);
      const problems::Table table = to_table(one);
      const Position last{one.rows - 1, one.cols - 1};
      const Index value = seed % 2 == 0 ? form.usual_values.low : form.usual_values.high;
      const Case other = cases::conformed(
          form,
          cases::filled(form, one,
                        [&](Position at) {
                          return at.*axis == last.*axis ? value
                                                        : table[static_cast<std::size_t>(at.row)]
                                                               [static_cast<std::size_t>(at.col)];
                        }),
          random, false);
      if (const auto second = answer(other); second && second != first) {
        return true;
      }
    }
    return false;
  }

  /// A square sample does not say which size comes first, nor whether the two may differ. So this
  /// is the first form whose wide and tall inputs the reference reads to their ends, or else the
  /// one on which it fails least.
  Spec choose_form() {
    constexpr std::size_t most_forms = 6;
    constexpr Index long_side = 4;
    if (forms_.size() == 1) {
      return forms_.front();
    }
    std::multimap<int, const Spec*> by_failures;
    for (const Spec& form : std::span(forms_).first(std::min(forms_.size(), most_forms))) {
      const Spec wide = widened(form, long_side);
      Runner runner = runner_for(wide);
      int failures = 0;
      const bool heeds_columns = heeds_last(runner, &Position::col, 2, long_side, failures);
      if (heeds_last(runner, &Position::row, long_side, 2, failures) && heeds_columns) {
        return form;
      }
      by_failures.emplace(failures, &form);
    }
    return *by_failures.begin()->second;
  }

  /// The largest inputs: level ones, which have the most paths, and then a random one.
  static std::vector<Case> probes_of(const Spec& form) {
    cases::Random random(1);
    Case size = cases::largest(form);
    for (std::size_t index = 0; const problems::Field& field : form.fields) {
      if (field.is_setting()) {
        const problems::Range limits = limits_of(form, field, size);
        size.settings[index++] =
            field.inside != nullptr ? (limits.low + limits.high) / 2 : limits.high;
      }
    }
    std::vector<Case> probes;
    const problems::Range values = form.usual_values;
    for (const Index value :
         std::set<Index>{values.low, form.simplest_value(), values.nearest(1), values.high}) {
      probes.push_back(
          form.has_rows()
              ? cases::conformed(form, cases::filled(form, size, [=](Position) { return value; }),
                                 random, true)
              : cases::with_obstacles(form, size, {}));
    }
    probes.push_back(cases::random_case(form, {size.rows, size.cols}, 1));
    return probes;
  }

  /// The time within which a solution in the slowest language should still keep its limit.
  [[nodiscard]] double quick_seconds() const {
    if (source_ != nullptr && source_->language->is_native() && !sanitized_) {
      return 0.02;
    }
    return source_ != nullptr && source_->language->runtime == Runtime::python ? 0.3 : 0.1;
  }

  /// Whether every number in the answer fits the type that solutions are likely to use.
  [[nodiscard]] bool fits_its_type(const Spec& form, const std::string& answer) const {
    const auto largest_in = [](const std::string& numbers) {
      double largest = 0;
      for (const std::string& word : words_of(numbers, " \t\r\n[],")) {
        largest = std::max(largest, std::abs(std::strtod(word.c_str(), nullptr)));
      }
      return largest;
    };
    const bool is_long = !form.call || source_ == nullptr || source_->tokens().has("long Long");
    const double given = largest_in(answer_);
    return given >= 0x1p63 || largest_in(answer) < (is_long || given >= 0x1p31 ? 0x1p63 : 0x1p31);
  }

  /// Whether the reference is quick at that side, and still answers each level input that it did.
  bool copes(const Spec& form, Index side) {
    const Spec wide = widened(form, side);
    Runner runner = runner_for(wide);
    const std::vector<Case> probes = probes_of(wide);
    for (std::size_t at = 0; at < probes.size(); ++at) {
      const double patience = startup_ ? *startup_ + quick_seconds() : runner.full();
      const Outcome outcome = runner.alone({.input = probes[at]}, patience);
      const std::optional<std::string> answer = answer_in(outcome);
      const bool is_random = at + 1 == probes.size();
      if (answer ? !fits_its_type(form, *answer)
                 : answered_.contains(at) || (is_random && outcome.over_a_limit())) {
        return false;
      }
      if (answer) {
        startup_ = std::min(outcome.turn.seconds, startup_.value_or(patience));
        tolerance_ = std::max(tolerance_, tolerance_for(*answer));
      }
      if (answer && !is_random) {
        answered_.insert(at);
      }
    }
    return true;
  }

  Index quick_side(const Spec& form) {
    Index quick = 3;
    if (copes(form, quick) && copes(form, longest_side)) {
      return longest_side;
    }
    for (const Index side : {4, 5, 6, 8, 10, 15, 20, 30, 50}) {
      if (!copes(form, side)) {
        break;
      }
      quick = side;
    }
    return quick;
  }

  /// Where the answer is the product of a path's cells, perhaps reduced at the end, a problem's
  /// limits let that product fit 64 bits. A reference with big integers gives no sign of them.
  Index side_for_products(const Spec& form) {
    const Index most = std::max(std::abs(form.usual_values.low), std::abs(form.usual_values.high));
    if (form.values != problems::Values::weights || most < 2) {
      return longest_side;
    }
    Spec any = widened(form, 4);
    any.usual_values = {3, 3};
    Runner runner = oracle_.runner(any);
    const auto answer = [&](Index side) {
      const Case threes =
          cases::filled(any, cases::fitted(any, side, side), [](Position) { return 3; });
      const Words words =
          words_of(answer_in(runner.alone({.input = threes}, runner.brief())).value_or("0"));
      return std::strtod(words.back().c_str(), nullptr);
    };
    const double smaller = answer(3);
    const bool multiplies = smaller == std::pow(3, 5) && answer(4) == std::pow(3, 7);
    return multiplies ? static_cast<Index>((62 / std::log2(static_cast<double>(most))) + 1) / 2
                      : longest_side;
  }

  std::vector<Spec> forms_;
  /// Null for a command.
  const Source* source_;
  Oracle oracle_;
  /// Null unless the reference is in C or C++, and passes the sample under the sanitizers.
  std::unique_ptr<Program> sanitized_;
  /// To the sample.
  std::string answer_;
  double tolerance_ = 0;
  /// The shortest run so far.
  std::optional<double> startup_;
  /// The level probes that the reference has answered at some side.
  std::set<std::size_t> answered_;
};

}  // namespace

std::string draft_problem(std::string_view sample, const Solution* reference,
                          const CheckOptions& options) {
  std::vector<Spec> forms = forms_of(sample, reference != nullptr ? reference->source() : nullptr);
  if (reference == nullptr) {
    return write_draft(widened(forms.front(), longest_side));
  }
  Drafter drafter(std::move(forms), *reference, options);
  return write_draft(drafter.draft());
}

}  // namespace pathcount::judge
