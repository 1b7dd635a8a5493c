add_library(prove_symptom OBJECT symptom.cpp)
target_link_libraries(prove_symptom PUBLIC pitfalls_core)
pitfalls_warnings(prove_symptom)

add_executable(prove main.cpp parts.cpp program.cpp version.cpp)
target_link_libraries(prove PRIVATE pitfalls_core prove_symptom)
set_target_properties(prove PROPERTIES UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
pitfalls_warnings(prove)

if(NOT PITFALLS_LESSONS)
  add_executable(prove_tests symptom_test.cpp)
  target_link_libraries(prove_tests PRIVATE prove_symptom doctest_main)
  pitfalls_warnings(prove_tests)
  add_test(NAME prove.symptom COMMAND prove_tests)

  # A program that prints a time, given as both the lesson's and the solution's.
  set(timed "${CMAKE_CURRENT_SOURCE_DIR}/timed_program.sh")
  list(GET PITFALLS_LESSON_IDS 0 id)
  foreach(backend cuda cpu)
    add_test(NAME prove.same_program.${backend}
             COMMAND prove program "${PITFALLS_COURSE_DIR}" ${id} ${backend} "${timed}" "${timed}")
  endforeach()
  set_tests_properties(prove.same_program.cuda PROPERTIES PASS_REGULAR_EXPRESSION "NOT PROVED: .*no symptom")
  set_tests_properties(prove.same_program.cpu PROPERTIES PASS_REGULAR_EXPRESSION "NOT PROVED: .*shows a time")
endif()
