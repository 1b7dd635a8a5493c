# The proof of every lesson on one back end. Each test is named <id>.<backend>.<what>:
#   lesson         fails for its stated reason
#   solution       passes
#   program        shows the symptom, which the solution's program does not
#   right.<name>   passes
#   wrong.<name>   is rejected by the check that it names

set(can_run ON)
if(obstacle_to_${backend})
  set(can_run OFF)
endif()

# Everything that nvcc compiles, for a machine that cannot run it.
add_custom_target(compile_${backend})

# Whether the lesson is about a race or about time.
function(is_repeated out id)
  pitfalls_lesson_field(repeated ${id} repeated)
  pitfalls_lesson_field(timed ${id} timed)
  set(${out} OFF PARENT_SCOPE)
  if(repeated OR timed)
    set(${out} ON PARENT_SCOPE)
  endif()
endfunction()

function(prove_version id what target source)
  set(labels lesson ${backend})
  is_repeated(repeated ${id})
  pitfalls_lesson_field(timed ${id} timed)
  if(repeated)
    list(APPEND labels repeated)
  endif()
  set(name ${id}.${backend}.${what})
  string(REGEX REPLACE "\\..*" "" kind ${what})
  pitfalls_prove(${name} "${labels}" ${kind} "${PITFALLS_COURSE_DIR}" ${id} ${backend}
                 $<TARGET_FILE:${target}> "${source}" "$<$<BOOL:${PITFALLS_SANITIZER}>:${PITFALLS_SANITIZER}>" ${ARGN})
  set_tests_properties(${name} PROPERTIES RUN_SERIAL "${timed}")
  pitfalls_build_with_all(${target})
endfunction()

function(add_stored_fix id kind patch)
  # The patch's first file header says whether it starts from the lesson or from the solution.
  file(STRINGS "${patch}" base REGEX "^--- " LIMIT_COUNT 1)
  # A fault that only the GPU, or only the simulator, can see is not tried on the other.
  set(unseen_on_cpu gpu)
  set(unseen_on_cuda simulator)
  file(STRINGS "${patch}" is_unseen REGEX "^Needs: ${unseen_on_${backend}}$")
  if(is_unseen)
    return()
  endif()
  if(NOT base MATCHES "^--- (a/)?(lessons|solutions)/")
    message(FATAL_ERROR "${patch} must be a diff from a file under lessons/ or solutions/.")
  endif()
  set(base "${PITFALLS_COURSE_DIR}/${CMAKE_MATCH_2}/${PITFALLS_${id}_FOLDER}/${PITFALLS_${id}_FILE}")

  cmake_path(GET patch STEM fix)
  set(name ${id}_${kind}_${fix})
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${name}/${PITFALLS_${id}_FILE}")
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  add_custom_command(OUTPUT "${source}" DEPENDS "${base}" "${patch}" VERBATIM
    COMMAND "${PITFALLS_PATCH}" --silent --force --fuzz=0 --output "${source}" "${base}" "${patch}")

  pitfalls_add_version(${name} ${id} "${source}" "${base}" "${patch}")
  if(kind STREQUAL "right")
    pitfalls_warnings(${name}_${backend}_code)
  endif()
  pitfalls_add_check(${name} ${id})
  if(can_run)
    prove_version(${id} ${kind}.${fix} ${name}_${backend}_check "${source}" "${patch}")
  endif()
endfunction()

pitfalls_lessons_of_backend(ids)
foreach(id IN LISTS ids)
  set(folder ${PITFALLS_${id}_FOLDER})
  set(excused_lesson ${id})
  obstacle_to_lesson(runs_nowhere ${id}) # if so, it is at least compiled
  foreach(version lesson solution)
    set(name ${id}_${version})
    set(source "${PITFALLS_COURSE_DIR}/${version}s/${folder}/${PITFALLS_${id}_FILE}")
    pitfalls_add_version(${name} ${id} "${source}" "${source}")
    pitfalls_warnings(${name}_${backend}_code ${excused_${version}})
    pitfalls_add_check(${name} ${id})
    pitfalls_add_program(${name} ${id})
    add_dependencies(compile_${backend} ${name}_${backend}_code)
    if(can_run)
      prove_version(${id} ${version} ${name}_${backend}_check "${source}")
      pitfalls_build_with_all(${name}_${backend}_program)
    elseif(runs_nowhere)
      pitfalls_build_with_all(${name}_${backend}_code)
    endif()
  endforeach()

  if(can_run)
    pitfalls_prove(${id}.${backend}.program "program;${backend}" program "${PITFALLS_COURSE_DIR}" ${id} ${backend}
      $<TARGET_FILE:${id}_lesson_${backend}_program> $<TARGET_FILE:${id}_solution_${backend}_program>)
    # The times that these programs print go into the docs, so they get the device to themselves.
    is_repeated(repeated ${id})
    set_tests_properties(${id}.${backend}.program PROPERTIES RUN_SERIAL ${repeated})
  elseif(runs_nowhere)
    add_dependencies(compile_${backend} ${id}_solution_${backend}_check ${id}_solution_${backend}_program)
  endif()

  # Where they cannot run, stored fixes are targets only in a build of chosen lessons: an author
  # without a GPU can still compile them, and nobody else waits for CMake to write them out.
  if(can_run OR PITFALLS_LESSONS)
    foreach(kind wrong right)
      file(GLOB patches CONFIGURE_DEPENDS "${PITFALLS_COURSE_DIR}/tests/lessons/${folder}/${kind}/*.patch")
      foreach(patch IN LISTS patches)
        add_stored_fix(${id} ${kind} "${patch}")
      endforeach()
    endforeach()
  endif()
endforeach()
