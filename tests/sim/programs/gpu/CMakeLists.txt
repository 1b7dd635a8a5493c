# The programs, built with nvcc. This is a folder of its own, as a source has one language in each.

# Sets `out` to what follows `// <key>: ` in the source, or to nothing.
function(read_directive out source key)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(STRINGS "${source}" line REGEX "^// ${key}: " LIMIT_COUNT 1)
  string(REPLACE "// ${key}: " "" value "${line}")
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

function(add_gpu_program program)
  set(source "${programs_dir}/${program}.cu")
  cmake_path(GET program PARENT_PATH folder)
  read_directive(tool "${source}" Sanitizer)
  # A fault may hang a GPU, so one is tried only where the program asks for it.
  if(folder MATCHES "^(not_simulated|never_ends)$" OR NOT (folder STREQUAL "clean" OR tool))
    return()
  endif()

  program_target(target cuda ${program})
  add_library(${target}_code OBJECT EXCLUDE_FROM_ALL "${source}")
  set_source_files_properties("${source}" PROPERTIES LANGUAGE CUDA)
  target_link_libraries(${target}_code PUBLIC pitfalls_cuda)
  if(folder STREQUAL "clean")
    add_dependencies(compile_simulator_programs ${target}_code)
  endif()

  read_directive(needed "${source}" Architecture)
  string(REGEX MATCH "^[0-9]+" architecture "${CMAKE_CUDA_ARCHITECTURES}")
  if(needed GREATER architecture)
    set_target_properties(${target}_code PROPERTIES CUDA_ARCHITECTURES ${needed})
  endif()

  if(NOT PITFALLS_GPU_STATUS STREQUAL "ready")
    return()
  elseif(needed GREATER architecture)
    add_program_test(cuda ${program} skip "it needs sm_${needed}, and this GPU is sm_${architecture}")
  elseif(tool AND NOT PITFALLS_SANITIZER)
    add_program_test(cuda ${program} skip "compute-sanitizer is not installed")
  else()
    add_program_executable(${target} ${target}_code)
    add_program_test(cuda ${program} cuda "${source}" $<TARGET_FILE:${target}> ${PITFALLS_SANITIZER})
  endif()
endfunction()

add_custom_target(compile_simulator_programs)
foreach(program IN LISTS programs)
  add_gpu_program(${program})
endforeach()
