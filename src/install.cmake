# What `cmake --install` and the packages hold. The program looks for its data in ../share/coincoop.
set(app_id games.coincoop.CoinCoop)
set(desktop ${PROJECT_SOURCE_DIR}/assets/desktop)

install(TARGETS coincoop RUNTIME DESTINATION bin)
install(DIRECTORY assets levels DESTINATION share/coincoop PATTERN desktop EXCLUDE PATTERN languages EXCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/data/languages DESTINATION share/coincoop)
install(FILES ${desktop}/${app_id}.desktop DESTINATION share/applications)
install(FILES ${desktop}/${app_id}.metainfo.xml DESTINATION share/metainfo)
install(FILES assets/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES README.md DESTINATION share/doc/coincoop)
install(DIRECTORY docs DESTINATION share/doc/coincoop PATTERN "*.sh" EXCLUDE)

add_custom_command(OUTPUT coincoop.6.gz DEPENDS ${desktop}/coincoop.6
                   COMMAND gzip -9nc ${desktop}/coincoop.6 > coincoop.6.gz)
add_custom_target(manual DEPENDS coincoop.6.gz)
add_dependencies(coincoop manual)
install(FILES ${PROJECT_BINARY_DIR}/coincoop.6.gz DESTINATION share/man/man6)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME coincoop-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "Coin-Coop maintainers <maintainers@coincoop.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade game about a chicken, coins and collision")
set(CPACK_PACKAGE_DESCRIPTION "Walk, jump and fly through 48 levels, or draw your own and have them proved
winnable. One key shows every hitbox and explains each collision.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fontconfig, fonts-comfortaa, fonts-dejavu-core, fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji, tiled")
include(CPack)
