# Each NAME_fuzzer.cpp here is a libFuzzer program; scripts/fuzz builds and runs them.

# What the fuzzers call. None of it may need OpenGL.
set(layers zoetrope_editor)

add_library(fuzz_support STATIC EXCLUDE_FROM_ALL
  main.cpp ../formats/fixtures.cpp ../formats/still_fixtures.cpp)
target_include_directories(fuzz_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_support PUBLIC ${layers} zoetrope_warnings third_party::deflate)

file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  if(ZOETROPE_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    # Never built: it gives the linter the file's compiler flags.
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${source})
  endif()
  target_link_libraries(${name} PRIVATE fuzz_support)
endforeach()

target_sources(document_fuzzer PRIVATE json_mutator.cpp)
target_sources(graph_fuzzer PRIVATE json_mutator.cpp)
# The rest of its layer draws.
target_sources(options_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/src/cli/document_options.cpp)
