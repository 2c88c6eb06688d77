# Makes coincoop.exe a program that needs nothing installed, adds coincoop.com, and says what the zip holds.
target_link_options(coincoop PRIVATE -mwindows -static LINKER:--stack,8388608,--gc-sections)
target_include_directories(text PRIVATE text/windows)
target_link_libraries(text PRIVATE ${libraries}/lib/libiconv.a)

# std::codecvt<wchar_t, char, mbstate_t>::do_in, which utf8_paths.cpp replaces.
set(path_from_string _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
target_compile_definitions(platform PRIVATE PATH_FROM_STRING="${path_from_string}" WIN32_LEAN_AND_MEAN)
target_link_options(platform INTERFACE LINKER:--wrap=${path_from_string},--undefined=__wrap_${path_from_string})

set(icon ${PROJECT_SOURCE_DIR}/assets/icon.svg)
foreach(size 16 32 48 256)
    list(APPEND draw_icons COMMAND rsvg-convert -w ${size} -h ${size} ${icon} -o icon-${size}.png)
endforeach()
add_custom_command(OUTPUT coincoop.ico DEPENDS ${icon} ${draw_icons}
                   COMMAND icotool -c -o coincoop.ico icon-16.png icon-32.png icon-48.png --raw=icon-256.png VERBATIM)
configure_file(${CMAKE_CURRENT_LIST_DIR}/coincoop.rc.in coincoop.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/coincoop.rc PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/coincoop.ico)
target_sources(coincoop PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/coincoop.rc)
target_include_directories(coincoop PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(terminal ${CMAKE_CURRENT_LIST_DIR}/terminal/main.cpp)
target_link_libraries(terminal PRIVATE warnings -static)
set_target_properties(terminal PROPERTIES OUTPUT_NAME coincoop SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(coincoop terminal)

install(TARGETS coincoop terminal RUNTIME DESTINATION .)
install(DIRECTORY ${libraries}/licences DESTINATION .)
install(FILES /usr/share/fonts/truetype/comfortaa/Comfortaa-Bold.ttf /usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf
              /usr/share/fonts/truetype/wqy/wqy-microhei.ttc DESTINATION data/fonts)
# The last two are the runtime that the compiler links in.
foreach(package fonts-comfortaa fonts-dejavu-core fonts-wqy-microhei gcc-mingw-w64-base mingw-w64-common)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
install(DIRECTORY /usr/share/common-licenses/ DESTINATION licences FILES_MATCHING REGEX "/(Apache-2.0|GPL-3|LGPL-2.1)$")
