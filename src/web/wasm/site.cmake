# Lays out SITE. All but index.html and the service worker goes in a folder that is named for its contents, so that no
# cache can mix the files of two versions.
cmake_minimum_required(VERSION 3.22)
set(page ${SOURCE}/src/web/page)
set(game ${CORE}/game-files)
file(REMOVE_RECURSE ${game})

file(COPY ${page}/ ${CORE}/core.js ${CORE}/core.wasm ${SOURCE}/assets/icon.svg DESTINATION ${game}
     PATTERN *.d.ts EXCLUDE PATTERN index.html EXCLUDE PATTERN service_worker.js EXCLUDE)
file(GLOB code ${game}/*.js ${game}/*.css)
execute_process(COMMAND ${ESBUILD} --minify --charset=utf8 --log-level=error --allow-overwrite --outdir=${game} ${code}
                COMMAND_ERROR_IS_FATAL ANY)
file(COPY_FILE ${FONT} ${game}/Comfortaa-Bold.ttf)
execute_process(COMMAND ${WOFF2} ${game}/Comfortaa-Bold.ttf OUTPUT_QUIET ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE ${game}/Comfortaa-Bold.ttf)
if(FONT_LICENCE)
    file(COPY_FILE ${FONT_LICENCE} ${game}/Comfortaa-licence.txt)
endif()
file(COPY ${LANGUAGES} DESTINATION ${game})

file(GLOB_RECURSE files RELATIVE ${game} ${game}/*)
list(TRANSFORM files PREPEND ${game}/ OUTPUT_VARIABLE paths)
foreach(path ${paths} ${page}/index.html ${page}/service_worker.js)
    file(SHA256 ${path} sum)
    string(SHA256 version "${version}${sum}")
endforeach()
string(SUBSTRING ${version} 0 10 version)
set(folder game-${version})

# Naming every module in the page lets the browser fetch them all at once.
file(GLOB modules RELATIVE ${game} ${game}/*.js)
list(REMOVE_ITEM modules no_start.js)
list(TRANSFORM modules REPLACE "(.+)" "<link rel=\"modulepreload\" href=\"${folder}/\\1\">")
list(JOIN modules "\n" preloads)

file(GLOB older ${SITE}/game-*)
file(REMOVE_RECURSE ${SITE}/${folder} ${older})
file(COPY ${game}/ DESTINATION ${SITE}/${folder})
file(COPY ${LICENCES} DESTINATION ${SITE})
configure_file(${page}/index.html ${SITE}/index.html @ONLY)
configure_file(${page}/service_worker.js ${SITE}/service_worker.js @ONLY)
