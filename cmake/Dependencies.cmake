# Finds each package, else fetches a pinned release, else says in one message what to install.

include(Fetch)

# Sets `fetched`, or adds a line to `_pitfalls_missing`.
function(_pitfalls_fetch_or_report package name remedy)
  # A workspace borrows what was fetched for the build that made its command.
  string(REGEX REPLACE "/bin/[^/]+$" "" command_build "${PITFALLS_COMMAND}")
  pitfalls_fetch(${package} "${CMAKE_BINARY_DIR}" ${command_build})
  if(NOT fetched)
    string(APPEND _pitfalls_missing "  ${name}: install ${remedy}\n    (download: ${problem})\n")
  endif()
  return(PROPAGATE fetched _pitfalls_missing)
endfunction()

# _pitfalls_require(<package> <oldest version> <Debian package> <include folder> [<source>])
# Provides <package>::<package>. The last two arguments are paths in the fetched release, whose
# own CMake project is left alone: it would add options, tests and install rules to ours.
function(_pitfalls_require package version debian_package include_folder)
  find_package(${package} ${version} CONFIG QUIET)
  if(${package}_FOUND)
    return()
  endif()
  _pitfalls_fetch_or_report(${package} "${package} ${version} or newer" ${debian_package})
  if(NOT fetched)
    return(PROPAGATE _pitfalls_missing)
  endif()

  set(target pitfalls_fetched_${package})
  if(ARGN)
    add_library(${target} STATIC EXCLUDE_FROM_ALL "${fetched}/${ARGN}")
    target_include_directories(${target} SYSTEM PRIVATE "${fetched}/${include_folder}")
  else()
    add_library(${target} INTERFACE)
  endif()
  target_include_directories(${target} SYSTEM INTERFACE "${fetched}/${include_folder}")
  add_library(${package}::${package} ALIAS ${target})
endfunction()

# Takes find_package's options. CCCL accepts a request only for its own major version.
macro(_pitfalls_find_cccl)
  foreach(version 3 2.8)
    if(NOT CCCL_FOUND)
      find_package(CCCL ${version} CONFIG QUIET COMPONENTS Thrust ${ARGN})
    endif()
  endforeach()
endmacro()

# Provides thrust_create_target(). CCCL marks its own headers as system headers; they must not be
# given with -isystem, or nvcc would prefer those of its toolkit.
function(_pitfalls_require_thrust)
  set(CCCL_ENABLE_DEFAULT_THRUST_TARGET OFF)
  set(CMAKE_MESSAGE_LOG_LEVEL WARNING) # some releases ignore QUIET
  string(REGEX REPLACE "/bin/[^/]+$" "" nvcc_toolkit "${PITFALLS_NVCC}")
  foreach(folder IN ITEMS ${CCCL_DIR} ${CUDAToolkit_LIBRARY_DIR} ${CUDAToolkit_LIBRARY_ROOT}
                          ${nvcc_toolkit} ${PITFALLS_TOOLKIT_FOLDERS})
    _pitfalls_find_cccl(NO_DEFAULT_PATH PATHS "${folder}"
                        PATH_SUFFIXES cmake/cccl lib/cmake/cccl lib64/cmake/cccl)
  endforeach()
  _pitfalls_find_cccl()
  if(CCCL_FOUND)
    return()
  endif()
  unset(CMAKE_MESSAGE_LOG_LEVEL)
  _pitfalls_fetch_or_report(CCCL "Thrust, from CCCL 2.8 or newer"
                            "CUDA Toolkit 12.9 or newer, or conda-forge's cccl")
  if(fetched)
    find_package(CCCL CONFIG QUIET REQUIRED COMPONENTS Thrust
                 NO_DEFAULT_PATH PATHS "${fetched}/lib/cmake/cccl")
  endif()
  return(PROPAGATE _pitfalls_missing)
endfunction()

set(_pitfalls_missing "")

if(PITFALLS_HAS_NVCC)
  find_package(CUDAToolkit REQUIRED)
endif()
find_package(Threads REQUIRED)

_pitfalls_require_thrust()
_pitfalls_require(doctest 2.4.9 doctest-dev .)
_pitfalls_require(fmt 9 libfmt-dev include src/format.cc)
if(PITFALLS_BUILDS_COMMAND OR NOT DEFINED PITFALLS_BUILDS_COMMAND)
  _pitfalls_require(nlohmann_json 3.10 nlohmann-json3-dev include)
  _pitfalls_require(CLI11 2.1 libcli11-dev include)
endif()

if(_pitfalls_missing)
  message(FATAL_ERROR
    "These are missing, and could not be fetched from ${PITFALLS_DOWNLOAD_SITE}:\n"
    "${_pitfalls_missing}"
    "The package names are Debian's and Ubuntu's. The course's docs/machines.md covers other systems.")
endif()

find_package(OpenCL QUIET)
find_path(PITFALLS_OPENCL_HPP_DIR CL/opencl.hpp)
set(PITFALLS_HAS_OPENCL OFF)
if(OpenCL_FOUND AND PITFALLS_OPENCL_HPP_DIR)
  set(PITFALLS_HAS_OPENCL ON)
endif()
