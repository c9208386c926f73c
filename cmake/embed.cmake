# pathcount_embed(TARGET FUNCTION FOLDER) builds every file under FOLDER into TARGET, as
#   std::span<const pathcount::platform::EmbeddedFile> pathcount::FUNCTION();
# At build time this same file runs as the script that writes the source.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(pathcount_embed target function folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    add_custom_command(
      OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFOLDER=${folder} -DOUTPUT=${output} -P
              ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    target_sources(${target} PRIVATE ${output})
    # Without a target of its own, the command would wait for every library that TARGET links.
    add_custom_target(${target}_${function} DEPENDS ${output})
    add_dependencies(${target} ${target}_${function})
  endfunction()
  return()
endif()

file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
list(FILTER names EXCLUDE REGEX "(^|/)(\\.|__pycache__)")
set(entries "")
foreach(name IN LISTS names)
  file(READ ${FOLDER}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "      {\"${name}\", \"${bytes}\"sv},\n")
endforeach()
file(
  WRITE ${OUTPUT}
  "#include <span>\n#include \"platform/embedded.hpp\"\n"
  "namespace pathcount {\n"
  "std::span<const platform::EmbeddedFile> ${FUNCTION}() {\n"
  "  using namespace std::literals;\n"
  "  static constexpr platform::EmbeddedFile files[] = {\n${entries}  };\n"
  "  return files;\n}\n}\n")
