#include "judge/mistakes/diagnosis.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "arith/integers.hpp"
#include "judge/mistakes/probes.hpp"

namespace pathcount::judge {
namespace {

using enum Mistake;

/// A mistake is named only if this many probes show it. One more is sought.
constexpr int least_evidence = 3;
constexpr std::size_t opening_probes = 24;

std::vector<Way> ways_to_leak() {
  using enum Leak::Guard;
  std::vector<Way> ways;
  for (const bool floors : {false, true}) {
    for (const Leak::Guard inside : {none, above, left, either}) {
      ways.insert(ways.end(), {Leak{inside, true, floors}, Leak{inside, false, floors}});
    }
    ways.emplace_back(Leak{both, true, floors});
  }
  return ways;
}

/// The likeliest first.
std::vector<Way> ways_of(Mistake mistake) {
  using enum Adding::Type;
  using enum Adding::Reduces;
  switch (mistake) {
    case edge_ignores_blocks:
      return {EdgeFill{true, true, false},  EdgeFill{true, true, true},
              EdgeFill{true, false, false}, EdgeFill{false, true, false},
              EdgeFill{true, false, true},  EdgeFill{false, true, true}};
    case marker_leak:
      return ways_to_leak();
    case four_directions:
      return {Roaming::shortest_paths, Roaming::simple_paths};
    case double_count:
      return {Doubling{false, false}, Doubling{false, true}, Doubling{true, false},
              Doubling{true, true}};
    case goal_self_jump:
      return {SelfJump::doubles_twice, SelfJump::adds_twice, SelfJump::never_ends};
    case missing_modulus:
      // A narrow type with no modulus at all is this mistake alone, since adding one cures both.
      return {Adding{unbounded, never},
              Adding{unbounded, but_the_last_sum},
              Adding{unbounded, the_first_term},
              Adding{unbounded, the_second_term},
              Adding{int32, the_first_term},
              Adding{int32, the_second_term},
              Adding{int32, never},
              Adding{uint32, never},
              Adding{int64, never},
              Adding{uint64, never},
              Adding{float64, never}};
    case overflow_32:
      return {Adding{int32, at_the_end}, Adding{int32, at_the_end, true},
              Adding{uint32, at_the_end}, Adding{int32, always}};
    case overflow_64:
      return {Adding{int64, at_the_end}, Adding{int64, at_the_end, true},
              Adding{uint64, at_the_end}};
    case double_rounding:
      return {Adding{float64, at_the_end}, Adding{float64, at_the_end, false, true},
              Adding{.reduces = at_the_end, .rounds_the_total = true}};
    default:
      return {std::monostate{}};
  }
}

/// A solution is taken to make at most one mistake from each list.
std::vector<std::vector<Mistake>> mistakes_of_logic(const Spec& spec) {
  if (spec.has_jumps()) {
    return {{goal_self_jump}};
  }
  std::vector<std::vector<Mistake>> lists{{edge_ignores_blocks, four_directions}, {single_line}};
  if (spec.area.low == 1) {
    lists.back().push_back(single_cell);
  }
  if (spec.has_list() && spec.about.column_first) {
    lists.push_back({swapped_axes});
    if (spec.about.row_axis.origin == 1) {
      lists.push_back({zero_based});
    }
  }
  if (spec.cells.size() > 2) {
    lists.push_back({straight_as_open, straight_as_blocked});
    lists.push_back({double_count});
  } else {
    lists.push_back({marker_leak});
  }
  return lists;
}

/// `models`, and each of them with one of `choices` added in each of its ways.
std::vector<Model> extended(std::vector<Model> models, const std::vector<Mistake>& choices) {
  for (const Model& model : std::vector<Model>(models)) {
    for (const Mistake mistake : choices) {
      for (const Way& way : ways_of(mistake)) {
        models.push_back(model.with(mistake, way));
      }
    }
  }
  return models;
}

/// Simplest first: fewer mistakes, then exact answers before a shape, then the narrower shape.
auto rank(const Model& model) {
  return std::tuple(model.ways.size(), model.has(single_line), model.has(single_cell));
}

/// Drops the models that mispredict the solution on one set of probes.
class Elimination {
 public:
  Elimination(Runner& runner, std::vector<Case> probes, std::vector<NamedCase>& failed)
      : runner_(runner), probes_(std::move(probes)), outcomes_(probes_.size()), failed_(failed) {}

  [[nodiscard]] const std::vector<Case>& probes() const { return probes_; }

  const Outcome& observe(std::size_t probe) {
    if (!outcomes_[probe]) {
      NamedCase test = runner_.test_of(probes_[probe]);
      outcomes_[probe] = runner_.batched(test, runner_.brief());
      if (!outcomes_[probe]->passed()) {
        failed_.push_back(std::move(test));
      }
    }
    return *outcomes_[probe];
  }

