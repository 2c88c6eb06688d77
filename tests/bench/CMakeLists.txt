find_package(benchmark CONFIG REQUIRED)
find_package(box2d CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_library(CHIPMUNK chipmunk REQUIRED)
# The part of CGAL that is used here is only headers.
find_path(CGAL_HEADERS CGAL/box_intersection_d.h REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(speed_bench box2d.cpp cgal.cpp chart.cpp chipmunk.cpp game_costs.cpp level_texts.cpp main.cpp
               own_methods.cpp pair_race.cpp race.cpp scenes.cpp)
target_include_directories(speed_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(speed_bench SYSTEM PRIVATE ${CGAL_HEADERS})
target_link_libraries(speed_bench PRIVATE saves solver warnings benchmark::benchmark box2d::box2d ${CHIPMUNK} fmt::fmt)
target_compile_definitions(speed_bench PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Built here too so that the linter sees it. against.sh builds it afresh with each of the two games.
add_executable(stopwatch against/stopwatch.cpp scenes.cpp)
target_include_directories(stopwatch PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(stopwatch PRIVATE saves solver warnings)

find_package(SDL2 CONFIG REQUIRED)
add_executable(draw_bench draw_bench.cpp)
target_link_libraries(draw_bench PRIVATE sdl fmt::fmt SDL2::SDL2)
target_compile_definitions(draw_bench PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(editor_bench editor_bench.cpp)
target_link_libraries(editor_bench PRIVATE editor warnings benchmark::benchmark)

find_package(tomlplusplus CONFIG REQUIRED)
add_executable(load_bench load_bench.cpp level_texts.cpp race.cpp)
target_include_directories(load_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(load_bench PRIVATE saves warnings benchmark::benchmark fmt::fmt tomlplusplus::tomlplusplus)

add_executable(rewind_bench rewind_bench.cpp scenes.cpp)
target_include_directories(rewind_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(rewind_bench PRIVATE app warnings fmt::fmt)
target_compile_definitions(rewind_bench PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
