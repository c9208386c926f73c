// The notations of the command's options: numbers, positions, sizes, steps, inequalities, byte
// counts, legends, format names and paths.
#include "checks.hpp"
#include "pathcount/parse.hpp"
#include "pathcount/paths.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace pathcount;
  const std::string text = fuzz::text_of(data, size);
  Grid grid = make_grid({"..+.2", ".#..v", ">.0..", "..3.."});
  fuzz::attempt([&] {
    const std::uint64_t number = parse_number(text);
    fuzz::require(parse_number(std::to_string(number)) == number, text);
  });
  fuzz::attempt([&] { fuzz::require(parse_big_number(text) >= 0, text); });
  fuzz::attempt([&] { parse_numbers(text, 3); });
  fuzz::attempt([&] { grid.add_via(parse_position(text)); });
  fuzz::attempt([&] { parse_size(text); });
  fuzz::attempt([&] { parse_bytes(text); });
  fuzz::attempt([&] { path_stops(grid, text); });
  fuzz::attempt([&] { grid.set_steps(parse_steps(text)); });
  fuzz::attempt([&] { grid.set_goals({parse_end(text)}); });
  fuzz::attempt([&] { grid.apply({.conditions = {.turns = parse_turns(text)}}); });
  fuzz::attempt([&] { grid.apply({.conditions = {.heading = parse_step(text)}}); });
  fuzz::attempt([&] { grid.apply({.within = parse_inequality(text)}); });
  fuzz::attempt([&] { read_grid(Input::bytes("0 1 a\n. 2 #\n"), {.legend = text}); });
  fuzz::attempt([&] { read_grid(Input::bytes(".."), {.format = text}); });
  fuzz::require_round_trip(grid);
  return 0;
}
