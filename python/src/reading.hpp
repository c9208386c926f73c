// A file or some bytes to be read, with the options for it and what the reader said it skipped.
#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "pathcount/read.hpp"

namespace pathcount::python {

/// Serves one job, which takes the input.
struct Reading {
  Reading(Input source, ReadOptions given) : input(std::move(source)), options(std::move(given)) {
    // Notes may come from any thread, so Python gets them afterwards.
    options.notice = [this](const Message& note) {
      const std::scoped_lock lock(mutex);
      notes.push_back(note);
    };
  }

  Input input;
  ReadOptions options;
  std::mutex mutex;
  std::vector<Message> notes;
};

}  // namespace pathcount::python
