cmake_minimum_required(VERSION 3.22)
project(coincoop VERSION 2.0.0 LANGUAGES CXX DESCRIPTION "An arcade game about a chicken, coins and collision")

option(COINCOOP_TESTS "Build the tests" OFF)
option(COINCOOP_BENCH "Build the benchmarks" OFF)
option(COINCOOP_STRICT "Treat warnings in src/ as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

add_subdirectory(src)
if(NOT EMSCRIPTEN)
    include(src/install.cmake)
endif()

if(COINCOOP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(COINCOOP_BENCH)
    add_subdirectory(tests/bench)
endif()
