# Looks for the CUDA Toolkit, and runs none of it. Sets PITFALLS_NVCC, which is false if there is no
# nvcc on the PATH.

set(PITFALLS_TOOLKIT_FOLDERS "$ENV{CUDA_HOME};$ENV{CUDA_PATH};/usr/local/cuda;/opt/cuda" CACHE STRING
    "Where to look for a CUDA Toolkit whose nvcc is not on the PATH")

find_program(PITFALLS_NVCC NAMES ${CMAKE_CUDA_COMPILER} $ENV{CUDACXX} nvcc
             PATHS ENV PATH NO_DEFAULT_PATH NO_CACHE)
