// The text reader's fast paths against its tolerant path. A zero-width space at the end of each
// line changes nothing for a reader, but keeps every line off them.
#include <algorithm>

#include "checks.hpp"

namespace {

std::string outcome(const std::string& text, const pathcount::ReadOptions& options) {
  try {
    return write_json(read_grid(pathcount::Input::bytes(text), options, pathcount::fuzz::control));
  } catch (const pathcount::Error& error) {
    return error.what();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace pathcount;
  constexpr std::string_view alphabet = "...#0011 \n\n,,;\t\r|SG+x2v?\"-o799";
  if (size == 0) {
    return 0;
  }
  std::string plain;
  std::string hindered;
  std::for_each(data + 1, data + size, [&](std::uint8_t byte) {
    const char letter = alphabet[byte % alphabet.size()];
    // A quote is never on a fast path, and what follows one decides whether it closes a field.
    const bool ends_line = letter == '\r' || (letter == '\n' && !plain.ends_with('\r'));
    if (ends_line && plain.find('"', plain.find_last_of("\r\n") + 1) == std::string::npos) {
      hindered += "\u200B";
    }
    plain += letter;
    hindered += letter;
  });
  const ReadOptions options{.legend = std::array{"", "obstacles", "jump",
                                                 "o=open,-=blocked,1=jump 12", "weights", "weights"}
                                          .at(data[0] % 6)};
  fuzz::require(outcome(plain, options) == outcome(hindered, options), plain);
  return 0;
}
