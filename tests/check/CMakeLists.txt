# The tests of the check library, on each back end that works here. Elsewhere they only compile.
add_subdirectory(backend cpu)
if(PITFALLS_HAS_NVCC)
  add_subdirectory(backend cuda)
endif()
