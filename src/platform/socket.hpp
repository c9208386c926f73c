// TCP on the loopback address, for the page's server.
#pragma once

#include <chrono>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>

namespace pathcount::platform {

/// Closes a socket when it ends.
class Socket {
 public:
  explicit Socket(int descriptor) : descriptor_(descriptor) {}
  Socket(Socket&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  Socket& operator=(Socket&&) = delete;
  ~Socket();

  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

class Connection {
 public:
  /// A peer that neither sends nor takes a byte for `patience` counts as gone.
  Connection(Socket socket, std::chrono::seconds patience);

  /// Waits for some bytes, and returns how many came. 0 means that the peer is gone.
  std::size_t receive(std::span<char> room);
  /// Stops early if the peer is gone.
  void send(std::string_view bytes);
  /// Tells the peer that nothing more will be sent.
  void end_sending();
  /// Whether the peer has closed its end. It does not wait.
  [[nodiscard]] bool peer_is_gone() const;

 private:
  Socket socket_;
};

/// Listens on 127.0.0.1. Its functions throw std::system_error.
class Listener {
 public:
  /// Port 0 means any free one.
  explicit Listener(int port);

  [[nodiscard]] int port() const;
  /// Waits for the next client.
  Socket accept();

 private:
  Socket socket_;
};

}  // namespace pathcount::platform
