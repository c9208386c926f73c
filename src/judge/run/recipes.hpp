// How the local host builds each language. The recipes are in the files named build_*.cpp.
#pragma once

#include <memory>

#include "judge/run/workspace.hpp"

namespace pathcount::judge {

using BuildProgram = Built(Workspace& workspace, const Source& source, Build how);
using BuildCandidates = std::unique_ptr<Candidates>(Workspace& workspace, const Language& language,
                                                    bool checks_bounds);

BuildProgram build_c_or_cpp, build_go, build_rust, build_python, build_javascript, build_java,
    build_kotlin;
BuildCandidates cpp_candidates, python_candidates, javascript_candidates, java_candidates;

}  // namespace pathcount::judge
