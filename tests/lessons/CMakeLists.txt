# For each lesson: <id>.parts, and on each back end that works here the tests of backend/.
# A lesson that no back end here can run has one skipped test, <id>.not_checked_here.

find_program(PITFALLS_PATCH patch REQUIRED)

# obstacle_to_<backend> is set for each back end that cannot run here.
if(NOT PITFALLS_GPU_STATUS STREQUAL "ready")
  set(obstacle_to_cuda "it needs an NVIDIA GPU, and ${PITFALLS_GPU_DETAIL}")
endif()
if(NOT PITFALLS_HAS_OPENCL)
  set(obstacle_to_opencl "OpenCL's headers and loader are not installed")
endif()

# Sets `out` to why no back end here can run the lesson, or to nothing if one can.
function(obstacle_to_lesson out id)
  foreach(backend IN LISTS PITFALLS_${id}_BACKENDS)
    set(${out} "${obstacle_to_${backend}}" PARENT_SCOPE)
    if(NOT obstacle_to_${backend})
      return()
    endif()
  endforeach()
endfunction()

foreach(backend IN LISTS PITFALLS_BACKENDS)
  add_subdirectory(backend ${backend})
endforeach()

foreach(id IN LISTS PITFALLS_LESSON_IDS)
  pitfalls_prove(${id}.parts parts parts "${PITFALLS_COURSE_DIR}" ${id})
  obstacle_to_lesson(obstacle ${id})
  if(obstacle)
    pitfalls_prove(${id}.not_checked_here lesson skip "${obstacle}")
  endif()
endforeach()
