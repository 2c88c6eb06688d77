find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
find_package(SDL2_ttf 2.20 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(text_shaping REQUIRED IMPORTED_TARGET fribidi>=1.0 harfbuzz)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_library(warnings INTERFACE)
# Leaving fields out of an initialiser is how this code asks for their defaults.
target_compile_options(warnings INTERFACE -Wall -Wextra -Wconversion -Wno-missing-field-initializers
                       $<$<BOOL:${COINCOOP_STRICT}>:-Werror>)

# One library per folder, in order. tests/structure/includes.sh holds each folder's includes to its USES.
function(layer name)
    cmake_parse_arguments(ARG "" "" "USES;LIBRARIES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE warnings ${ARG_LIBRARIES})
endfunction()

find_library(GETTEXTPO_LIBRARY gettextpo REQUIRED)
layer(language LIBRARIES ${GETTEXTPO_LIBRARY})
layer(collision)
layer(game USES collision)
layer(files USES game LIBRARIES fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml tomlplusplus::tomlplusplus
      ZLIB::ZLIB PkgConfig::uchardet PkgConfig::zstd)
# utfcpp is headers only, and its CMake target has a different name in each major version.
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(files SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
layer(solver USES game)
layer(render USES game language LIBRARIES fmt::fmt)
layer(ui USES render)
layer(sound USES ui)
layer(lab USES files ui LIBRARIES fmt::fmt)
include(lab/mistakes/embed_source.cmake)
embed_textbook_source(lab)
layer(editor USES files solver ui LIBRARIES fmt::fmt Threads::Threads)
layer(app USES editor lab LIBRARIES fmt::fmt Threads::Threads)
layer(sdl USES app sound LIBRARIES fmt::fmt Fontconfig::Fontconfig SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer
      SDL2_ttf::SDL2_ttf PkgConfig::text_shaping)
layer(cli USES sdl LIBRARIES CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

add_executable(coincoop cli/main.cpp)
target_link_libraries(coincoop PRIVATE cli warnings CLI11::CLI11 fmt::fmt)
target_compile_definitions(coincoop PRIVATE COINCOOP_VERSION="${PROJECT_VERSION}")
set_target_properties(coincoop PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The program finds its data relative to itself. Links make that hold in a build folder, with no copy to go stale.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/data)
foreach(folder assets levels)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/data/${folder} SYMBOLIC)
endforeach()
