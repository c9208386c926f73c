// The recipes for Python and JavaScript.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "judge/run/workspace.hpp"

namespace pathcount::judge {
namespace {

Words function_word(const Workspace& workspace) {
  return {workspace.spec.call ? workspace.spec.call->function : ""};
}

Words imports_word(const Workspace& workspace) {
  return workspace.rules.supplies_imports ? Words{"imports"} : Words{};
}

/// A version manager's shim is slow to start, and chooses by the user's folder, so ask it once.
/// On Windows python3 and python may be stubs that only advertise the Store.
std::string find_python(Workspace& workspace) {
  for (const char* name : {"python3", "python", "py"}) {
    if (const std::string shim = platform::find_program(name); !shim.empty()) {
      platform::Launch ask =
          workspace.launch({shim, "-S", "-c", "import sys; print(sys.executable)"});
      ask.folder = ".";
      if (std::string found(trimmed(workspace.run_tool(ask).output));
          platform::is_executable(found)) {
        return found;
      }
    }
  }
  return find_tool("python3 python py", "python3");
}

/// `stack_kibibytes` is 0 for Node's own.
platform::Launch launch_node(Workspace& workspace, int stack_kibibytes, const Words& arguments) {
  Words words{find_tool("node nodejs", "nodejs"),
              fmt::format("--max-old-space-size={}", workspace.most_of_memory() >> 20)};
  if (platform::this_system.links_stack_size) {
    stack_kibibytes = std::min(stack_kibibytes, 6400);  // node.exe has 8 MiB.
  }
  if (stack_kibibytes != 0) {
    words.push_back(fmt::format("--stack-size={}", stack_kibibytes));
  }
  if (!platform::this_system.is_unix && !workspace.spec.call) {
    words = words + Words{"--require", workspace.write_driver("like_linux.js")};
  }
  // The system's limit must be above Node's, or an endless recursion crashes with no message.
  platform::Launch launch =
      workspace.launch(words + arguments, static_cast<std::uint64_t>(stack_kibibytes) * 1280);
  // Debian keeps libraries such as lodash there, and only its own build of Node.js looks.
  const char* libraries = std::getenv("NODE_PATH");
  launch.environment.push_back(fmt::format("NODE_PATH={}{}/usr/share/nodejs",
                                           libraries != nullptr ? libraries : "",
                                           platform::this_system.path_list_separator));
  // The drivers are CommonJS even if a folder above the temporary one says otherwise.
  workspace.write("package.json", "{}");
  return launch;
}

}  // namespace

Built build_python(Workspace& workspace, const Source& source) {
  const std::string python = find_python(workspace);
  const std::string copy = workspace.write(workspace.new_folder() / "solution.py", source.text);
  if (const Turn turn = workspace.run_tool(Words{python, "-S", "-m", "py_compile", copy});
      !turn.succeeded()) {
    return workspace.compile_error({python, "--version"}, turn, copy);
  }
  // The fault handler gives the line even of a crash in the interpreter.
  Words words{python, "-X", "faulthandler", copy};
  if (workspace.spec.call) {
    words.insert(words.end() - 1, workspace.write_driver("driver.py"));
    words = words + function_word(workspace) +
            Words{std::to_string(workspace.rules.python_recursion_limit)} + imports_word(workspace);
  }
  return workspace.program(workspace.launch(words, workspace.most_of_memory()), copy);
}

std::unique_ptr<Candidates> python_candidates(Workspace& workspace) {
  workspace.write_driver("driver.py");
  return trial_candidates(
      workspace,
      workspace.launch(Words{find_python(workspace), workspace.write_driver("trial.py")} +
                       function_word(workspace) + imports_word(workspace)));
}

Built build_javascript(Workspace& workspace, const Source& source) {
  const std::string node = find_tool("node nodejs", "nodejs");
  const std::string copy = workspace.write(
      workspace.new_folder() / (source.is_module() ? "solution.mjs" : "solution.cjs"), source.text);
  if (const Turn turn = workspace.run_tool(Words{node, "--check", copy}); !turn.succeeded()) {
    CompileError error = workspace.compile_error({node, "--version"}, turn, copy);
    error.compiler_version.insert(0, "Node.js ");
    return error;
  }
  const Words arguments = workspace.spec.call
                              ? Words{workspace.write_driver("driver.js"), copy} +
                                    function_word(workspace) + imports_word(workspace)
                              : Words{copy};
  return workspace.program(launch_node(workspace, workspace.rules.node_stack_kibibytes, arguments),
                           copy);
}

std::unique_ptr<Candidates> javascript_candidates(Workspace& workspace) {
  workspace.write_driver("driver.js");
  return trial_candidates(
      workspace, launch_node(workspace, 0,
                             Words{workspace.write_driver("trial.js")} + function_word(workspace) +
                                 imports_word(workspace)));
}

}  // namespace pathcount::judge
