# Builds the stopwatch with the game whose source is in the folder GAME, as that game's own CMake files would build it.
cmake_minimum_required(VERSION 3.22)
project(stopwatch LANGUAGES CXX)

add_subdirectory(${GAME} game EXCLUDE_FROM_ALL)

add_executable(stopwatch stopwatch.cpp ../scenes.cpp)
target_compile_features(stopwatch PRIVATE cxx_std_20)
target_include_directories(stopwatch PRIVATE ../..)
target_link_libraries(stopwatch PRIVATE $<IF:$<TARGET_EXISTS:saves>,saves,files> solver)
