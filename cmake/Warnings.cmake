# pitfalls_warnings(<target> [<lesson id>])
# Turns warnings on. With an id, the warnings that the manifest excuses for that lesson's planted
# fault are turned off.
function(pitfalls_warnings target)
  set(host_flags -Wall -Wextra)
  # g++ wrongly reports an uninitialized value inside CUB, wherever a scan is inlined.
  set(nvcc_flags -Xcompiler=-Wall,-Wextra,-Wno-maybe-uninitialized)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Clang blames the callers of std::stable_sort for a deprecated call inside libstdc++ 12.
    list(APPEND host_flags -Wno-unknown-warning-option -Wno-deprecated-declarations)
  endif()
  if(CMAKE_CUDA_HOST_COMPILER MATCHES "clang[^/]*$")
    list(APPEND nvcc_flags -Xcompiler=-Wno-unknown-warning-option)
  endif()
  if(PITFALLS_WARNINGS_AS_ERRORS)
    list(APPEND host_flags -Werror)
    list(APPEND nvcc_flags --Werror=all-warnings -Xcompiler=-Werror)
  endif()

  # nvcc lets a kernel compare its unsigned index with a signed count, and kernels do.
  get_target_property(libraries ${target} LINK_LIBRARIES)
  if("pitfalls_watched" IN_LIST libraries)
    list(APPEND host_flags -Wno-sign-compare)
  endif()

  foreach(id IN LISTS ARGN)
    pitfalls_json_indices(indices "${PITFALLS_${id}_ENTRY}" excused)
    foreach(index IN LISTS indices)
      pitfalls_lesson_field(excuse ${id} excused ${index})
      if(excuse MATCHES "^-W(.+)")
        list(APPEND host_flags -Wno-${CMAKE_MATCH_1})
        list(APPEND nvcc_flags -Xcompiler=-Wno-${CMAKE_MATCH_1})
      elseif(excuse MATCHES "^nvcc-([0-9]+)$")
        list(APPEND nvcc_flags --diag-suppress=${CMAKE_MATCH_1})
      endif()
    endforeach()
  endforeach()

  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:${host_flags}>"
    "$<$<COMPILE_LANGUAGE:CUDA>:${nvcc_flags}>")
endfunction()
