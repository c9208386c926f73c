// A problem's file, and the reading of its first sample by what the file says.
#include "checks.hpp"
#include "problems/definition/definition.hpp"
#include "problems/describe.hpp"
#include "problems/read.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace pathcount;
  fuzz::attempt([&] {
    const problems::Spec spec = problems::parse_definition(fuzz::text_of(data, size), "my.toml");
    for (const Phrase& limit : describe_limits(spec)) {
      fuzz::require_printable(limit.text());
    }
    const problems::Case test =
        read_case(spec, Input::bytes(spec.about.samples.front().input), fuzz::control);
    fuzz::require(to_grid(spec, test).rows() == test.rows, "the grid has another size");
  });
  return 0;
}
