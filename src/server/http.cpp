#include "server/http.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "server/http_parser.hpp"
#include "server/limits.hpp"
#include "text/characters.hpp"

namespace pathcount::server {
namespace {

constexpr std::size_t piece_bytes = std::size_t{1} << 16;

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char* digits = text.data() + at + 1;
    unsigned char byte = text[at] == '+' ? ' ' : static_cast<unsigned char>(text[at]);
    if (unsigned char coded = 0; byte == '%' && at + 2 < text.size() &&
                                 std::from_chars(digits, digits + 2, coded, 16).ptr == digits + 2) {
      byte = coded;
      at += 2;
    }
    plain += static_cast<char>(byte);
  }
  return plain;
}

/// What the parser's callbacks have gathered. Each gets its text in any number of pieces.
struct Arriving {
  HttpRequest request;
  std::size_t head_bytes = 0;
  bool in_header_name = false;
  bool has_head = false;
  bool is_whole = false;
};

Arriving& arriving_of(const HttpParser::State* parser) {
  return *static_cast<Arriving*>(parser->data);
}

constexpr HttpParser::Callbacks parser_callbacks{
    .on_url =
        [](HttpParser::State* parser, const char* text, std::size_t size) {
          arriving_of(parser).request.target.append(text, size);
          return 0;
        },
    .on_header_field =
        [](HttpParser::State* parser, const char* text, std::size_t size) {
          Arriving& arriving = arriving_of(parser);
          if (!std::exchange(arriving.in_header_name, true)) {
            arriving.request.headers.emplace_back();
          }
          arriving.request.headers.back().first.append(text, size);
          return 0;
        },
    .on_header_value =
        [](HttpParser::State* parser, const char* text, std::size_t size) {
          arriving_of(parser).in_header_name = false;
          arriving_of(parser).request.headers.back().second.append(text, size);
          return 0;
        },
    .on_headers_complete =
        [](HttpParser::State* parser) {
          Arriving& arriving = arriving_of(parser);
          arriving.request.method = HttpParser::method_of(*parser);
          if (arriving.request.header("content-length")) {
            arriving.request.length = parser->content_length;
          }
          arriving.has_head = true;
          return 0;
        },
    .on_body =
        [](HttpParser::State* parser, const char* text, std::size_t size) {
          arriving_of(parser).request.body.append(text, size);
          return 0;
        },
    .on_message_complete =
        [](HttpParser::State* parser) {
          arriving_of(parser).is_whole = true;
          return -1;  // Whatever follows is not parsed.
        }};

Reply refusal_of_syntax(const HttpParser::Fault& fault) {
  if (fault.is_in_length) {
    return fault.culprit >= '0' && fault.culprit <= '9' ? body_too_large() : length_required();
  }
  return refusal(400, {"bad-http", {"this is not valid HTTP: {}", fault.reason}});
}

Reply head_too_large() {
  return refusal(431,
                 {"headers-too-large",
                  {"the address and the headers may hold at most {} KiB", max_head_bytes >> 10},
                  "clear the browser's cookies for this address"});
}

/// Nothing if the client goes before it has asked.
std::optional<Reply> read_and_answer(
    platform::Connection& connection, Arriving& arriving,
    const std::function<std::optional<Reply>(const HttpRequest&)>& screen,
    const std::function<Reply(const HttpRequest&)>& answer) {
  HttpParser parser(parser_callbacks, &arriving);
  std::string piece(piece_bytes, '\0');
  for (bool screened = false; !arriving.is_whole;) {
    const std::size_t room = screened ? piece_bytes : max_head_bytes - arriving.head_bytes;
    if (room == 0) {
      return head_too_large();
    }
    piece.resize(std::min(room, piece_bytes));
    const std::size_t size = connection.receive(piece);
    if (size == 0) {
      return arriving.head_bytes == 0
                 ? std::nullopt
                 : std::optional(refusal(408, {"request-cut-short", "the request was cut short"}));
    }
    arriving.head_bytes += screened ? 0 : size;
    const std::optional<HttpParser::Fault> fault = parser.take({piece.data(), size});
    if (arriving.has_head && !std::exchange(screened, true)) {
      if (std::optional<Reply> reply = screen(arriving.request)) {
        return reply;
      }
      if (!arriving.is_whole && arriving.request.header("expect") == "100-continue") {
        connection.send("HTTP/1.1 100 Continue\r\n\r\n");
      }
    }
    if (!arriving.is_whole && fault) {
      return refusal_of_syntax(*fault);
    }
  }
  return answer(arriving.request);
}

std::string head_of(const Reply& reply) {
  return fmt::format(
      "HTTP/1.1 {} {}\r\n"
      "{}"
      "Content-Type: {}\r\n"
      "Content-Length: {}\r\n"
      "Connection: close\r\n"
      "Cache-Control: no-store\r\n"
      "Content-Security-Policy: "
      "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"
      "Cross-Origin-Resource-Policy: same-origin\r\n"
      "Referrer-Policy: same-origin\r\n"
      "X-Content-Type-Options: nosniff\r\n\r\n",
      reply.status, reply.status == 200 ? "OK" : (reply.location.empty() ? "Refused" : "See Other"),
      reply.location.empty() ? "" : "Location: " + reply.location + "\r\n", reply.type,
      reply.body.size());
}

/// Closing with bytes unread would reset the connection, and the client might lose the reply.
void discard_the_rest(platform::Connection& connection) {
  std::string piece(piece_bytes, '\0');
  for (std::uint64_t total = 0; total < 16 * max_request_bytes;) {
    const std::size_t size = connection.receive(piece);
    if (size == 0) {
      return;
    }
    total += size;
  }
}

}  // namespace

std::string HttpRequest::path() const {
  return percent_decoded(std::string_view(target).substr(0, target.find('?')));
}

Query HttpRequest::query() const {
  Query query;
  for (std::size_t mark = target.find('?'); mark != std::string::npos;) {
    const std::size_t first = mark + 1;
    mark = target.find('&', first);
    const std::string_view pair = std::string_view(target).substr(first, mark - first);
    // Only the first = ends the name, as in legend=o=open.
    if (const std::size_t equals = pair.find('='); equals != std::string::npos) {
      query[percent_decoded(pair.substr(0, equals))] = percent_decoded(pair.substr(equals + 1));
    }
  }
  return query;
}

std::optional<std::string> HttpRequest::header(std::string_view name) const {
  std::optional<std::string> values;
  for (const auto& [given, value] : headers) {
    if (text::lower_case(given) == name) {
      values = (values ? *values + "," : "") +
               text::lower_case(value.substr(0, value.find_last_not_of(" \t") + 1));
    }
  }
  return values;
}

void exchange(platform::Connection& connection,
              const std::function<std::optional<Reply>(const HttpRequest&)>& screen,
              const std::function<Reply(const HttpRequest&)>& answer) {
  Arriving arriving;
  if (const std::optional<Reply> reply = read_and_answer(connection, arriving, screen, answer)) {
    connection.send(head_of(*reply) + (arriving.request.method == "HEAD" ? "" : reply->body));
    connection.end_sending();
    discard_the_rest(connection);
  }
}

Reply length_required() {
  return refusal(411, {"length-required", "send the body with a Content-Length"});
}

}  // namespace pathcount::server