  /// The models that predict every outcome, simplest first. The first `opening` probes
  /// are tried in order, and the rest only where they tell models apart.
  std::vector<Model> survivors(std::vector<Model> models, std::size_t opening) {
    std::ranges::stable_sort(models, {}, rank);
    opening = std::min(opening, probes_.size());
    for (std::size_t probe = 0; probe < opening && !models.empty(); ++probe) {
      eliminate(models, probe);
      // A shape predicts nothing where it fails, but those failures are its evidence.
      if (!models.empty() && models.front().has(single_line) &&
          evidence(models.front(), single_line) <= least_evidence) {
        observe(probe);
      }
    }
    while (const auto probe = next_probe(models)) {
      eliminate(models, *probe);
    }
    return models;
  }

  /// The simplest survivor, less each mistake that is doubtful or lacks evidence.
  Model conclusion(const std::vector<Model>& survivors) {
    const Model& leader = survivors.front();
    Model named = leader;
    for (const Mistake mistake : leader.mistakes()) {
      const bool disputed = std::ranges::any_of(survivors, [&](const Model& rival) {
        return rank(rival) == rank(leader) && !rival.has(mistake);
      });
      const int needed = mistake == single_cell ? 1 : least_evidence;
      if (!settled_.has(mistake) && (disputed || evidence(leader, mistake) < needed)) {
        named = named.without(mistake);
      }
    }
    return named;
  }

  /// The mistakes of `model` were shown on other probes, and need no evidence here.
  void take_as_settled(const Model& model) { settled_ = model; }

 private:
  const Prediction& prediction(const Model& model, std::size_t probe) {
    auto [known, is_new] = predictions_.try_emplace({model.ways, model.modulus, probe});
    if (is_new) {
      known->second = predict(runner_.spec(), model, probes_[probe]);
    }
    return known->second;
  }

  void eliminate(std::vector<Model>& models, std::size_t probe) {
    std::erase_if(models, [&](const Model& model) {
      const Prediction& predicted = prediction(model, probe);
      return predicted.is_definite() && !predicted.matches(observe(probe));
    });
  }

  /// The number of outcomes that the model would get wrong without the mistake.
  int evidence(const Model& model, Mistake mistake) {
    const Model rest = model.without(mistake);
    int shown = 0;
    for (std::size_t probe = 0; probe < probes_.size(); ++probe) {
      if (outcomes_[probe] && (is_shape(mistake) || prediction(model, probe).is_definite())) {
        shown += static_cast<int>(!prediction(rest, probe).matches(*outcomes_[probe]));
      }
    }
    return shown;
  }

  std::optional<std::size_t> probe_between(const Model& one, const Model& other) {
    for (std::size_t probe = 0; probe < probes_.size(); ++probe) {
      if (!outcomes_[probe] && prediction(one, probe).excludes(prediction(other, probe))) {
        return probe;
      }
    }
    return std::nullopt;
  }

  std::optional<std::size_t> next_probe(const std::vector<Model>& models) {
    if (models.empty()) {
      return std::nullopt;
    }
    const Model& leader = models.front();
    std::vector<Model> rivals;
    for (const Mistake mistake : leader.mistakes()) {
      if (!settled_.has(mistake) && evidence(leader, mistake) <= least_evidence) {
        rivals.push_back(leader.without(mistake));
      }
    }
    std::ranges::copy_if(models, std::back_inserter(rivals),
                         [&](const Model& rival) { return rival.mistakes() != leader.mistakes(); });
    for (const Model& rival : rivals) {
      if (const auto probe = probe_between(leader, rival)) {
        return probe;
      }
    }
    return std::nullopt;
  }

