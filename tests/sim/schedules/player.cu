#include <algorithm>
#include <stdexcept>

#include "schedule.hpp"

namespace schedules {
namespace {

void check(cudaError_t status) {
  if (status != cudaSuccess) {
    throw std::runtime_error(cudaGetErrorName(status));
  }
}

struct Mix {
  Cell* to;
  const Cell* from;
  int count;
  size_t stride;
  Cell value;

  __host__ __device__ void apply(int i) const { to[i * stride] = from[i * stride] * 3 + value; }
};

__global__ void mix_on_device(Mix mix) {
  mix.apply(static_cast<int>(blockIdx.x));
}

void mix_on_host(void* data) {
  const Mix* mix = static_cast<Mix*>(data);
  for (int i = 0; i < mix->count; ++i) {
    mix->apply(i);
  }
  delete mix;
}

template <typename Query>
void poll(Query query) {
  cudaError_t status = query();
  while (status == cudaErrorNotReady) {
    status = query();
  }
  check(status);
}

class Player {
 public:
  Player() {
    constexpr size_t bytes = cells_in_buffer * sizeof(Cell);
    check(cudaMalloc(&buffers_[first_on_device], bytes));
    check(cudaMalloc(&buffers_[second_on_device], bytes));
    check(cudaMallocHost(&buffers_[pinned], bytes));
    check(cudaMallocManaged(&buffers_[managed], bytes));
    for (Cell* buffer : buffers_) {
      check(cudaMemset(buffer, 0, bytes));
    }
    for (int stream = stream_of_thread + 1; stream < stream_count; ++stream) {
      create_stream(stream);
    }
    for (cudaEvent_t& event : events_) {
      check(cudaEventCreate(&event));
    }
    check(cudaDeviceSynchronize());
  }

  ~Player() { cudaDeviceReset(); }

  void take(const Step& step) {
    Cell* const to = buffers_[step.to.buffer] + step.to.first;
    const Cell* const from = buffers_[step.from.buffer] + step.from.first;
    const size_t bytes = step.count * sizeof(Cell);
    const Mix mix{to, from, step.count, static_cast<size_t>(step.stride), step.value};
    cudaStream_t stream = streams_[step.stream];
    cudaEvent_t event = events_[step.event];
    Cell pageable[cells_in_buffer];
    switch (step.verb) {
      case Verb::kernel:
        mix_on_device<<<step.count, 1, 0, stream>>>(mix);
        return check(cudaGetLastError());
      case Verb::host_function:
        return check(cudaLaunchHostFunc(stream, mix_on_host, new Mix(mix)));
      case Verb::copy_async:
        return check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream));
      case Verb::copy:
        return check(cudaMemcpy(to, from, bytes, cudaMemcpyDefault));
      case Verb::memset_async:
        return check(cudaMemsetAsync(to, static_cast<int>(step.value % 256), bytes, stream));
      case Verb::memset:
        return check(cudaMemset(to, static_cast<int>(step.value % 256), bytes));
      case Verb::upload_async:
        std::fill_n(pageable, step.count, step.value);
        check(cudaMemcpyAsync(to, pageable, bytes, cudaMemcpyHostToDevice, stream));
        std::fill_n(static_cast<volatile Cell*>(pageable), step.count, 0);
        return;
      case Verb::download_async:
        check(cudaMemcpyAsync(pageable, from, bytes, cudaMemcpyDeviceToHost, stream));
        return look_at(pageable, step);
      case Verb::host_write:
        for (int i = 0; i < step.count; ++i) {
          to[i * mix.stride] = step.value;
        }
        return;
      case Verb::host_read:
        return look_at(from, step);
      case Verb::record_event:
        return check(cudaEventRecord(event, stream));
      case Verb::stream_waits_for_event:
        return check(cudaStreamWaitEvent(stream, event));
      case Verb::synchronize_stream:
        return check(cudaStreamSynchronize(stream));
      case Verb::synchronize_event:
        return check(cudaEventSynchronize(event));
      case Verb::synchronize_device:
        return check(cudaDeviceSynchronize());
      case Verb::poll_stream:
        return poll([&] { return cudaStreamQuery(stream); });
      case Verb::poll_event:
        return poll([&] { return cudaEventQuery(event); });
      case Verb::replace_stream:
        check(cudaStreamDestroy(stream));
        return create_stream(step.stream);
    }
  }

  Values finish() {
    check(cudaDeviceSynchronize());
    for (int buffer = 0; buffer < buffer_count; ++buffer) {
      auto& cells = values_.buffers[buffer];
      check(cudaMemcpy(cells.data(), buffers_[buffer], sizeof(cells), cudaMemcpyDefault));
    }
    return values_;
  }

 private:
  void create_stream(int number) {
    const bool blocks = number < first_non_blocking_stream;
    check(cudaStreamCreateWithFlags(&streams_[number], blocks ? 0 : cudaStreamNonBlocking));
  }

  void look_at(const Cell* cells, const Step& step) {
    for (std::ptrdiff_t i = 0; i < step.count; ++i) {
      const Cell cell = cells[i * step.stride];
      values_.seen.push_back(cell);
    }
  }

  Cell* buffers_[buffer_count] = {};
  cudaStream_t streams_[stream_count] = {cudaStreamLegacy, cudaStreamPerThread};
  cudaEvent_t events_[event_count] = {};
  Values values_;
};

}  // namespace

Values play(const Schedule& schedule) {
  Player player;
  for (const Step& step : schedule) {
    player.take(step);
  }
  return player.finish();
}

}  // namespace schedules
