# Each folder is a library that links only those above it, so the linker holds the layering.

zoetrope_library(core
  PUBLIC third_party::glm third_party::fmt third_party::expected third_party::threads
  PRIVATE third_party::json third_party::deflate)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/assets/*)
list(TRANSFORM embedded REPLACE "^.+$" "\\0=${PROJECT_SOURCE_DIR}/\\0")
zoetrope_embed(zoetrope_core ${embedded}
  fonts/text=${ZOETROPE_TEXT_FONT} fonts/bold=${ZOETROPE_BOLD_FONT}
  fonts/code=${ZOETROPE_CODE_FONT} fonts/icons=${ZOETROPE_ICON_FONT}
  fonts/east_asian=${ZOETROPE_EAST_ASIAN_FONT})

zoetrope_library(platform PUBLIC zoetrope_core PRIVATE third_party::iconv)

zoetrope_library(sheet PUBLIC zoetrope_platform)

zoetrope_library(formats PUBLIC zoetrope_sheet
  PRIVATE third_party::stb third_party::gif third_party::jpeg third_party::webp
          third_party::squish third_party::deflate third_party::pugixml)

zoetrope_library(encoders PUBLIC zoetrope_platform
  PRIVATE third_party::webp third_party::deflate)
# At -O2, GCC leaves loops over pixels scalar unless asked.
target_compile_options(zoetrope_encoders PRIVATE -ftree-vectorize)

zoetrope_library(material PUBLIC zoetrope_platform)

zoetrope_library(graph PUBLIC zoetrope_material)

zoetrope_library(model PUBLIC zoetrope_formats zoetrope_graph)

zoetrope_library(assets PUBLIC zoetrope_model)

zoetrope_library(scene PUBLIC zoetrope_assets)

zoetrope_library(editor PUBLIC zoetrope_scene)

zoetrope_library(engines PUBLIC zoetrope_scene zoetrope_encoders)

zoetrope_library(render PUBLIC zoetrope_scene PRIVATE third_party::glad third_party::glfw third_party::egl)

zoetrope_library(export PUBLIC zoetrope_render zoetrope_encoders)

zoetrope_library(ui PUBLIC zoetrope_editor zoetrope_engines zoetrope_export third_party::imgui
  PRIVATE third_party::glad)
set_source_files_properties(ui/shell/help_panel.cpp PROPERTIES
  COMPILE_DEFINITIONS ZOETROPE_VERSION="${PROJECT_VERSION}")

zoetrope_library(cli PUBLIC zoetrope_ui PRIVATE third_party::cli11)
# Optimising CLI11 takes longer than all the parsing that it will ever do.
set_source_files_properties(cli/arguments.cpp PROPERTIES
  COMPILE_DEFINITIONS ZOETROPE_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O0)

add_executable(zoetrope main.cpp)
target_link_libraries(zoetrope PRIVATE zoetrope_cli zoetrope_warnings)
set_target_properties(zoetrope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
