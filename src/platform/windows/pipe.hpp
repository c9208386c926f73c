// Pipes to and from another program. They have names, because only such a pipe can be waited for.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "platform/windows/api.hpp"

namespace pathcount::platform {

/// Throws LimitError with Windows's last error unless `worked`.
void require_to_start(bool worked);

class Pipe {
 public:
  enum class Flow { from_program, to_program };

  explicit Pipe(Flow flow);
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe();

  /// The program either opens this name or inherits open_other_end().
  [[nodiscard]] const std::string& name() const { return name_; }
  /// It also stays open here, so that the pipe never breaks.
  HANDLE open_other_end();

  /// Is set when drain() has something to do.
  [[nodiscard]] HANDLE event() const { return event_.get(); }
  /// Appends what has arrived, and gives its size.
  std::size_t drain(std::string& text);
  /// The pipe has room, because a program is prompted only after its last reply.
  void send(char byte);

 private:
  void begin_reading();

  Flow flow_;
  std::string name_;
  Handle own_end_;
  Handle other_end_;
  Handle event_;
  std::vector<char> buffer_;
  /// The wait for the other end to be opened, and after that each read.
  OVERLAPPED request_{};
  bool is_pending_ = false;
  bool is_connected_ = false;
};

}  // namespace pathcount::platform
