# The targets are programs only in a sanitised build. Otherwise they are listed so that the linter sees them.
find_package(nlohmann_json CONFIG REQUIRED)

add_library(exercise OBJECT EXCLUDE_FROM_ALL exercise.cpp)
target_include_directories(exercise PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(exercise PUBLIC app fmt::fmt nlohmann_json::nlohmann_json)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    foreach(parser levels saves)
        target_compile_options(${parser} PRIVATE -fsanitize-coverage=trace-cmp)  # It leads a fuzzer to the words that a parser wants.
    endforeach()
endif()

add_custom_target(fuzzers)
foreach(name level tiled replay keys saves pack link)
    if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
        add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.cpp entry.cpp)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL ${name}.cpp entry.cpp)
    endif()
    target_link_libraries(fuzz_${name} PRIVATE exercise)
    add_dependencies(fuzzers fuzz_${name})
endforeach()
