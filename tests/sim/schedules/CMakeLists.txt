# The simulator's streams: random schedules against a model, and what a harness sees of the queue.
pitfalls_add_simulated_code(schedule_player player.cu kernels.cu)
add_executable(schedule_tests control_test.cpp model.cpp schedules_test.cpp)
target_link_libraries(schedule_tests PRIVATE schedule_player pitfalls_simulator doctest_main)
set_target_properties(schedule_tests PROPERTIES UNITY_BUILD ON)
pitfalls_warnings(schedule_tests)
add_test(NAME simulator.schedules COMMAND schedule_tests)
set_tests_properties(simulator.schedules PROPERTIES LABELS simulator)
