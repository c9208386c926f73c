// The half of the C++ driver that is compiled apart from the solution. It runs before main, so it
// has no global that needs a constructor. It avoids read, write and other short names of the C
// library, which a solution's globals would replace at link time.
#include <cstdio>
#include <cstdlib>

namespace {

/// Every number of the call, and the index at which each line's numbers begin.
int* numbers = nullptr;
int* line_starts = nullptr;
int lines = 0;

void reply(const char* format, long double value) {
  static std::FILE* const replies = fdopen(4, "w");
  std::fprintf(replies, format, value);
  std::fflush(replies);
}

void read_call() {
  std::FILE* const file = std::fopen("../call.txt", "r");
  std::fseek(file, 0, SEEK_END);
  const long bytes = std::ftell(file);
  std::fseek(file, 0, SEEK_SET);
  delete[] numbers;
  delete[] line_starts;
  numbers = new int[bytes];
  line_starts = new int[bytes + 1];
  line_starts[lines = 0] = 0;
  int count = 0;
  bool in_number = false;
  for (int byte = 0; (byte = std::fgetc(file)) != EOF; in_number = byte >= '0') {
    if (byte == '\n') {
      line_starts[++lines] = count;
    } else if (byte >= '0' && in_number) {
      numbers[count - 1] = 10 * numbers[count - 1] + (byte - '0');
    } else if (byte >= '0') {
      numbers[count++] = byte - '0';
    }
  }
  std::fclose(file);
}

}  // namespace

bool pathcount_next_call() {
  static std::FILE* const prompts = fdopen(3, "r");
  if (numbers == nullptr) {
    reply("ready\n", 0);
  }
  if (std::fgetc(prompts) == EOF) {
    std::_Exit(EXIT_SUCCESS);
  }
  read_call();
  return true;
}

int pathcount_rows() { return lines - 1; }
int pathcount_length(int line) { return line_starts[line + 1] - line_starts[line]; }
const int* pathcount_numbers(int line) { return numbers + line_starts[line]; }

/// A long double holds every 64-bit integer, so the solution may return any arithmetic type.
void pathcount_answer(long double value) {
  std::fflush(stdout);
  reply("answer %.21Lg\n", value);
}

/// The solution's own main, if it has one, takes this one's place. Neither is reached.
__attribute__((weak)) int main() { return EXIT_FAILURE; }
