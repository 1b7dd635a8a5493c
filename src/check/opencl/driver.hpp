/// @file
/// The driver's own functions. The linker's `--wrap` sends every plain call of these to
/// command_wrappers.cpp or object_wrappers.cpp; cmake/Backends.cmake takes the list from this file.
#pragma once

#include <pitfalls/opencl.hpp>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
extern "C" {
decltype(clCreateBuffer) __real_clCreateBuffer;
decltype(clCreateCommandQueue) __real_clCreateCommandQueue;
decltype(clCreateContext) __real_clCreateContext;
decltype(clCreateContextFromType) __real_clCreateContextFromType;
decltype(clCreateImage) __real_clCreateImage;
decltype(clCreateKernel) __real_clCreateKernel;
decltype(clCreateKernelsInProgram) __real_clCreateKernelsInProgram;
decltype(clCreateProgramWithBinary) __real_clCreateProgramWithBinary;
decltype(clCreateProgramWithSource) __real_clCreateProgramWithSource;
decltype(clCreateSubBuffer) __real_clCreateSubBuffer;
decltype(clCreateUserEvent) __real_clCreateUserEvent;
decltype(clEnqueueBarrierWithWaitList) __real_clEnqueueBarrierWithWaitList;
decltype(clEnqueueCopyBuffer) __real_clEnqueueCopyBuffer;
decltype(clEnqueueCopyBufferRect) __real_clEnqueueCopyBufferRect;
decltype(clEnqueueFillBuffer) __real_clEnqueueFillBuffer;
decltype(clEnqueueMapBuffer) __real_clEnqueueMapBuffer;
decltype(clEnqueueMapImage) __real_clEnqueueMapImage;
decltype(clEnqueueMarkerWithWaitList) __real_clEnqueueMarkerWithWaitList;
decltype(clEnqueueNDRangeKernel) __real_clEnqueueNDRangeKernel;
decltype(clEnqueueReadBuffer) __real_clEnqueueReadBuffer;
decltype(clEnqueueReadBufferRect) __real_clEnqueueReadBufferRect;
decltype(clEnqueueReadImage) __real_clEnqueueReadImage;
decltype(clEnqueueTask) __real_clEnqueueTask;
decltype(clEnqueueUnmapMemObject) __real_clEnqueueUnmapMemObject;
decltype(clEnqueueWriteBuffer) __real_clEnqueueWriteBuffer;
decltype(clEnqueueWriteBufferRect) __real_clEnqueueWriteBufferRect;
decltype(clEnqueueWriteImage) __real_clEnqueueWriteImage;
decltype(clFinish) __real_clFinish;
decltype(clFlush) __real_clFlush;
decltype(clGetEventInfo) __real_clGetEventInfo;
decltype(clGetEventProfilingInfo) __real_clGetEventProfilingInfo;
decltype(clGetMemObjectInfo) __real_clGetMemObjectInfo;
decltype(clLinkProgram) __real_clLinkProgram;
decltype(clReleaseCommandQueue) __real_clReleaseCommandQueue;
decltype(clReleaseContext) __real_clReleaseContext;
decltype(clReleaseEvent) __real_clReleaseEvent;
decltype(clReleaseKernel) __real_clReleaseKernel;
decltype(clReleaseMemObject) __real_clReleaseMemObject;
decltype(clReleaseProgram) __real_clReleaseProgram;
decltype(clRetainCommandQueue) __real_clRetainCommandQueue;
decltype(clRetainContext) __real_clRetainContext;
decltype(clRetainEvent) __real_clRetainEvent;
decltype(clRetainKernel) __real_clRetainKernel;
decltype(clRetainMemObject) __real_clRetainMemObject;
decltype(clRetainProgram) __real_clRetainProgram;
decltype(clSetEventCallback) __real_clSetEventCallback;
decltype(clSetKernelArg) __real_clSetKernelArg;
decltype(clWaitForEvents) __real_clWaitForEvents;
}
// NOLINTEND(bugprone-reserved-identifier)
