// A page has no files. Emscripten answers these system calls with an error, which they report.
#include "platform/posix/input_file.cpp"  // NOLINT(bugprone-suspicious-include)
#include "platform/posix/whole_file.cpp"  // NOLINT(bugprone-suspicious-include)
