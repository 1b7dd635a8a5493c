# pitfalls_prove(<test name> <labels> <argument of prove>...)
# A test that the `prove` program decides. One that cannot run here shows as skipped.
function(pitfalls_prove name labels)
  add_test(NAME ${name} COMMAND prove ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 LABELS "${labels}"
                       ENVIRONMENT PITFALLS_TIME_LIMIT=120)
endfunction()

# Sets `out` to why the back end cannot run here, or to nothing if it can.
function(pitfalls_obstacle out backend)
  set(${out} "" PARENT_SCOPE)
  if(backend STREQUAL "cuda" AND NOT PITFALLS_GPU_STATUS STREQUAL "ready")
    set(${out} "it needs an NVIDIA GPU, and ${PITFALLS_GPU_DETAIL}" PARENT_SCOPE)
  elseif(backend STREQUAL "opencl" AND NOT PITFALLS_HAS_OPENCL)
    set(${out} "OpenCL's headers and loader are not installed" PARENT_SCOPE)
  endif()
endfunction()

# pitfalls_build_with_all(<target>...): makes a plain build include these targets.
function(pitfalls_build_with_all)
  set_target_properties(${ARGN} PROPERTIES EXCLUDE_FROM_ALL OFF)
endfunction()
