# The small programs that scripts/bench times beside ours.
find_package(PkgConfig REQUIRED)
pkg_check_modules(peers REQUIRED IMPORTED_TARGET sfml-graphics gl glfw3)

add_executable(sfml_sprites peers/sfml_sprites.cpp)
target_link_libraries(sfml_sprites PRIVATE PkgConfig::peers zoetrope_warnings)

add_executable(empty_window peers/empty_window.cpp)
target_link_libraries(empty_window PRIVATE PkgConfig::peers zoetrope_warnings)
target_link_options(empty_window PRIVATE -Wl,--as-needed)

add_executable(edits edits.cpp)
target_link_libraries(edits PRIVATE zoetrope_render third_party::glad zoetrope_warnings)
