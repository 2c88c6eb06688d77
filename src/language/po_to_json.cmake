# usage: cmake -DPO=ru.po -DJSON=ru.json -P po_to_json.cmake
# gettext's programs read the PO file and print its finished entries in a plain form, which is all but JSON already.
execute_process(COMMAND msgconv --to-code=UTF-8 --force-po ${PO}
                COMMAND msgattrib --translated --no-fuzzy --no-obsolete --no-wrap --force-po
                OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "\n#[^\n]*" "" text "\n${text}")
string(REPLACE "\"\n\"" "" text "${text}")

# The rule for plurals is an expression in C, as a shell's arithmetic is. Every language's rule repeats by the hundred.
if(NOT text MATCHES "Plural-Forms:[^\\]*plural *=([-+*/%<>=!&|?:() n0-9]+)[;\\]")
    message(FATAL_ERROR "${PO}: its header needs a rule such as \"Plural-Forms: nplurals=2; plural=n != 1;\"")
endif()
execute_process(COMMAND sh -c "n=0; while [ $n -lt 200 ]; do printf ,%d $(( ${CMAKE_MATCH_1} )); n=$((n + 1)); done"
                OUTPUT_VARIABLE forms RESULT_VARIABLE failed)
if(failed)
    message(FATAL_ERROR "${PO}: the rule after Plural-Forms is not an expression")
endif()
string(SUBSTRING ${forms} 1 -1 forms)

string(REGEX REPLACE "\n(msg[^ ]+) " ",\"\\1\":" text "${text}")
string(REPLACE "\n," "},\n{" text "${text}")
string(SUBSTRING "${text}" 1 -1 text)
file(WRITE ${JSON} "{\"plural_forms\":[${forms}],\"entries\":[\n{${text}}]}\n")
