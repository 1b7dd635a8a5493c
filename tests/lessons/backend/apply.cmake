# cmake -DPATCH_PROGRAM=... -DPATCH=... -DBASE=... [-DOUTPUT=...] -P apply.cmake
# With no OUTPUT this is a test, which fails unless the stored fix applies to BASE exactly.
# With one it writes the fixed file. It then leaves the failing to the test, and writes BASE as it
# is, so that one stale patch does not stop the whole build.
cmake_minimum_required(VERSION 3.25)

set(destination --dry-run)
if(OUTPUT)
  set(destination --output "${OUTPUT}")
endif()
execute_process(COMMAND "${PATCH_PROGRAM}" --force --fuzz=0 --reject-file=- ${destination} "${BASE}" "${PATCH}"
                RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)

if(failed AND OUTPUT)
  file(READ "${BASE}" text)
  file(WRITE "${OUTPUT}" "${text}")
elseif(failed)
  message(FATAL_ERROR "${PATCH} does not apply to ${BASE}. Make the patch again.\n${log}")
endif()
