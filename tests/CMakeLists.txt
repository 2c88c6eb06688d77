find_package(fmt CONFIG REQUIRED)
find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(SDL2 CONFIG REQUIRED)
include(GoogleTest)

# One program per folder, linked to that folder's layer and to nothing above it.
function(suite name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*_test.cpp)
    add_executable(${name}_tests ${sources})
    target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name}_tests PRIVATE ${ARGN} fmt::fmt GTest::gmock_main rapidcheck)
    target_compile_definitions(${name}_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Tests spend their time in the layers, so optimising the tests themselves would only slow the build.
    target_compile_options(${name}_tests PRIVATE -O0)
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST TEST_FILTER -ShippedGame*)
    # What a release must cover, such as each kind in the docs, is labelled so that it holds up nobody's experiment.
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST TEST_FILTER ShippedGame*
                         PROPERTIES LABELS shipped)
endfunction()

suite(text text)
suite(platform platform)
suite(language language)
suite(collision collision)
suite(game game)
suite(levels saves)
suite(saves saves)
suite(run run)
suite(solver solver saves)
suite(render render)
suite(paint paint)
suite(ui ui)
suite(sound sound game)
suite(lab lab)
suite(editor editor)
suite(app app)
suite(web web)

suite(cli cli)
add_dependencies(cli_tests coincoop)
target_compile_definitions(cli_tests PRIVATE PROGRAM="$<TARGET_FILE:coincoop>")

suite(sdl sdl SDL2::SDL2)

add_executable(translation_tool language/tool/main.cpp)
target_link_libraries(translation_tool PRIVATE app fmt::fmt)
add_test(NAME language.TranslationsAreCompleteAndCurrent
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/language/translations.sh check $<TARGET_FILE:translation_tool> ${PROJECT_SOURCE_DIR})
set_tests_properties(language.TranslationsAreCompleteAndCurrent PROPERTIES LABELS shipped)
add_test(NAME language.EachFaultInATranslationIsNamed
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/language/translations_test.sh $<TARGET_FILE:translation_tool>)

add_subdirectory(fuzz)
suite(faults app exercise)
add_dependencies(faults_tests coincoop)
target_compile_definitions(faults_tests PRIVATE PROGRAM="$<TARGET_FILE:coincoop>" SANITIZED=$<CONFIG:Sanitized>)
target_link_options(faults_tests PRIVATE LINKER:--wrap=open,--wrap=write,--wrap=fchmod,--wrap=fsync,--wrap=rename)

# The rest would be too slow under the sanitizers, or would gain nothing from them.
if(CMAKE_BUILD_TYPE STREQUAL Sanitized)
    return()
endif()

# Built here too so that the linter sees it. The script builds it afresh with each compiler.
add_executable(determinism_play determinism/play.cpp)
target_include_directories(determinism_play PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(determinism_play PRIVATE game)
add_test(NAME determinism.EveryCompilerGivesThePinnedHash COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/determinism/compilers.sh)
set_tests_properties(determinism.EveryCompilerGivesThePinnedHash PROPERTIES SKIP_RETURN_CODE 77 COST 100)  # The longest starts first.

find_package(Fontconfig REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)
find_package(SDL2_ttf CONFIG REQUIRED)
suite(screens sdl Fontconfig::Fontconfig SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf)
add_dependencies(screens_tests languages)
target_compile_definitions(screens_tests PRIVATE LANGUAGES="${PROJECT_BINARY_DIR}/data/languages")

# The tool that proves, times and measures the campaign shares its parts with the campaign's tests.
add_library(campaign_parts STATIC campaign/tool/audit.cpp campaign/tool/blind.cpp campaign/tool/high_score.cpp
            campaign/tool/jitter.cpp campaign/tool/playback.cpp campaign/tool/skills.cpp campaign/tool/tighten.cpp)
target_include_directories(campaign_parts PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(campaign_parts PUBLIC render solver)
add_executable(campaign_tool campaign/tool/main.cpp)
target_link_libraries(campaign_tool PRIVATE campaign_parts saves fmt::fmt)
suite(campaign campaign_parts saves)

add_test(NAME structure.IncludesKeepTheirDirection
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/structure/includes.sh ${PROJECT_SOURCE_DIR}/src)
add_test(NAME structure.AWrongIncludeIsNamed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/structure/includes_test.sh)
add_test(NAME structure.LinksInTheDocsLeadToFiles COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/structure/links.sh ${PROJECT_SOURCE_DIR})

add_test(NAME package.installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/installed.sh ${PROJECT_BINARY_DIR})

file(GLOB window_tests CONFIGURE_DEPENDS window/*.sh)
list(FILTER window_tests EXCLUDE REGEX "/harness\\.sh$")
foreach(script ${window_tests})
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME window.${name} COMMAND bash ${script} $<TARGET_FILE:coincoop>)
endforeach()
