// HTTP, and the refusal of requests from other sites. Only this file sees httplib.
#include "server/server.hpp"

#include <fmt/core.h>
#include <httplib.h>
#include <sys/socket.h>

#include <cerrno>
#include <charconv>
#include <csignal>
#include <system_error>

#include "pathcount/error.hpp"
#include "server/limits.hpp"

namespace pathcount::server {
namespace {

constexpr const char* loopback = "127.0.0.1";

/// A site can point its own name at 127.0.0.1, but it cannot make a browser send one of these
/// names. Any port is allowed, so that the page works through a forwarded one.
bool is_local(std::string_view host) {
  const std::size_t colon = std::min(host.find(':'), host.size());
  const std::string_view name = host.substr(0, colon);
  return (name == loopback || name == "localhost") &&
         host.find_first_not_of("0123456789", colon + 1) == std::string_view::npos;
}

/// Decided from the headers alone, before any of the body is read.
std::optional<Reply> refusal_of(const httplib::Request& request) {
  const std::string host = request.get_header_value("Host");
  if (request.get_header_value_count("Host") != 1 || !is_local(host)) {
    return refusal(403, "this server answers only to 127.0.0.1 and localhost");
  }
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) {
    return refusal(403, "this server answers only to its own page");
  }
  if (request.method == "GET" || request.method == "HEAD") {
    return std::nullopt;
  }
  if (request.method != "POST") {
    return refusal(405, "only GET, HEAD and POST are served");
  }
  // httplib would inflate a compressed body, or join a chunked one, without limit.
  if (request.has_header("Content-Encoding")) {
    return refusal(415, "send the body uncompressed");
  }
  const std::string length = request.get_header_value("Content-Length");
  std::uint64_t bytes = 0;
  const auto [end, error] = std::from_chars(length.data(), length.data() + length.size(), bytes);
  if (request.has_header("Transfer-Encoding") || error == std::errc::invalid_argument) {
    return refusal(411, "send the body with a Content-Length");
  }
  if (error != std::errc{} || bytes > max_request_bytes) {
    return refusal(413, fmt::format("a request may hold at most {} MiB", max_request_bytes >> 20));
  }
  return std::nullopt;
}

void send(Reply reply, httplib::Response& response) {
  response.status = reply.status;
  response.body = std::move(reply.body);
  response.set_header("Content-Type", reply.type);
}

/// httplib has no switch for these, but acts on the request, which it owns and is not const.
/// Brotli costs more than a whole edit may, and a body is bytes, never a form to be parsed.
void ignore_http_extras(const httplib::Request& request) {
  auto& owned = const_cast<httplib::Request&>(request);
  owned.headers.erase("Accept-Encoding");
  owned.headers.erase("Content-Type");
  owned.ranges.clear();
}

void connect_routes(httplib::Server& http, Routes& routes) {
  http.set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "same-origin"},
       {"Cache-Control", "no-store"}});
  http.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    ignore_http_extras(request);
    std::optional<Reply> reply = refusal_of(request);
    if (!reply && request.method != "POST") {
      reply = routes.get(request.path);
    } else if (!reply && !Routes::takes_post(request.path)) {
      reply = refusal(404, "there is no such route");
    }
    if (!reply) {
      return httplib::Server::HandlerResponse::Unhandled;
    }
    send(std::move(*reply), response);
    return httplib::Server::HandlerResponse::Handled;
  });
  http.Post("/api/[a-z]+", [&](const httplib::Request& request, httplib::Response& response) {
    const Query query(request.params.begin(), request.params.end());
    send(routes.post(request.path, query, request.body), response);
  });
}

/// Returns the port.
int bind_loopback(httplib::Server& http, std::optional<int> port) {
  // httplib's own options let two servers share a port, and each would get half of the requests.
  const auto listener = std::make_shared<int>(-1);
  http.set_socket_options([listener](int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    *listener = socket;
  });
  const auto try_port = [&](int wanted) {
    if (wanted == 0) {
      return http.bind_to_any_port(loopback);
    }
    return http.bind_to_port(loopback, wanted) ? wanted : -1;
  };
  int bound = try_port(port.value_or(usual_port));
  if (bound < 0 && !port) {
    bound = try_port(0);
  }
  if (bound < 0) {
    throw InputError(fmt::format("cannot listen on port {}: {}; choose another with --port",
                                 port.value_or(0), std::generic_category().message(errno)));
  }
  // httplib queues five connections, and one that a loading page opens beyond them waits a second.
  ::listen(*listener, SOMAXCONN);
  return bound;
}

}  // namespace

void serve(const Setup& setup, std::optional<int> port,
           const std::function<void(const std::string&)>& listening) {
  Routes routes(setup);
  httplib::Server http;
  http.set_tcp_nodelay(true);
  // On a connection that was kept, the unread body of a refused request would be the next request.
  http.set_keep_alive_max_count(1);
  connect_routes(http, routes);
  std::signal(SIGPIPE, SIG_IGN);
  listening(fmt::format("http://{}:{}/", loopback, bind_loopback(http, port)));
  if (!http.listen_after_bind()) {
    throw Error("the server stopped: " + std::generic_category().message(errno));
  }
}

}  // namespace pathcount::server
