// Every failure in the library is one of these exceptions. The message names the cause.
#pragma once

#include <stdexcept>

namespace pathcount {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The question is malformed, so it has no answer. The command exits with status 2.
class InputError : public Error {
 public:
  using Error::Error;
};

/// The question has an answer, but it costs more than the limits allow. Status 3.
class LimitError : public Error {
 public:
  using Error::Error;
};

/// A result could not be written. Status 2.
class OutputError : public Error {
 public:
  using Error::Error;
};

/// The stop token of the job's `Control` was triggered.
class Cancelled : public Error {
 public:
  Cancelled() : Error("cancelled") {}
};

}  // namespace pathcount
