add_executable(bench_loop EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(bench_loop PRIVATE bench_common pitfalls_command pseudo_terminal)
set_target_properties(bench_loop PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
pitfalls_warnings(bench_loop)

add_custom_target(run_bench_loop COMMAND bench_loop USES_TERMINAL)
