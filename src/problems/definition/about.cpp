// What a problem's file says beside the form of an input: its titles and judge, what is printed,
// and the samples.
#include <algorithm>
#include <array>

#include "problems/definition/sections.hpp"
#include "text/characters.hpp"

namespace pathcount::problems {
namespace {

std::uint64_t bytes_of(const Entry& megabytes) {
  return static_cast<std::uint64_t>(megabytes.integer({1, 1 << 20})) << 20;
}

bool prints(const Spec& spec, Output output) {
  return std::ranges::count(spec.outputs, output) > 0;
}

}  // namespace

void read_about(const Entry& file, Spec& spec) {
  Problem& about = spec.about;
  about.title = file.require("title", "\"My Problem\"").text();
  about.korean_title = file.text_of("korean_title");
  about.summary = file.text_of("summary", about.title);
  for (const auto& [key, statement] :
       {std::pair("statement", &about.statement), {"korean_statement", &about.korean_statement}}) {
    const std::optional<Entry> entry = file.find(key);
    *statement = entry ? text::trim(entry->text(true), " \n") : "";
  }
  about.aliases = file.texts_of("aliases");
  about.judge = file.text_of("judge");
  about.addresses = file.texts_of("addresses");
  if (const auto seconds = file.find("seconds")) {
    about.seconds = seconds->positive(600);
  }
  if (const auto megabytes = file.find("megabytes")) {
    about.memory_bytes = bytes_of(*megabytes);
  }
  if (const auto megabytes = file.find("jvm_megabytes")) {
    spec.jvm_memory_bytes = bytes_of(*megabytes);
  }
  spec.gives_extra_time = file.flag("extra_time", true);
  spec.tests_single_cell = file.flag("tests_single_cell", true);
}

void read_print(const Entry& output, Spec& spec) {
  if (const auto print = output.find("print")) {
    spec.outputs.clear();
    for (const Entry& item : print->items()) {
      spec.outputs.push_back(
          static_cast<Output>(item.choice({"count", "min", "max", "reference"})));
    }
    if (spec.outputs.empty() || spec.outputs.size() > (prints(spec, Output::reference) ? 1 : 2)) {
      print->fail("print must have one or two items",
                  R"(write one such as ["max", "count"], or "reference" alone)");
    }
  }
}

void read_output(const Entry& output, Spec& spec) {
  if (prints(spec, Output::min) != prints(spec, Output::max)) {
    spec.conditions.keep = prints(spec, Output::min) ? Keep::min : Keep::max;
  }
  spec.prefix = output.text_of("prefix");
  if (spec.call && !spec.prefix.empty()) {
    output.forbid("prefix", "a function returns its answer with no prefix");
  }
  if (const auto tolerance = output.find("tolerance")) {
    spec.tolerance = tolerance->positive(1);
  }
  if (const auto modulus = output.find("modulus")) {
    const auto value = static_cast<std::uint64_t>(modulus->integer({1, unbounded}));
    spec.about.numbers = modulus->placed([&] { return Numbers::modulo(value); });
  }
  if (const auto no_path = output.find("no_path")) {
    // A function returns a number.
    spec.no_path = no_path->is_text() && !spec.call
                       ? std::string(text::trim(no_path->text()))
                       : std::to_string(no_path->integer({-max_side, max_side}));
    if (spec.no_path.empty()) {
      no_path->fail("no_path is empty", "write a number or words");
    }
  }
  if (spec.call && (spec.outputs.size() > 1 || !spec.has_rules())) {
    spec.call->result = Type::integers;
  }
}

void read_samples(const Entry& file, Spec& spec) {
  const std::vector<Entry> samples = file.items_of("samples");
  if (samples.empty()) {
    file.fail("there is no sample", "add [[samples]], with an input and its output");
  }
  for (const Entry& sample : samples) {
    sample.allow_only(std::to_array<std::string_view>({"input", "output"}));
    const Entry input = sample.require("input", "\"2 3\"");
    const Entry output = sample.require("output", "\"3\"");
    const std::string answer = output.is_integer()
                                   ? std::to_string(output.integer({-unbounded, unbounded}))
                                   : output.text(true);
    spec.about.samples.push_back({std::string(text::trim(input.text(true), " \n")) + "\n",
                                  std::string(text::trim(answer, " \n"))});
    spec.sample_lines.push_back(input.line());
  }
}

}  // namespace pathcount::problems
