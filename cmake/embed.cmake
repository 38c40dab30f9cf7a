# Puts files into the binary, so that it runs from anywhere. core/embedded.h reads them.

# zoetrope_embed(TARGET NAME=PATH...) adds the table of embedded files to TARGET. The assembler's
# .incbin takes a font in milliseconds, where a C array of it takes seconds to compile.
function(zoetrope_embed target)
  set(entries ${ARGN})
  list(SORT entries)
  set(index 0)
  foreach(entry IN LISTS entries)
    string(REGEX MATCH "^([^=]+)=(.+)$" _ "${entry}")
    list(APPEND paths "${CMAKE_MATCH_2}")
    string(APPEND data "EMBED(${index}, \"${CMAKE_MATCH_2}\")\n")
    string(APPEND rows "        {\"${CMAKE_MATCH_1}\", {embedded${index}, embeddedEnd${index}}},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_table.cpp)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded_table.cpp.in ${source} @ONLY)
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${paths}")
  target_sources(${target} PRIVATE ${source})
endfunction()
