// The routes that take a file or give one.
#include <nlohmann/json.hpp>
#include <optional>

#include "pathcount/count.hpp"
#include "pathcount/draw.hpp"
#include "pathcount/parse.hpp"
#include "pathcount/problems.hpp"
#include "pathcount/read.hpp"
#include "server/answers.hpp"

namespace pathcount::server {
namespace {

Theme theme_of(const Json& json) {
  if (text_of(json) != "dark" && text_of(json) != "light") {
    throw InputError("bad-request", "write dark or light");
  }
  return text_of(json) == "dark" ? Theme::dark : Theme::light;
}

/// The body is a file in any format, and the query says how to read it.
Grid grid_in_body(const Request& request, Json& notes) {
  const std::string problem = request.parameter("problem");
  ReadOptions options{.problem = problem.empty() ? ProblemName() : request.problem(problem)};
  if (const std::string number = request.parameter("case"); !number.empty()) {
    options.case_number = parse_numbers(number, 1).front();
  }
  for (const char* name : {"legend", "input_format", "encoding", "threshold", "header", "index",
                           "footer", "decimal"}) {
    if (const std::string value = request.parameter(name); !value.empty()) {
      in_field(name, [&] { set_option(options, {name, value}); });
    }
  }
  Control control = request.control;
  control.notice = [&](const Message& note) { notes.push_back(request.worded(note)); };
  const std::string name = request.parameter("name");
  return read_grid(Input::bytes(request.body, name.empty() ? "input" : name), options, control);
}

Numbers numbers_in_query(const Request& request) {
  const std::string numbers = request.parameter("numbers");
  if (numbers.empty() || numbers == "exact") {
    return Numbers::exact();
  }
  return numbers == "approximate"
             ? Numbers::approximate()
             : in_field("numbers", [&] { return Numbers::modulo(parse_number(numbers)); });
}

std::optional<Worksheet> worksheet_of(const Json& asked) {
  const std::optional<Index> filled = field(asked, "filled", integer_of);
  return filled
             ? std::optional(Worksheet{*filled, field(asked, "by_heading", flag_of).value_or(false),
                                       field(asked, "sums", flag_of).value_or(false)})
             : std::nullopt;
}

}  // namespace

Reply answer_read(const Request& request) {
  Json notes = Json::array();
  const Grid grid = grid_in_body(request, notes);
  return json_reply({{"grid", json_of(grid)}, {"notes", std::move(notes)}});
}

Reply answer_count(const Request& request) {
  CountOptions options{.numbers = numbers_in_query(request), .control = request.control};
  if (const std::string method = request.parameter("method"); !method.empty()) {
    options.method = parse_method(method);
  }
  const std::string which = request.parameter("share");
  if (!which.empty() && which != "kept" && which != "lost") {
    throw FieldError("share", {"bad-request", "write kept or lost"});
  }
  Json notes = Json::array();
  const Grid grid = grid_in_body(request, notes);
  const Count result = which.empty()
                           ? count(grid, options)
                           : share(grid, which == "kept" ? Share::kept : Share::lost, options);
  return json_reply({{which.empty() ? "count" : "share", result.value.to_string()},
                     {"method", to_string(result.method)},
                     {"notes", std::move(notes)}});
}

Reply answer_write(const Request& request) {
  constexpr const char* plain_text = "text/plain; charset=utf-8";
  const Json asked = parse_request(request.body);
  const Grid grid = required_field(asked, "grid", grid_of);
  const std::string format = required_field(asked, "format", text_of);
  if (format == "page") {
    return json_reply(json_of(grid));
  }
  if (format == "map") {
    return {.type = plain_text, .body = write_map(grid, request.control)};
  }
  if (format == "json") {
    return {.type = "application/json", .body = write_json(grid, request.control)};
  }
  if (format == "problem") {
    const Problem& problem = request.problem(required_field(asked, "problem", text_of));
    return {.type = plain_text, .body = write_problem_input(problem, grid, request.control)};
  }
  if (format != "svg" && format != "png") {
    throw FieldError("format",
                     {"bad-request", "the formats are map, json, problem, svg, png and page"});
  }
  const auto problem_of = [&](const Json& name) {
    return text_of(name).empty() ? ProblemName() : request.problem(text_of(name));
  };
  const DrawOptions options{.format = format == "svg" ? PictureFormat::svg : PictureFormat::png,
                            .counts = counts_of(asked),
                            .numbers = numbers_of(asked),
                            .path = field(asked, "path", text_of),
                            .problem = field(asked, "problem", problem_of).value_or(ProblemName()),
                            .control = request.control,
                            .theme = field(asked, "theme", theme_of).value_or(Theme::dark),
                            .worksheet = worksheet_of(asked),
                            .wording = request.chosen_wording()};
  return {.type = format == "svg" ? "image/svg+xml" : "image/png", .body = draw(grid, options)};
}

}  // namespace pathcount::server
