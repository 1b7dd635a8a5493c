# Benchmarks. None is built, or run, unless it is asked for. Their figures are in
# docs/speed.md, and for grading, in docs/teachers.md.

add_library(bench_common OBJECT EXCLUDE_FROM_ALL common/figures.cpp)
target_include_directories(bench_common PUBLIC common)
target_link_libraries(bench_common PUBLIC fmt::fmt)
pitfalls_warnings(bench_common)

add_subdirectory(loop)
add_subdirectory(simulator)
add_subdirectory(grading)
if(PITFALLS_HAS_NVCC)
  add_subdirectory(solutions)
endif()

# One after the other, as each needs the machine to itself.
set(run "${CMAKE_COMMAND}" --build "${CMAKE_BINARY_DIR}" --target)
set(steps COMMAND ${run} run_bench_loop COMMAND ${run} run_bench_simulator)
if(PITFALLS_GPU_STATUS STREQUAL "ready")
  list(APPEND steps COMMAND ${run} run_bench_solutions)
endif()
add_custom_target(bench ${steps} USES_TERMINAL VERBATIM)
