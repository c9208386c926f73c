#include "problems/definition/definition.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "pathcount/conditions.hpp"
#include "pathcount/parse.hpp"
#include "problems/definition/sections.hpp"
#include "text/characters.hpp"

namespace pathcount::problems {
namespace {

constexpr auto file_keys = std::to_array<std::string_view>(
    {"title", "korean_title", "summary", "statement", "korean_statement", "aliases", "judge",
     "addresses", "seconds", "megabytes", "extra_time", "jvm_megabytes", "tests_single_cell",
     "input", "paths", "limits", "output", "samples"});
constexpr auto input_keys = std::to_array<std::string_view>(
    {"description", "layout",         "header",       "cases",   "function",    "parameters",
     "method",      "shares_process", "rows",         "columns", "square",      "points",
     "length",      "item",           "cells",        "glyphs",  "start_glyph", "goal_glyph",
     "axes",        "origin",         "column_first", "footer",  "numbers",     "positions",
     "once",        "first_cell"});
constexpr auto output_keys =
    std::to_array<std::string_view>({"print", "modulus", "no_path", "prefix", "tolerance"});

std::vector<std::string_view> path_keys() {
  std::vector<std::string_view> keys{"steps", "start", "goal", "via", "horse"};
  for (const Condition& condition : all_conditions()) {
    keys.push_back(condition.name);
  }
  return keys;
}

/// Reads [input] and [paths], which between them name the numbers of an input and give each its
/// role, and has the other sections read in their turn.
class DefinitionReader {
 public:
  explicit DefinitionReader(const Entry& file)
      : file_(file),
        input_(file.section("input", input_keys)),
        paths_(file.section("paths", path_keys())),
        output_(file.section("output", output_keys)) {}

  Spec read() && {
    file_.allow_only(file_keys);
    read_about(file_, spec_);
    read_layout();
    read_print(output_, spec_);
    read_cells(input_, paths_, spec_);
    read_paths();
    read_further_numbers();
    read_names();
    read_output(output_, spec_);
    read_limits(file_, input_, table_name_, spec_);
    if (spec_.has_rules()) {
      paths_.placed([&] { check_paths(spec_); });
    }
    read_samples(file_, spec_);
    return std::move(spec_);
  }

 private:
  struct Use {
    Role role;
    Entry entry;
    Index Position::* inside = nullptr;
  };

  /// Notes that a number of the input, which the entry names, has the role.
  void use(const Entry& entry, Role role, Index Position::* inside = nullptr) {
    const auto [found, is_new] = uses_.try_emplace(entry.identifier(), Use{role, entry, inside});
    if (!is_new && (found->second.role != Role::rows || role != Role::cols)) {
      entry.fail({"{} already has a meaning", entry.text()}, "give this number a name of its own");
    }
    if (!is_new) {
      found->second.role = Role::side;
      spec_.square = true;
    }
  }

  void read_layout() {
    if (!file_.find("input")) {
      file_.fail("the section [input] is missing", "add it, or start from a built-in problem");
    }
    const Entry layout = input_.require("layout", "\"numbers\"");
    spec_.layout = static_cast<Layout>(
        layout.choice({"sizes", "numbers", "triangle", "glyphs", "cells", "roads", "bounds"}));
    spec_.points = input_.flag("points");
    spec_.square = input_.flag("square") || spec_.layout == Layout::triangle;
    spec_.item = input_.text_of("item", spec_.layout == Layout::closed_roads ? "road" : "cell");
    const bool is_call = input_.find("function").has_value();
    if (is_call && spec_.layout == Layout::sequence_bounds) {
      layout.fail("a function cannot take bounds", "give a header instead of a function");
    }
    // A table that is passed to a function shows its own size.
    const bool must_state = !is_call || !spec_.has_rows();
    if (must_state || input_.find("rows")) {
      read_side(input_.require("rows", "\"N\""), spec_.square ? Role::side : Role::rows);
    }
    if (!spec_.square && (must_state || input_.find("columns"))) {
      read_side(input_.require("columns", "\"M\""), Role::cols);
    }
    if (spec_.has_list() && !is_call) {
      use(input_.require("length", "\"K\""), Role::list_length);
    }
    const std::vector<std::string> axes = input_.texts_of("axes");
    if (!axes.empty() && axes.size() != 2) {
      input_.find("axes")->fail("axes is not two labels", R"(write ["row", "column"])");
    }
    const auto origin = input_.find("origin");
    const Index first = origin ? origin->integer({0, 1}) : 0;
    spec_.about.row_axis = {axes.empty() ? "row" : axes[0], first};
    spec_.about.col_axis = {axes.empty() ? "col" : axes[1], first};
    spec_.about.column_first = input_.flag("column_first");
  }

