#include <fmt/format.h>

#include <array>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "pathcount/ks.hpp"
#include "text/json_writer.hpp"

namespace pathcount::cli {
namespace {

struct KsCommand final : Command {
  KsCommand()
      : Command("ks", "Print the exact p-value of the two-sample Kolmogorov-Smirnov test",
                {"pathcount ks examples/treated.csv examples/control.csv",
                 "pathcount ks before.txt after.txt --alternative greater --json",
                 "pathcount ks trial.csv trial.csv --column placebo --column drug"}) {}

  const Option& x_file =
      add_value("X", "FILE", "A column or list of numbers, or - for standard input");
  const Option& y_file = add_value("Y", "FILE", "The other sample");
  const Option& side = add_value("--alternative", "KIND",
                                 "two-sided (the default), less or greater, as in R and SciPy: "
                                 "greater means that X tends to be smaller",
                                 {"two-sided", "less", "greater"});
  const Option& as_json = add_flag("--json", "Print one JSON object, with the statistic");
  const Option& columns =
      add_list("--column", "NAME|N",
               "The column of a table, by name or from 1, or all; given twice, one for each file");
  const std::array<const Option*, 5> reading{
      &add_list("--header", "yes|no",
                "Whether the first line is a header. This and the next four apply to both files, "
                "or to one as in X=yes or Y=no",
                {"yes", "no"}),
      &add_list("--index", "yes|no", "Whether the first column labels the rows", {"yes", "no"}),
      &add_list("--footer", "N", "Leave out the last N lines, such as totals"),
      &add_list("--decimal", "point|comma", "The decimal mark, where 1,000 leaves it open",
                {"point", "comma"}),
      &add_list("--encoding", "NAME", "That of the text, such as CP949 (default: UTF-8)")};
  JobOptions job{*this};

  /// A value for one file, as in X=yes, overrides one for both.
  [[nodiscard]] SampleOptions options_for(const Option& file) const {
    ReadOptions read;
    for (const std::string& wanted : {std::string(), file.name() + "="}) {
      for (const Option* option : reading) {
        for (const std::string& value : option->given) {
          const std::size_t prefix = value.starts_with("X=") || value.starts_with("Y=") ? 2 : 0;
          if (value.substr(0, prefix) == wanted) {
            set_option(read, {option->name().substr(2), value.substr(prefix)});
          }
        }
      }
    }
    SampleOptions options{.header = read.header,
                          .decimal = read.decimal,
                          .encoding = read.encoding,
                          .index = read.index,
                          .footer = read.footer};
    if (columns) {
      options.column = &file == &x_file ? columns.given.front() : columns.given.back();
    }
    return options;
  }

  [[nodiscard]] std::vector<double> sample_in(const Option& file, const Wording& wording) const {
    const SampleOptions options = options_for(file);
    try {
      return read_sample(input_named(*file), options, job.control("reading"));
    } catch (const InputError& error) {
      // What settles a doubt in this file could make the other lose a value.
      const auto for_this_file = [&](Setting setting) {
        if (*x_file != *y_file && !setting.value.empty() && setting.name != "column") {
          setting.value.insert(0, file.name() + "=");
        }
        return wording.setting(setting);
      };
      Message message = error.message();
      if (!message.advice.empty()) {
        message.advice = {"{}", message.advice.text({for_this_file})};
      }
      throw InputError(std::move(message));
    }
  }

  [[nodiscard]] int run(const Wording& wording) const override {
    if (!x_file || !y_file) {
      throw InputError("no-samples", "the test needs two files of numbers",
                       "for two columns of one file, name it twice and give --column twice");
    }
    if (*x_file == "-" && *y_file == "-") {
      throw InputError("no-samples", "only one sample can come from standard input");
    }
    if (columns.given.size() > 2) {
      throw InputError("bad-usage", "--column: give it once for both files, or once for each");
    }
    const Alternative alternative = side.parse(side.value_or("two-sided"), parse_alternative);
    std::vector<double> x = sample_in(x_file, wording);
    std::vector<double> y = sample_in(y_file, wording);
    const std::pair sizes{x.size(), y.size()};
    const KsResult result = ks(std::move(x), std::move(y), {alternative, job.control("testing")});
    if (job.verbose) {
      print_note(fmt::format("D = {:.6g}, from {} and {} values, {} ties", result.statistic,
                             sizes.first, sizes.second, result.has_ties ? "with" : "without"));
    }
    if (!as_json) {
      print(result.pvalue.to_string() + "\n");
      return 0;
    }
    text::JsonWriter json(print);
    json.open('{', text::JsonWriter::Gap::none);
    json.key("statistic").number(fmt::to_string(result.statistic));
    json.key("pvalue").number(result.pvalue.to_string());
    json.key("log10_pvalue").number(fmt::format("{:.13g}", result.log10_pvalue));
    json.key("alternative").word(to_string(alternative));
    json.key("sizes").value({sizes.first, sizes.second});
    json.key("ties").value(result.has_ties);
    json.close();
    return 0;
  }
};

}  // namespace

CommandPointer ks_command() { return std::make_shared<KsCommand>(); }

}  // namespace pathcount::cli
