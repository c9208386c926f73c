// The recipes for Java and Kotlin.
#include <fmt/format.h>

#include <utility>

#include "judge/run/recipes.hpp"

namespace pathcount::judge {
namespace {

namespace fs = std::filesystem;

std::string find_javac(Workspace& workspace) {
  return workspace.tools.find("javac", "default-jdk-headless");
}

/// The `java` on the PATH may be older than the compiler's classes.
std::string find_java(Workspace& workspace) {
  const std::string beside =
      program_at(fs::canonical(find_javac(workspace)).parent_path() / "java");
  return beside.empty() ? workspace.tools.find("java", "default-jdk-headless") : beside;
}

platform::Launch launch_jvm(Workspace& workspace, Words words) {
  platform::Launch launch = workspace.launch(std::move(words));
  launch.opens_channels = true;
  return launch;
}

/// The JVM reserves gigabytes of addresses, which `ulimit -v` may not allow.
std::optional<Message> excuse_for_jvm(const Turn& turn, bool /*is_large*/) {
  if (!turn.output.starts_with("Error occurred during initialization of VM")) {
    return std::nullopt;
  }
  return Message{"cannot-start", {"{} cannot start on this computer", "Java"}};
}

/// These halve the time that a short run takes. `prefix` is what passes an option on to the JVM.
Words quick_start(const std::string& prefix) {
  return {prefix + "-XX:+UseSerialGC", prefix + "-XX:TieredStopAtLevel=1",
          prefix + "-XX:-UsePerfData"};
}

Turn run_javac(Workspace& workspace, const fs::path& classes, const Words& arguments) {
  return workspace.run_tool(
      Words{find_javac(workspace)} + quick_start("-J") +
      Words{"-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", classes.string()} + arguments);
}

Words java_driver_files(Workspace& workspace) {
  return Words{workspace.write_driver("Driver.java")} +
         (workspace.rules.supplies_imports ? Words{workspace.write_driver("Pair.java")} : Words{});
}

/// What follows `java` to start a driver's class on the solution in `classes`.
Words jvm_arguments(const Workspace& workspace, const std::string& prefix,
                    const std::string& class_path, const std::string& driver,
                    const fs::path& classes) {
  const std::uint64_t stack =
      workspace.stack_of(driver == "Trial" ? 2 : workspace.rules.jvm_stack_mebibytes);
  // With reserved pages, an overflow takes as much memory again as the stack, and would be an MLE.
  // Java 8 has neither them nor the option.
  Words words =
      quick_start(prefix) +
      Words{prefix + "-XX:+IgnoreUnrecognizedVMOptions", prefix + "-XX:StackReservedPages=0"} +
      Words{fmt::format("{}-Xss{}m", prefix, stack >> 20),
            fmt::format("{}-Xmx{}m", prefix, workspace.most_of_memory() >> 20),
            prefix + "-Dfile.encoding=UTF-8"};
  for (const std::string& macro : words_of(workspace.rules.macros)) {
    words.push_back(fmt::format("{}-D{}=1", prefix, macro));
  }
  words = words + Words{"-cp", class_path, "pathcount.driver." + driver, classes.string()};
  if (!workspace.spec.call) {
    return words + Words{"main", "s"};
  }
  std::string kinds;
  for (const problems::Parameter& parameter : workspace.spec.call->parameters) {
    kinds += parameter.type == problems::Type::integer ? 'i'
             : parameter.type == problems::Type::table ? 't'
                                                       : 's';
  }
  return words + Words{workspace.spec.call->function, kinds};
}

/// The name that a Java file must have: that of its public top-level class, if there is one.
std::string java_file_name(const Tokens& tokens) {
  bool is_public = false;
  for (int at = 0; at < tokens.size(); ++at) {
    is_public =
        tokens[at].parent < 0 && !tokens[at].is("}") && (is_public || tokens[at].is("public"));
    if (is_public && tokens[at].is("class interface enum record") &&
        tokens[at + 1].kind == Token::word) {
      return std::string(tokens[at + 1].text) + ".java";
    }
  }
  return "Solution.java";
}

/// Writes a copy with the judge's imports, and with `header` in place of its own package if one is
/// given. Every line keeps its number.
std::string write_java(Workspace& workspace, const fs::path& folder, const Source& source,
                       const std::string& header = "") {
  const Tokens tokens = source.tokens();
  const std::size_t body = tokens[0].is("package") ? tokens[tokens.find(";")].end() : 0;
  const char* imports = workspace.rules.supplies_imports
                            ? "import java.util.*; import java.util.function.*; import "
                              "java.util.stream.*; import java.math.*; import pathcount.imports.*; "
                            : "";
  return workspace.write(
      folder / java_file_name(tokens),
      (header.empty() ? source.text.substr(0, body) : header) + imports + source.text.substr(body));
}

}  // namespace

Built build_java(Workspace& workspace, const Source& source, Build /*how*/) {
  const fs::path classes = workspace.new_folder();
  const std::string copy = write_java(workspace, workspace.new_folder(), source);
  const bool has_driver = !workspace.compiled_driver.empty();
  if (has_driver) {
    fs::copy(workspace.compiled_driver, classes / "pathcount", fs::copy_options::recursive);
  }
  if (const Turn turn = run_javac(workspace, classes,
                                  has_driver ? Words{"-cp", classes.string(), copy}
                                             : Words{copy} + java_driver_files(workspace));
      !turn.succeeded()) {
    return workspace.compile_error({find_javac(workspace), "-version"}, turn, copy);
  }
  workspace.compiled_driver = classes / "pathcount";
  return workspace.program(
      launch_jvm(workspace, Words{find_java(workspace)} +
                                jvm_arguments(workspace, "", classes.string(), "Driver", classes)),
      copy, excuse_for_jvm);
}

/// Each candidate is a package of its own, so that one run of the compiler builds them all.
std::unique_ptr<Candidates> java_candidates(Workspace& workspace, const Language& language,
                                            bool /*checks_bounds*/) {
  const fs::path drivers = workspace.new_folder();
  const fs::path classes = workspace.new_folder();
  run_javac(workspace, drivers,
            Words{workspace.write_driver("Trial.java")} + java_driver_files(workspace));
  const auto prepare = [&workspace, &language, drivers, classes](Words sources) {
    const fs::path folder = workspace.new_folder();
    Words files;
    for (std::string& text : sources) {
      const std::string name = fmt::format("candidate{}", files.size());
      fs::remove_all(classes / name);
      files.push_back(write_java(
          workspace, folder / name, {&language, std::move(text)},
          fmt::format("package {}; import static pathcount.driver.Trial.pathcount_step; ", name)));
    }
    const auto compile = [&](std::span<const std::size_t> indexes) {
      Words arguments{"-cp", drivers.string(), "-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW"};
      for (const std::size_t index : indexes) {
        // Whole paths could pass the 32,767 characters of a command line on Windows.
        arguments.push_back(
            (".." / fs::path(files[index]).lexically_relative(folder.parent_path())).string());
      }
      return run_javac(workspace, classes, arguments);
    };
    Words packages(files.size());
    for (const std::size_t index : compile_those_that_can(files.size(), compile)) {
      packages[index] = fmt::format("candidate{}", index);
    }
    return packages;
  };
  return trial_candidates(
      workspace,
      launch_jvm(workspace, Words{find_java(workspace)} +
                                jvm_arguments(workspace, "", drivers.string(), "Trial", classes)),
      prepare);
}

Built build_kotlin(Workspace& workspace, const Source& source, Build /*how*/) {
  if (const std::string java = find_program("java"); !java.empty()) {
    workspace.tools.admit(java);  // The script starts it.
  }
  const std::string script = workspace.tools.find("kotlinc", "kotlin");
  const fs::path libraries = fs::canonical(script).parent_path().parent_path() / "lib";
  // On Windows the script would need a shell.
  const Words compiler = platform::this_system.is_unix
                             ? Words{script} + quick_start("-J")
                             : Words{find_java(workspace)} + quick_start("") +
                                   Words{"-jar", (libraries / "kotlin-compiler.jar").string()};
  const fs::path classes = workspace.new_folder();
  const std::string copy = workspace.write(workspace.new_folder() / "Solution.kt", source.text);
  Turn turn = workspace.run_tool(compiler + Words{"-nowarn", "-d", classes.string(), copy});
  if (turn.succeeded()) {
    turn = run_javac(workspace, classes, {workspace.write_driver("Driver.java")});
  }
  if (!turn.succeeded()) {
    return workspace.compile_error(compiler + Words{"-version"}, turn, copy);
  }
  const fs::path library = libraries / "kotlin-stdlib";
  // The `kotlin` command is slower to start, but it knows where its library is.
  const Words words =
      fs::exists(library.string() + ".jar")
          ? Words{find_java(workspace)} +
                jvm_arguments(
                    workspace, "",
                    fmt::format("{0}{1}{2}.jar{1}{2}-jdk7.jar{1}{2}-jdk8.jar", classes.string(),
                                platform::this_system.path_list_separator, library.string()),
                    "Driver", classes)
          : Words{workspace.tools.find("kotlin", "kotlin")} +
                jvm_arguments(workspace, "-J", classes.string(), "Driver", classes);
  return workspace.program(launch_jvm(workspace, words), copy, excuse_for_jvm);
}

}  // namespace pathcount::judge
