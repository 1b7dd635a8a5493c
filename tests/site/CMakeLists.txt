# The generator's own tests, which need none of the site's tools. The target check_site, in
# src/site/, tests the built site in a browser.

add_executable(site_tests pages.cpp record.cpp search.cpp)
target_link_libraries(site_tests PRIVATE pitfalls_site doctest_main)
target_compile_definitions(site_tests PRIVATE "PITFALLS_SOURCE_DIR=\"${PITFALLS_COURSE_DIR}\"")
pitfalls_warnings(site_tests)
add_test(NAME site.generator COMMAND site_tests)
set_tests_properties(site.generator PROPERTIES LABELS site)

find_package(Git QUIET)
if(Git_FOUND)
  add_test(NAME site.download COMMAND "${CMAKE_COMMAND}" "-DCOURSE=${PITFALLS_COURSE_DIR}"
           "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/download" -P "${CMAKE_CURRENT_SOURCE_DIR}/download.cmake")
  set_tests_properties(site.download PROPERTIES LABELS site)
endif()
