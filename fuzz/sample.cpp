// A file of numbers, and the test of its first half against the rest. The last byte chooses the
// options.
#include <array>
#include <cmath>

#include "checks.hpp"
#include "pathcount/ks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace pathcount;
  if (size == 0) {
    return 0;
  }
  const unsigned choice = data[size - 1];
  const SampleOptions options{
      .column = std::array{"", "x", "2", "all"}.at(choice % 4),
      .header = std::array<std::optional<bool>, 3>{std::nullopt, true, false}.at(choice / 4 % 3),
      .decimal = choice / 12 % 2 == 0 ? std::nullopt : std::optional(DecimalMark::comma)};
  Control control = fuzz::control;
  control.notice = [](const Message& note) { fuzz::require_printable(note.text()); };
  fuzz::attempt([&] {
    const std::vector<double> values =
        read_sample(Input::bytes(fuzz::text_of(data, size - 1)), options, control);
    const auto middle = values.begin() + (std::ssize(values) / 2);
    const double one = ks({values.begin(), middle}, {middle, values.end()}).log10_pvalue;
    const double other = ks({middle, values.end()}, {values.begin(), middle}).log10_pvalue;
    fuzz::require(one <= 0 && std::abs(one - other) < 1e-10, "the order of the samples matters");
  });
  return 0;
}