  Runner& runner_;
  std::vector<Case> probes_;
  std::vector<std::optional<Outcome>> outcomes_;
  std::vector<NamedCase>& failed_;
  Model settled_;
  std::map<std::tuple<std::map<Mistake, Way>, mpz_class, std::size_t>, Prediction> predictions_;
};

/// The mistakes of logic, in each way that fits. There is always at least one model.
std::vector<Model> diagnose_logic(Runner& runner, std::span<const Case* const> failed,
                                  std::vector<NamedCase>& failed_probes) {
  constexpr std::size_t most_mistakes = 3;
  constexpr std::size_t most_borrowed = 12;
  constexpr Index most_cells = 49;
  std::vector<Model> models(1);
  for (const auto& choices : mistakes_of_logic(runner.spec())) {
    models = extended(std::move(models), choices);
  }
  std::erase_if(models, [](const Model& model) { return model.ways.size() > most_mistakes; });

  std::vector<Case> probes = small_probes(runner.spec());
  std::size_t borrowed = 0;
  for (const Case* test : failed) {
    if (test->cells() <= most_cells && borrowed < most_borrowed) {
      std::erase(probes, *test);
      probes.insert(probes.begin(), *test);
      ++borrowed;
    }
  }
  Elimination elimination(runner, std::move(probes), failed_probes);
  models = elimination.survivors(std::move(models), opening_probes + borrowed);
  if (models.empty()) {
    return {Model{}};
  }
  const Model named = elimination.conclusion(models);
  std::erase_if(models, [&](const Model& model) { return model.mistakes() != named.mistakes(); });
  return models.empty() ? std::vector{named} : models;
}

/// Those of other problems, and any that divides every error, which finds a mistyped one. It is
/// inferred from a few probes, so that the rest can test it.
std::vector<mpz_class> likely_moduli(const Spec& spec, const Model& logic,
                                     Elimination& elimination) {
  constexpr std::size_t probes_used = 6;
  constexpr int largest_chance_factor = 30;
  std::vector<mpz_class> moduli{1'000'000'007, 20'170'805, 998'244'353};
  mpz_class divisor;
  const std::size_t end = std::min(elimination.probes().size(), 2 * probes_used);
  for (std::size_t probe = probes_used; probe < end && divisor != 1; ++probe) {
    const Prediction whole =
        predict(spec, logic.with(missing_modulus, Adding{.reduces = Adding::Reduces::never}),
                elimination.probes()[probe]);
    const mpz_class got = whole.kind == Prediction::Kind::value
                              ? integer_in(elimination.observe(probe).got.value_or("")).value_or(0)
                              : 0;
    if (got <= 0) {
      divisor = 0;
      break;
    }
    divisor = gcd(divisor, whole.value - got);
  }
  // Reducing by a power of two is a type's doing, not the author's.
  const bool is_wrapping = mpz_divisible_2exp_p(divisor.get_mpz_t(), 32) != 0;
  for (int factor = largest_chance_factor; factor >= 1 && !is_wrapping; --factor) {
    if (divisor % factor == 0 && divisor / factor > 1) {
      moduli.emplace_back(divisor / factor);
    }
  }
  std::erase(moduli, arith::to_integer(spec.about.numbers.modulus()));
  return moduli;
}

Model diagnose_arithmetic(Runner& runner, std::vector<Model> logic,
                          std::vector<NamedCase>& failed_probes) {
  constexpr std::size_t most_ways_of_logic = 4;
  const Spec& spec = runner.spec();
  Elimination elimination(runner, large_probes(spec), failed_probes);
  Model settled = logic.front();
  elimination.take_as_settled(settled);
  logic.resize(std::min(logic.size(), most_ways_of_logic));
  std::vector<Model> models = logic;
  for (const mpz_class& modulus : likely_moduli(spec, settled, elimination)) {
    for (const Model& model : logic) {
      models.emplace_back(model.with(wrong_modulus)).modulus = modulus;
    }
  }
  // Without a modulus the answer fits in 64 bits, and a sum that wraps on the way does no harm.
  models = extended(std::move(models),
                    spec.about.numbers.modulus() == 0
                        ? std::vector{overflow_32, double_rounding}
                        : std::vector{missing_modulus, overflow_32, overflow_64, double_rounding});
  if (settled.has(goal_self_jump) && !elimination.probes().empty() &&
      predict(spec, settled, elimination.probes().front()).kind == Prediction::Kind::endless) {
    return settled;
  }
  models = elimination.survivors(std::move(models), elimination.probes().size());
  return models.empty() ? settled : elimination.conclusion(models);
}

}  // namespace

bool is_diagnosed(const Spec& spec) {
  constexpr Index longest_side = 1000;
  const std::vector<Cell> with_straight{{Rule::open}, {Rule::blocked}, {Rule::straight}};
  const bool has_modelled_cells =
      spec.has_jumps() ? spec.square
                       : spec.cells == with_straight ||
                             std::ranges::equal(spec.cells, std::span(with_straight).first(2));
  return spec.is_plain_count() && has_modelled_cells && spec.cases.high == 1 &&
         spec.prefix.empty() && integer_in(spec.no_path) &&
         (spec.has_rows() || spec.layout == problems::Layout::listed_cells) &&
         std::max(spec.rows.high, spec.cols.high) <= longest_side;
}

Diagnosis diagnose(Runner& runner, std::span<const Case* const> failed, bool is_slow) {
  Diagnosis diagnosis;
  if (is_diagnosed(runner.spec())) {
    std::vector<Model> logic = diagnose_logic(runner, failed, diagnosis.failed);
    diagnosis.model =
        is_slow ? logic.front() : diagnose_arithmetic(runner, std::move(logic), diagnosis.failed);
  }
  return diagnosis;
}

}  // namespace pathcount::judge
