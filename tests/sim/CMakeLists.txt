# The simulator's own tests, with a folder for each kind.

file(GLOB parts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
list(TRANSFORM parts REPLACE "/CMakeLists.txt" "")
foreach(part IN LISTS parts)
  add_subdirectory(${part})
endforeach()
