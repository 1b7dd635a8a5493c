# Holds src/sim/missing_names.txt against the simulator's headers, and against the toolkit's.

add_executable(prove_names main.cpp scanning.cpp)
target_link_libraries(prove_names PRIVATE pitfalls_core)
set_target_properties(prove_names PROPERTIES UNITY_BUILD ON)
pitfalls_warnings(prove_names)

find_path(toolkit_headers crt/device_functions.h NO_CACHE
          HINTS ${CUDAToolkit_INCLUDE_DIRS} ${PITFALLS_TOOLKIT_FOLDERS} PATH_SUFFIXES include)

foreach(claim listed_are_missing missing_are_listed)
  add_test(NAME simulator.names.${claim}
           COMMAND prove_names ${claim} "${PITFALLS_COURSE_DIR}/src/sim" "${CMAKE_CXX_COMPILER}" "${toolkit_headers}")
  set_tests_properties(simulator.names.${claim} PROPERTIES SKIP_RETURN_CODE 77 LABELS simulator)
endforeach()
