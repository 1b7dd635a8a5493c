# Proves what an explanation claims for a stored right fix beyond its lesson's contract.

# The test <id>.<backend>.<name> runs <id>_<name>.cpp with that fix. It is there for each back end of
# the lesson, and shows as skipped where that cannot run.
function(add_variant id name fix)
  if(NOT id IN_LIST PITFALLS_LESSON_IDS)
    return()
  endif()
  foreach(backend IN LISTS PITFALLS_${id}_BACKENDS)
    set(test ${id}.${backend}.${name})
    pitfalls_obstacle(obstacle ${backend})
    if(obstacle)
      pitfalls_prove(${test} ${backend} skip "${obstacle}")
      continue()
    endif()

    set(code ${id}_right_${fix}_${backend}_code)
    if(NOT TARGET ${code})
      message(FATAL_ERROR "${test} needs the stored fix right/${fix}.patch, on the ${backend} back end.")
    endif()
    set(target ${id}_${name}_${backend})
    add_executable(${target} ${id}_${name}.cpp)
    target_include_directories(${target} PRIVATE "${PITFALLS_LESSON_ROOT}/${PITFALLS_${id}_FOLDER}")
    target_link_libraries(${target} PRIVATE ${code} pitfalls_check_${backend})
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
    pitfalls_warnings(${target})

    # The judge reads the check's report, so a run that ends before its last case is no pass.
    pitfalls_prove(${test} ${backend} variant "${PITFALLS_COURSE_DIR}" ${id} ${backend} $<TARGET_FILE:${target}>)
    set_tests_properties(${test} PROPERTIES FIXTURES_REQUIRED ${id}.right.${fix})
  endforeach()
endfunction()

add_variant(masked_scan skips_negatives skip_negatives)
