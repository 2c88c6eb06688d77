if(EMSCRIPTEN)
    string(APPEND CMAKE_CXX_FLAGS " -fwasm-exceptions")
endif()

# Another target has no packages, so it gets the same libraries built from their sources. One that is added here needs a line
# in libraries.sh.
if(CMAKE_CROSSCOMPILING)
    set(script ${CMAKE_CURRENT_SOURCE_DIR}/libraries.sh)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
    execute_process(COMMAND ${script} ${CMAKE_TOOLCHAIN_FILE} ${CMAKE_CXX_COMPILER_VERSION} "${CMAKE_CXX_FLAGS}"
                    OUTPUT_VARIABLE libraries OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    list(PREPEND CMAKE_FIND_ROOT_PATH ${libraries})
    list(PREPEND CMAKE_PREFIX_PATH ${libraries})
    add_compile_definitions(NDEBUG)  # As headers alone, toml++ would otherwise abort on some typing mistakes.
endif()

find_package(FastFloat CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(packs REQUIRED IMPORTED_TARGET libzip libutf8proc)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
if(EMSCRIPTEN)
    add_compile_options(-fexperimental-library)  # Its libc++ still counts std::stop_token as experimental.
    add_library(Threads::Threads INTERFACE IMPORTED)
else()
    find_package(CLI11 CONFIG REQUIRED)
    find_package(Fontconfig REQUIRED)
    find_package(SDL2 CONFIG REQUIRED)
    find_package(SDL2_image CONFIG REQUIRED)
    find_package(SDL2_ttf 2.20 CONFIG REQUIRED)
    find_package(Threads REQUIRED)
    pkg_check_modules(text_shaping REQUIRED IMPORTED_TARGET fribidi>=1.0 harfbuzz)
endif()

add_library(warnings INTERFACE)
# Leaving fields out of an initialiser is how this code asks for their defaults.
target_compile_options(warnings INTERFACE -Wall -Wextra -Wconversion -Wno-missing-field-initializers
                       $<$<BOOL:${COINCOOP_STRICT}>:-Werror>)

# One library per folder, in order. tests/structure/includes.sh holds each folder's includes to its USES.
function(layer name)
    cmake_parse_arguments(ARG "" "" "USES;LIBRARIES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "/web/wasm/[^/]*$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE warnings ${ARG_LIBRARIES})
endfunction()

# Each PO file becomes data/languages/CODE.json, which every target reads.
file(GLOB po_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/languages/[!.]*.po)
file(GLOB stale_languages ${PROJECT_BINARY_DIR}/data/languages/*)
set(po_to_json ${CMAKE_CURRENT_SOURCE_DIR}/language/po_to_json.cmake)
foreach(po ${po_files})
    cmake_path(GET po STEM code)
    set(json ${PROJECT_BINARY_DIR}/data/languages/${code}.json)
    add_custom_command(OUTPUT ${json} DEPENDS ${po} ${po_to_json} COMMAND ${CMAKE_COMMAND} -DPO=${po} -DJSON=${json} -P ${po_to_json} VERBATIM)
    list(APPEND language_files ${json})
    list(REMOVE_ITEM stale_languages ${json})
endforeach()
if(stale_languages)
    file(REMOVE ${stale_languages})
endif()
add_custom_target(languages DEPENDS ${language_files})

layer(text LIBRARIES fmt::fmt PkgConfig::packs PkgConfig::uchardet)
layer(platform USES text LIBRARIES fmt::fmt)
layer(language USES platform LIBRARIES nlohmann_json::nlohmann_json)
layer(collision)
layer(game USES collision text)
layer(levels USES game platform LIBRARIES FastFloat::fast_float fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml
      tomlplusplus::tomlplusplus ZLIB::ZLIB PkgConfig::zstd)
layer(saves USES levels LIBRARIES fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus ZLIB::ZLIB PkgConfig::packs)
layer(run USES saves)
layer(solver USES game)
layer(render USES game language LIBRARIES fmt::fmt)
layer(sound)
layer(ui USES render run sound)
layer(lab USES run ui LIBRARIES fmt::fmt)
include(lab/mistakes/embed_source.cmake)
embed_textbook_source(lab)
layer(editor USES run solver ui LIBRARIES fmt::fmt Threads::Threads)
layer(app USES editor lab LIBRARIES fmt::fmt Threads::Threads)
layer(web USES app LIBRARIES fmt::fmt)
set_target_properties(web PROPERTIES EXCLUDE_FROM_ALL ON)  # On a desktop, only its tests want it.
if(EMSCRIPTEN)
    include(web/wasm/program.cmake)
    return()
endif()
layer(sdl USES app LIBRARIES fmt::fmt Fontconfig::Fontconfig SDL2::SDL2 SDL2_image::SDL2_image
      SDL2_ttf::SDL2_ttf PkgConfig::text_shaping)
layer(cli USES sdl LIBRARIES CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

add_executable(coincoop cli/main.cpp)
target_link_libraries(coincoop PRIVATE cli warnings CLI11::CLI11 fmt::fmt)
add_dependencies(coincoop languages)
target_compile_definitions(coincoop PRIVATE COINCOOP_VERSION="${PROJECT_VERSION}")
set_target_properties(coincoop PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Optimising for size shortens the first build, where no player would feel the difference.
foreach(target text platform language levels saves ui lab editor app cli coincoop)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Os>)
endforeach()
# In a unit as large as the game's, g++ would stop inlining the small functions that a tick calls for every thing.
target_compile_options(game PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=150>)
# Under a sanitizer, optimising the screens takes longer than their tests do.
foreach(target ui lab editor app cli coincoop)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Sanitized>:-O0>)
endforeach()

# The program finds its data relative to itself. Links make that hold in a build folder, with no copy to go stale.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/data)
foreach(folder assets levels)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/data/${folder} SYMBOLIC)
endforeach()
