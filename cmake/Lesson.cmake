# Builds one lesson on one back end. Call these from a directory of that back end's own, with
# `backend` set: a source file's language is a property of the directory, and the same .cu file
# is C++ on the CPU and CUDA on a GPU.

# Sets `out` to the lessons that have a form on this back end.
function(pitfalls_lessons_of_backend out)
  set(ids "")
  foreach(id IN LISTS PITFALLS_LESSON_IDS)
    if(backend IN_LIST PITFALLS_${id}_BACKENDS)
      list(APPEND ids ${id})
    endif()
  endforeach()
  set(${out} ${ids} PARENT_SCOPE)
endfunction()

# pitfalls_add_code(<target> <source>...): compiles code that runs on this back end's device.
function(pitfalls_add_code target)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${target} PUBLIC pitfalls_${backend})
  if(backend STREQUAL "cuda")
    set_source_files_properties(${ARGN} PROPERTIES LANGUAGE CUDA)
  else()
    set_source_files_properties(${ARGN} PROPERTIES LANGUAGE CXX)
    pitfalls_use_header(${target} pitfalls_${backend}_header)
  endif()
endfunction()

# pitfalls_add_version(<name> <id> <source>): <name>_<backend>_code, one version of a lesson's file.
function(pitfalls_add_version name id source)
  pitfalls_add_code(${name}_${backend}_code "${source}")
  target_include_directories(${name}_${backend}_code PRIVATE
                             "${PITFALLS_LESSON_ROOT}/${PITFALLS_${id}_FOLDER}")
endfunction()

function(_pitfalls_add_executable name kind)
  set(target ${name}_${backend}_${kind})
  add_executable(${target} EXCLUDE_FROM_ALL)
  target_link_libraries(${target} PRIVATE ${ARGN})
  set_target_properties(${target} PROPERTIES
    LINKER_LANGUAGE CXX RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lessons")
endfunction()

# pitfalls_add_check(<name> <id>): <name>_<backend>_check, which judges that version.
function(pitfalls_add_check name id)
  if(NOT TARGET ${id}_cases)
    add_library(${id}_cases OBJECT EXCLUDE_FROM_ALL
                "${PITFALLS_COURSE_DIR}/tests/lessons/${PITFALLS_${id}_FOLDER}/check.cpp")
    target_include_directories(${id}_cases PRIVATE "${PITFALLS_LESSON_ROOT}/${PITFALLS_${id}_FOLDER}")
    target_link_libraries(${id}_cases PRIVATE pitfalls_check_code)
    # The cases of a lesson with several back ends are compiled once, and so for none of them.
    list(LENGTH PITFALLS_${id}_BACKENDS backend_count)
    if(backend_count EQUAL 1)
      target_link_libraries(${id}_cases PRIVATE pitfalls_${backend})
    endif()
    if(NOT backend STREQUAL "cuda" OR backend_count GREATER 1)
      pitfalls_use_header(${id}_cases pitfalls_check_header)
    endif()
    pitfalls_warnings(${id}_cases)
  endif()
  _pitfalls_add_executable(${name} check ${name}_${backend}_code ${id}_cases pitfalls_check_${backend})
endfunction()

function(_pitfalls_add_main id)
  set(target ${id}_${backend}_main)
  if(TARGET ${target})
    return()
  endif()
  set(source "${PITFALLS_LESSON_ROOT}/${PITFALLS_${id}_FOLDER}/main.cpp")
  # Only a main.cpp that uses Thrust is worth nvcc's time.
  file(STRINGS "${source}" thrust_includes REGEX "^#include <thrust/")
  if(thrust_includes OR backend STREQUAL "opencl")
    pitfalls_add_code(${target} "${source}")
  else()
    add_library(${target} OBJECT EXCLUDE_FROM_ALL "${source}")
    target_link_libraries(${target} PRIVATE pitfalls_${backend})
  endif()
  pitfalls_warnings(${target})
endfunction()

# pitfalls_add_program(<name> <id>): <name>_<backend>_program, the lesson's main.cpp with that version.
function(pitfalls_add_program name id)
  _pitfalls_add_main(${id})
  _pitfalls_add_executable(${name} program ${name}_${backend}_code ${id}_${backend}_main)
  if(backend STREQUAL "cpu")
    # The CPU's stand-in for device memory lives in the check library.
    target_link_libraries(${name}_cpu_program PRIVATE pitfalls_check_cpu)
  endif()
endfunction()

# pitfalls_add_trace(<name> <id>): <name>_<backend>_trace, the same program keeping a record.
function(pitfalls_add_trace name id)
  _pitfalls_add_main(${id})
  _pitfalls_add_executable(${name} trace
                           ${name}_${backend}_code ${id}_${backend}_main pitfalls_trace_${backend})
endfunction()