  void read_side(const Entry& entry, Role role) {
    if (entry.is_text()) {
      use(entry, role);
      return;
    }
    const Index side = entry.integer({1, max_side});
    (role == Role::cols ? spec_.cols : spec_.rows) = {side, side};
  }

  void read_paths() {
    Grid trial(1, 1);
    if (const auto steps = paths_.find("steps")) {
      const std::string& text = steps->text();
      steps->placed([&] { trial.set_steps(parse_steps(text)); });
      spec_.steps = trial.steps();
    }
    for (const bool is_start : {true, false}) {
      const char* const key = is_start ? "start" : "goal";
      if (const std::vector<Entry> names = paths_.items_of(key); names.size() == 2) {
        use(names[0], is_start ? Role::start_row : Role::goal_row, &Position::row);
        use(names[1], is_start ? Role::start_col : Role::goal_col, &Position::col);
      } else if (const auto end = paths_.find(key)) {
        read_end(*end, spec_, is_start ? spec_.start : spec_.goal,
                 is_start ? spec_.start_value : spec_.goal_value);
      }
    }
    read_conditions();
    if (const auto via = paths_.find("via")) {
      use(*via, Role::via);
    }
    if (const auto horse = paths_.find("horse")) {
      const std::vector<Entry> names = horse->items();
      if (names.size() != 2) {
        horse->fail("horse is not two names", R"(name its row and column, as in ["x", "y"])");
      }
      use(names[0], Role::horse_row);
      use(names[1], Role::horse_col);
    }
  }

  void read_conditions() {
    Grid trial(1, 1);
    for (const Condition& condition : all_conditions()) {
      const std::optional<Entry> entry = paths_.find(condition.name);
      // These two may name a number of the input.
      if (entry && entry->is_text() &&
          (entry->key() == "turns" || entry->key() == "divisible_by")) {
        use(*entry, entry->key() == "turns" ? Role::most_turns : Role::divisor);
      } else if (entry) {
        const Condition::Words words = entry->words();
        entry->placed([&] {
          condition.member.read(spec_.conditions, words);
          trial.set_conditions(spec_.conditions);
        });
      }
    }
    spec_.conditions = trial.conditions();
  }

  /// These have no meaning to the rules.
  void read_further_numbers() {
    for (const Entry& name : input_.items_of("numbers")) {
      use(name, Role::number);
    }
    const std::vector<Entry> names = input_.items_of("positions");
    if (names.size() % 2 != 0) {
      input_.find("positions")
          ->fail("a position lacks its column",
                 R"(name each row and then its column, as in ["r", "c"])");
    }
    for (std::size_t at = 0; at < names.size(); ++at) {
      use(names[at], Role::number, at % 2 == 0 ? &Position::row : &Position::col);
    }
  }

