# What the layers have in place of the system's libraries when Emscripten builds them.

# These need a library that is not built for browsers. A file in this folder stands in for each that is called.
string(JOIN "|" not_in_a_browser
       "/saves/link/deflate\\.cpp$"
       "/text/normal_forms\\.cpp$"
       "/saves/pack/zip\\.cpp$"
       "/text/detect_encoding\\.cpp$"
       "/levels/tiled/"
       "/language/po_file\\.cpp$")

# Libraries that are only headers serve as the system has them. They are linked into a folder of their own, since the
# rest of /usr/include would hide Emscripten's C library.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(header fast_float/fast_float.h fmt/format.h nlohmann/json.hpp stb/stb_image.h toml++/toml.h utf8cpp/utf8.h)
    cmake_path(GET header PARENT_PATH name)
    find_path(${name}_PARENT ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${${name}_PARENT}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
set(UTFCPP_INCLUDE_DIR ${headers}/utf8cpp)
add_library(header_libraries INTERFACE)
target_include_directories(header_libraries SYSTEM INTERFACE ${headers})
# Without NDEBUG, toml++ aborts on some typing mistakes.
target_compile_definitions(header_libraries INTERFACE FMT_HEADER_ONLY NDEBUG)

# This libc++ still counts std::stop_token as experimental.
add_compile_options(-fwasm-exceptions -fexperimental-library)
add_link_options(-fwasm-exceptions)
