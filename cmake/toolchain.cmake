# Compiler settings, and the one function that makes a folder of src a library.

find_program(CCACHE ccache)
if(CCACHE)
  # The base folder lets checkouts in different places share compiled objects.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
                                  CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

add_library(zoetrope_warnings INTERFACE)
# Designated initialisers leave fields at their defaults on purpose.
target_compile_options(zoetrope_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${ZOETROPE_WERROR}>:-Werror>
  # GCC 12 reports std::string and std::optional code that is right (bugs 105329, 80635).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>)

# zoetrope_library(NAME PUBLIC layers... PRIVATE packages...) builds every source under src/NAME.
function(zoetrope_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  if(NOT UNIX)
    list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
  endif()
  add_library(zoetrope_${name} STATIC ${sources})
  target_include_directories(zoetrope_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(zoetrope_${name} ${ARGN})
  target_link_libraries(zoetrope_${name} PRIVATE zoetrope_warnings)
endfunction()
