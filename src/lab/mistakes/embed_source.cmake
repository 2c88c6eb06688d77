# Compiles the text of textbook.cpp into `target`, so that the lines which the lab shows are the lines that run.
function(embed_textbook_source target)
    set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    file(READ ${folder}/textbook.cpp source)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/textbook.cpp)
    configure_file(${folder}/textbook_source.cpp.in textbook_source.cpp @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/textbook_source.cpp)
endfunction()