  /// False if nothing gave the name a role.
  bool add_field(const Entry& list, const std::string& name, bool begins_line) {
    if (std::ranges::count(spec_.fields, name, &Field::name) > 0 || name == table_name_ ||
        name == spec_.cases_name) {
      list.fail({"{} is named twice", name}, "give each number a name of its own");
    }
    const auto found = uses_.find(name);
    if (found != uses_.end()) {
      spec_.fields.push_back({name, found->second.role, begins_line, {}, found->second.inside});
    }
    return found != uses_.end();
  }
  [[noreturn]] static void fail_unused(const Entry& list, std::string_view name) {
    list.fail({"nothing says what {} stands for", text::quote(name)},
              "name it as the rows, the columns or the length, among the numbers, or in [paths]");
  }

  void read_names() {
    const auto function = input_.find("function");
    const auto misplaced = input_.find(function ? "header" : "parameters");
    const auto cases = input_.find("cases");
    const auto footer = input_.find("footer");
    if (misplaced || (function && (cases || footer))) {
      const std::optional<Entry>& culprit = misplaced ? misplaced : (cases ? cases : footer);
      culprit->fail("this mixes standard input with a function",
                    "give either a header and perhaps cases, or a function and its parameters");
    }
    spec_.cases_name = cases ? cases->identifier() : "";
    if (function) {
      read_call(*function);
    } else {
      read_header(input_.require("header", "\"N M\""));
    }
    if (const std::size_t first = spec_.fields.size(); footer) {
      read_header(*footer);
      for (Field& field : std::span(spec_.fields).subspan(first)) {
        field.in_footer = true;
        if (!field.is_setting()) {
          footer->fail({"{} is needed before the cells", field.name}, "move it to the header");
        }
      }
    }
    for (const auto& [name, used] : uses_) {
      if (std::ranges::count(spec_.fields, name, &Field::name) == 0) {
        used.entry.fail({"the input has no number named {}", name},
                        "add it to the header or the parameters");
      }
    }
    if (spec_.layout == Layout::sequence_bounds &&
        (spec_.has_settings() || spec_.square || spec_.points)) {
      input_.fail("bounds need two sizes and no other number",
                  "remove the rest, or use another layout");
    }
    spec_.about.input = input_.text_of("description", "See the samples.");
  }

  void read_header(const Entry& header) {
    for (const Entry& line : header.items()) {
      bool begins_line = true;
      for (std::string_view rest = text::trim(line.text()); !rest.empty(); begins_line = false) {
        const std::string name(rest.substr(0, rest.find(' ')));
        if (!add_field(line, name, begins_line)) {
          fail_unused(line, name);
        }
        rest = text::trim(rest.substr(name.size()));
      }
    }
    if (spec_.fields.empty()) {
      header.fail("the header names no number", "name the sizes, as in \"N M\"");
    }
  }

  void read_call(const Entry& function) {
    Call call{.in_class = input_.flag("method"), .function = function.identifier()};
    if (const auto shares = input_.find("shares_process")) {
      call.shares_process = shares->boolean();
    }
    const Entry parameters = input_.require("parameters", "[\"grid\"]");
    const bool has_table = spec_.layout != Layout::sizes_alone;
    for (const Entry& parameter : parameters.items()) {
      const std::string& name = parameter.identifier();
      if (add_field(parameter, name, false)) {
        call.parameters.push_back({name});
      } else if (has_table && table_name_.empty()) {
        table_name_ = name;
        call.parameters.push_back(
            {name, spec_.layout == Layout::glyph_rows ? Type::strings : Type::table});
      } else {
        fail_unused(parameter, name);
      }
    }
    if (call.parameters.empty() || (has_table && table_name_.empty())) {
      parameters.fail("no parameter is left for the grid", "add one");
    }
    spec_.about.function = call.function;
    spec_.call = std::move(call);
  }

  Entry file_;
  Entry input_;
  Entry paths_;
  Entry output_;
  std::map<std::string, Use> uses_;
  std::string table_name_;
  Spec spec_;
};

}  // namespace

Spec parse_definition(std::string_view content, const std::string& name) {
  Spec spec = DefinitionReader(Entry(*parse_toml(content, name), "", name)).read();
  spec.about.name = name;
  spec.about.definition = content;
  return spec;
}

}  // namespace pathcount::problems
