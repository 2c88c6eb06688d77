# Links the layers into core.js and core.wasm, and lays out the folder that is served.
set(COINCOOP_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "The folder of static files to make")
find_file(COINCOOP_FONT Comfortaa-Bold.ttf PATHS /usr/share/fonts/truetype/comfortaa NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(COINCOOP_FONT_LICENCE copyright PATHS /usr/share/doc/fonts-comfortaa NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)

# Sizes are 32 bits here, so these two would object to nearly every index.
target_compile_options(warnings INTERFACE -Wno-sign-conversion -Wno-shorten-64-to-32)

# A tick, a frame and a sample must be quick. The rest is built to be small.
string(REPLACE "-Os" "-Oz" CMAKE_CXX_FLAGS_MINSIZEREL "${CMAKE_CXX_FLAGS_MINSIZEREL}")
foreach(target collision game paint sound)
    target_compile_options(${target} PRIVATE $<$<CONFIG:MinSizeRel>:-O2>)
endforeach()
foreach(target text platform language levels saves run solver render ui lab editor app web)
    target_compile_options(${target} PRIVATE -flto)  # The linker can then drop and merge across the layers.
endforeach()
foreach(target collision paint)
    target_compile_options(${target} PRIVATE -msimd128)  # These take four boxes or pixels at a time.
endforeach()

file(GLOB sources CONFIGURE_DEPENDS web/wasm/*.cpp)
add_executable(core ${sources})
target_link_libraries(core PRIVATE web warnings fmt::fmt embind)

list(TRANSFORM po_files REPLACE "^.*/(.*)\\.po$" "\"\\1\"" OUTPUT_VARIABLE codes)
list(JOIN codes "," codes)
target_compile_definitions(core PRIVATE COINCOOP_LANGUAGES=${codes})

# The game reads these from /data, in a file system that Emscripten keeps in memory.
foreach(name assets/ghosts assets/music assets/sprites assets/title.toml levels)
    target_link_options(core PRIVATE "--embed-file=${PROJECT_SOURCE_DIR}/${name}@/data/${name}")
endforeach()
file(GLOB_RECURSE data CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/* ${PROJECT_SOURCE_DIR}/levels/*)
set_target_properties(core PROPERTIES LINK_DEPENDS "${data}")

target_link_options(core PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sEXPORTED_RUNTIME_METHODS=FS
                    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0)
# At a higher level emcc would run Binaryen's optimiser, with options that conda-forge's older copy refuses.
target_link_options(core PRIVATE -O1 -Wl,--lto-O2)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE)
find_program(WASM_OPT wasm-opt HINTS ${binaryen}/bin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(features bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd)
list(TRANSFORM features PREPEND --enable-)
add_custom_command(TARGET core POST_BUILD COMMAND ${WASM_OPT} -Oz ${features} core.wasm -o core.wasm VERBATIM)

find_program(ESBUILD esbuild NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_program(WOFF2 woff2_compress NO_CMAKE_FIND_ROOT_PATH REQUIRED)
add_custom_target(site COMMAND ${CMAKE_COMMAND} -DESBUILD=${ESBUILD} -DWOFF2=${WOFF2} -DSOURCE=${PROJECT_SOURCE_DIR} -DCORE=$<TARGET_FILE_DIR:core>
                  -DSITE=${COINCOOP_SITE} -DLANGUAGES=${PROJECT_BINARY_DIR}/data/languages -DFONT=${COINCOOP_FONT} -DFONT_LICENCE=${COINCOOP_FONT_LICENCE}
                  -DLICENCES=${libraries}/licences -P ${CMAKE_CURRENT_LIST_DIR}/site.cmake VERBATIM)
add_dependencies(site core languages)
