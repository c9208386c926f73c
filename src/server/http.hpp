// One request and its reply over a connection. Only http.cpp sees the parser of HTTP.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "platform/socket.hpp"
#include "server/routes.hpp"

namespace pathcount::server {

struct HttpRequest {
  std::string method{};
  /// As sent, with its query.
  std::string target{};
  std::vector<std::pair<std::string, std::string>> headers{};
  /// What Content-Length declares.
  std::optional<std::uint64_t> length{};
  std::string body{};

  [[nodiscard]] std::string path() const;
  [[nodiscard]] Query query() const;
  /// In lower case, as the name must be. The values of a repeated header are joined by commas.
  [[nodiscard]] std::optional<std::string> header(std::string_view name) const;
};

/// Reads a request and sends its reply. `screen` sees the request before its body is read, and may
/// reply at once; otherwise `answer` gets it whole. A connection serves one request, since the
/// unread body of a refused one would be taken for the next.
void exchange(platform::Connection& connection,
              const std::function<std::optional<Reply>(const HttpRequest&)>& screen,
              const std::function<Reply(const HttpRequest&)>& answer);

/// The refusal of a body whose Content-Length is missing or malformed.
Reply length_required();

}  // namespace pathcount::server
