// GCC 12's std::filesystem::path gives its text as UTF-8, but takes it through the C library's
// mbrtowc, which reads Latin-1. The linker puts this in its place, so a path takes UTF-8 too.
#include <algorithm>
#include <bit>
#include <cwchar>

#include "platform/windows/api.hpp"

/// A character of two units comes in two calls, and `second` keeps the latter between them.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size,
                                      int* second) {
  wchar_t units[2] = {static_cast<wchar_t>(*second), 0};
  std::size_t taken = 1;
  if (*second == 0) {
    taken = std::clamp<std::size_t>(std::countl_one(static_cast<unsigned char>(*bytes)), 1, size);
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, static_cast<int>(taken), units,
                            2) == 0) {
      return static_cast<std::size_t>(-1);
    }
  }
  if (unit != nullptr) {
    *unit = units[0];
  }
  *second = units[1];
  return units[1] != 0 ? taken - 1 : taken;
}
