# One test program for each folder here that shares its name with a library in src.
find_package(GTest REQUIRED)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(folder IN LISTS folders)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources OR NOT TARGET zoetrope_${folder})
    continue()
  endif()
  add_executable(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${folder}_tests PRIVATE
    zoetrope_${folder} zoetrope_warnings third_party::deflate third_party::glad GTest::gmock GTest::gtest_main)
  # Test code builds three times as fast unoptimised; what it tests is still optimised.
  target_compile_options(${folder}_tests PRIVATE -O0)
  target_compile_definitions(${folder}_tests PRIVATE TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
  add_test(NAME ${folder} COMMAND ${folder}_tests)
endforeach()

# For writing the images that they open.
target_link_libraries(editor_tests PRIVATE zoetrope_encoders)

# What scripts/fit_grid_weights.py asks the detector through.
add_executable(grid_evidence grid_weights/grid_evidence.cpp)
target_link_libraries(grid_evidence PRIVATE zoetrope_sheet zoetrope_warnings)
