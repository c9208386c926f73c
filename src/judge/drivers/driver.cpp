// The half of the C++ driver that is compiled apart from the solution. It runs before main, so it
// has no global that needs a constructor. It avoids read, write and other short names of the C
// library, which a solution's globals would replace at link time.
#include <cstdio>
#include <cstdlib>

#include "call.hpp"

#ifdef _WIN32
#define getc_unlocked getc
#endif

namespace {

std::FILE* request = nullptr;

std::FILE* replies() {
  static std::FILE* const file = fdopen(4, "w");
  return file;
}

}  // namespace

bool pathcount_next_call() {
  static std::FILE* const prompts = fdopen(3, "r");
  if (request == nullptr) {
    pathcount_write("ready\n");
  } else {
    std::fclose(request);
  }
  std::fflush(stdout);
  std::fflush(replies());
  if (std::fgetc(prompts) == EOF) {
    std::_Exit(EXIT_SUCCESS);
  }
  request = std::fopen("../request.txt", "r");
  return true;
}

char pathcount_letter() { return static_cast<char>(getc_unlocked(request)); }

bool pathcount_row_goes_on() {
  const char next = pathcount_letter();
  return next != '\n' && std::ungetc(next, request) != EOF;
}

long pathcount_number() {
  long value = 0;
  long sign = 1;
  for (char next = 0; (next = pathcount_letter()) != ' ';) {
    if (next == '\n') {
      std::ungetc(next, request);
      break;
    }
    sign = next == '-' ? -1 : sign;
    value = next == '-' ? 0 : (10 * value) + (next - '0');
  }
  return sign * value;
}

long pathcount_header() {
  while (pathcount_letter() != ' ') {
  }
  const long value = pathcount_number();
  pathcount_letter();
  return value;
}

void pathcount_write(const char* pathcount_text) { std::fputs(pathcount_text, replies()); }

void pathcount_write_value(long double pathcount_value, int) {
  std::fprintf(replies(), "%.21Lg", pathcount_value);
}

/// The solution's own main, if it has one, takes this one's place. Neither is reached.
#ifdef _WIN32
extern "C" int WinMain(void*, void*, char*, int) { return EXIT_FAILURE; }
#else
__attribute__((weak)) int main() { return EXIT_FAILURE; }
#endif
