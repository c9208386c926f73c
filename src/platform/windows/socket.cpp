#include "platform/socket.hpp"

#include <algorithm>

#include "platform/windows/api.hpp"

namespace pathcount::platform {
namespace {

/// A socket is a handle, and so has only 32 bits that matter.
SOCKET native(const Socket& socket) { return static_cast<SOCKET>(socket.descriptor()); }

int require(INT_PTR result) {
  if (result < 0) {
    throw std::system_error(WSAGetLastError(), std::system_category());
  }
  return static_cast<int>(result);
}

int new_socket() {
  WSADATA unused;
  WSAStartup(MAKEWORD(2, 2), &unused);
  return require(static_cast<INT_PTR>(WSASocketW(
      AF_INET, SOCK_STREAM, 0, nullptr, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT)));
}

void set_option(const Socket& socket, int level, int name, DWORD value) {
  setsockopt(native(socket), level, name, reinterpret_cast<const char*>(&value), sizeof value);
}

int piece_size(std::size_t size) {
  return static_cast<int>(std::min<std::size_t>(size, 1U << 20U));
}

}  // namespace

Socket::~Socket() {
  if (descriptor_ >= 0) {
    closesocket(native(*this));
  }
}

Connection::Connection(Socket socket, std::chrono::seconds patience) : socket_(std::move(socket)) {
  set_option(socket_, IPPROTO_TCP, TCP_NODELAY, 1);
  for (const int timeout : {SO_RCVTIMEO, SO_SNDTIMEO}) {
    set_option(socket_, SOL_SOCKET, timeout, static_cast<DWORD>(1000 * patience.count()));
  }
}

std::size_t Connection::receive(std::span<char> room) {
  return static_cast<std::size_t>(
      std::max(0, recv(native(socket_), room.data(), piece_size(room.size()), 0)));
}

void Connection::send(std::string_view bytes) {
  for (int sent = 0; !bytes.empty() && sent >= 0;) {
    sent = ::send(native(socket_), bytes.data(), piece_size(bytes.size()), 0);
    bytes.remove_prefix(static_cast<std::size_t>(std::max(0, sent)));
  }
}

void Connection::end_sending() { shutdown(native(socket_), SD_SEND); }

bool Connection::peer_is_gone() const {
  WSAPOLLFD watched{.fd = native(socket_), .events = POLLRDNORM};
  char next = 0;
  return WSAPoll(&watched, 1, 0) > 0 && recv(native(socket_), &next, 1, MSG_PEEK) <= 0;
}

Listener::Listener(int port) : socket_(new_socket()) {
  // Otherwise another program could take the port over.
  set_option(socket_, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, 1);
  sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(static_cast<u_short>(port))};
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  require(bind(native(socket_), reinterpret_cast<sockaddr*>(&address), sizeof address));
  require(listen(native(socket_), SOMAXCONN));
}

int Listener::port() const {
  sockaddr_in address{};
  int size = sizeof address;
  require(getsockname(native(socket_), reinterpret_cast<sockaddr*>(&address), &size));
  return ntohs(address.sin_port);
}

Socket Listener::accept() {
  SOCKET client = INVALID_SOCKET;
  do {
    client = ::accept(native(socket_), nullptr, nullptr);
  } while (client == INVALID_SOCKET && WSAGetLastError() == WSAECONNRESET);
  return Socket(require(static_cast<INT_PTR>(client)));
}

}  // namespace pathcount::platform
