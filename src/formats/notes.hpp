// How a reader says what it skipped, or which of two readings it took.
#pragma once

#include "pathcount/read.hpp"

namespace pathcount::formats {

inline void tell(const ReadOptions& options, const Message& note) {
  if (options.notice) {
    options.notice(note);
  } else if (options.note) {
    options.note(note.text());
  }
}

}  // namespace pathcount::formats
