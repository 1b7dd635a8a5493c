cmake_minimum_required(VERSION 3.25)
include(cmake/Version.cmake)
project(GpuPitfalls VERSION ${PITFALLS_VERSION} LANGUAGES CXX)

message(STATUS "This is the course's checkout: its ctest proves the course. "
               "Students work, and are judged, in the workspace that `make` creates.")

set(PITFALLS_LESSON_ROOT "${PROJECT_SOURCE_DIR}/lessons")
include(cmake/Course.cmake)
add_subdirectory(src/runner)
include(cmake/Install.cmake)

# A student's first `make` has no use for the rest. It holds for one configure: the next is whole.
if(PITFALLS_COMMAND_ONLY)
  unset(PITFALLS_COMMAND_ONLY CACHE)
  return()
endif()

enable_testing()
add_subdirectory(tests)

add_subdirectory(src/site)
if(NOT PITFALLS_LESSONS)
  add_subdirectory(bench)
endif()
