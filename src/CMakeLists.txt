if(EMSCRIPTEN)
    include(web/wasm/libraries.cmake)
else()
    find_package(CLI11 CONFIG REQUIRED)
    find_package(FastFloat CONFIG REQUIRED)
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
    pkg_check_modules(packs REQUIRED IMPORTED_TARGET libzip libutf8proc)
    pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
    pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
    pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)
    find_library(GETTEXTPO_LIBRARY gettextpo REQUIRED)
    # utfcpp is headers only, and its CMake target has a different name in each major version.
    find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
endif()

add_library(warnings INTERFACE)
# Leaving fields out of an initialiser is how this code asks for their defaults.
target_compile_options(warnings INTERFACE -Wall -Wextra -Wconversion -Wno-missing-field-initializers
                       $<$<BOOL:${COINCOOP_STRICT}>:-Werror>)

# g++ otherwise spends a tenth of its time collecting its own garbage, to save a sixth of its memory.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)

# Adds options to a release build of those targets.
function(optimise options)
    foreach(target ${ARGN})
        target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:${options}>")
    endforeach()
endfunction()

# One library per folder, in order. tests/structure/includes.sh holds each folder's includes to its USES.
function(layer name)
    cmake_parse_arguments(ARG "" "" "USES;LIBRARIES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "/web/wasm/[^/]*$")
    if(EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "${not_in_a_browser}")
        set(ARG_LIBRARIES header_libraries)
    endif()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE warnings ${ARG_LIBRARIES})
endfunction()

layer(language LIBRARIES ${GETTEXTPO_LIBRARY})
layer(collision)
layer(game USES collision)
layer(files USES game LIBRARIES FastFloat::fast_float fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml
      tomlplusplus::tomlplusplus ZLIB::ZLIB PkgConfig::packs PkgConfig::uchardet PkgConfig::zstd)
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
layer(web USES app sound LIBRARIES fmt::fmt)
set_target_properties(web PROPERTIES EXCLUDE_FROM_ALL ON)  # On a desktop, only its tests want it.
if(EMSCRIPTEN)
    include(web/wasm/program.cmake)
    return()
endif()
layer(sdl USES app sound LIBRARIES fmt::fmt Fontconfig::Fontconfig SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer
      SDL2_ttf::SDL2_ttf PkgConfig::glib PkgConfig::text_shaping)
layer(cli USES sdl LIBRARIES CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

add_executable(coincoop cli/main.cpp)
target_link_libraries(coincoop PRIVATE cli warnings CLI11::CLI11 fmt::fmt)
target_compile_definitions(coincoop PRIVATE COINCOOP_VERSION="${PROJECT_VERSION}")
set_target_properties(coincoop PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# In one large unit, g++ would use up its allowance for inlining before it came to the tick's inner loops.
optimise($<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100> game)
# Lighter optimisation shortens the first build, for code where no player would feel the difference. The passes named are
# slow on long functions full of strings, and gain little there.
set(slow_passes -fno-tree-pta -fno-ipa-modref -fno-tree-dominator-opts -fno-tree-fre -fno-tree-dse -fno-dse)
optimise("-O1;$<$<CXX_COMPILER_ID:GNU>:${slow_passes}>" files render lab)
optimise(-Og language ui editor app cli coincoop)
target_compile_options(coincoop PRIVATE $<$<CONFIG:Sanitized>:-O0>)

# The program finds its data relative to itself. Links make that hold in a build folder, with no copy to go stale.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/data)
foreach(folder assets levels)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/data/${folder} SYMBOLIC)
endforeach()
