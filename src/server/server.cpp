// Takes connections, and refuses requests from other sites.
#include "server/server.hpp"

#include <fmt/core.h>

#include <memory>
#include <semaphore>
#include <span>
#include <system_error>
#include <thread>

#include "pathcount/error.hpp"
#include "platform/embedded.hpp"
#include "platform/socket.hpp"
#include "server/http.hpp"
#include "server/limits.hpp"

namespace pathcount {
/// The files of web/. The build generates it.
std::span<const platform::EmbeddedFile> page_files();
}  // namespace pathcount

namespace pathcount::server {
namespace {

std::string type_of(std::string_view name) {
  if (name.ends_with(".html")) {
    return "text/html; charset=utf-8";
  }
  if (name.ends_with(".css")) {
    return "text/css; charset=utf-8";
  }
  return name.ends_with(".js") ? "text/javascript; charset=utf-8" : "image/svg+xml";
}

Reply file_or_route(const Routes& routes, const std::string& path) {
  for (const platform::EmbeddedFile& file : page_files()) {
    if (path == (file.name == "index.html" ? "/" : "/" + std::string(file.name))) {
      return {.type = type_of(file.name), .body = std::string(file.content)};
    }
  }
  return routes.get(path);
}

/// A site can point its own name at 127.0.0.1, but it cannot make a browser send one of these
/// names. Any port is allowed, so that the page works through a forwarded one.
bool is_local(std::string_view host) {
  const std::size_t colon = std::min(host.find(':'), host.size());
  const std::string_view name = host.substr(0, colon);
  return (name == "127.0.0.1" || name == "localhost") &&
         host.find_first_not_of("0123456789", colon + 1) == std::string_view::npos;
}

/// The reply to any request that the headers alone decide.
std::optional<Reply> screen_request(const Routes& routes, const HttpRequest& request) {
  const std::string host = request.header("host").value_or("");
  if (!is_local(host)) {
    return refusal(403, {"foreign-host", "this server answers only to 127.0.0.1 and localhost"});
  }
  if (const auto origin = request.header("origin"); origin && *origin != "http://" + host) {
    return refusal(403, {"foreign-origin", "this server answers only to its own page"});
  }
  if (request.method == "GET" || request.method == "HEAD") {
    return file_or_route(routes, request.path());
  }
  if (request.method != "POST") {
    return refusal(405, {"wrong-method", "only GET, HEAD and POST are served"});
  }
  if (request.header("content-encoding")) {
    return refusal(415, {"compressed-body", "send the body uncompressed"});
  }
  if (!request.length || request.header("transfer-encoding")) {
    return length_required();
  }
  if (*request.length > max_request_bytes) {
    return body_too_large();
  }
  if (!Routes::takes_post(request.path())) {
    return refusal(404, {"no-such-route", "there is no such route"});
  }
  return std::nullopt;
}

/// What the connections' threads share. The last of them may outlive serve().
struct Site {
  explicit Site(const Setup& setup) : routes(setup) {}

  Routes routes;
  std::counting_semaphore<max_connections> free_connections{max_connections};
};

void serve_client(const std::shared_ptr<Site>& site, platform::Socket socket) {
  platform::Connection connection(std::move(socket), connection_patience);
  exchange(
      connection, [&](const HttpRequest& request) { return screen_request(site->routes, request); },
      [&](const HttpRequest& request) {
        return site->routes.post(request.path(), request.query(), request.body,
                                 [&] { return connection.peer_is_gone(); });
      });
  site->free_connections.release();
}

platform::Listener listen_on(std::optional<int> port) {
  try {
    return platform::Listener(port.value_or(usual_port));
  } catch (const std::system_error& error) {
    if (!port) {
      return listen_on(0);
    }
    throw InputError("cannot-listen", {"cannot listen on port {}: {}", *port, error.what()},
                     {"choose another with {}", Setting{"port"}});
  }
}

}  // namespace

void serve(const Setup& setup, std::optional<int> port,
           const std::function<void(const std::string&)>& listening) {
  const auto site = std::make_shared<Site>(setup);
  platform::Listener listener = listen_on(port);
  listening(fmt::format("http://127.0.0.1:{}/", listener.port()));
  while (true) {
    site->free_connections.acquire();
    std::thread(serve_client, site, listener.accept()).detach();
  }
}

}  // namespace pathcount::server
