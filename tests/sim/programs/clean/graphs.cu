// A graph with two branches: captured, launched again and again, looked into and updated.
#include "tell.cuh"

__global__ void add(char sign, int* number, int amount) {
  *number += sign * amount;
}

__global__ void multiply(int* numbers) {
  numbers[2] = numbers[0] * numbers[1];
}

cudaStream_t trunk;
cudaStream_t branch;
cudaEvent_t event;
int* numbers;
int* pinned;
int rounds;

void make_wait(cudaStream_t waiter, cudaStream_t other) {
  DO(cudaEventRecord(event, other));
  DO(cudaStreamWaitEvent(waiter, event));
}

cudaGraph_t capture_diamond(int amount) {
  cudaGraph_t graph = nullptr;
  DO(cudaStreamBeginCapture(trunk, cudaStreamCaptureModeGlobal));
  DO(cudaMemsetAsync(numbers + 1, 0, sizeof(int), trunk));
  DO(cudaMemcpyAsync(numbers, pinned, sizeof(int), cudaMemcpyHostToDevice, trunk));
  make_wait(branch, trunk);
  add<<<1, 1, 0, trunk>>>(1, numbers, 1);
  add<<<1, 1, 0, branch>>>(1, numbers + 1, amount);
  make_wait(trunk, branch);
  multiply<<<1, 1, 0, trunk>>>(numbers);
  DO(cudaMemcpyAsync(pinned, numbers + 2, sizeof(int), cudaMemcpyDeviceToHost, trunk));
  DO(cudaLaunchHostFunc(trunk, [](void*) { ++rounds; }, nullptr));
  DO(cudaStreamEndCapture(trunk, &graph));
  return graph;
}

int result_of(cudaGraphExec_t executable) {
  *pinned = 1;
  DO(cudaGraphLaunch(executable, trunk));
  DO(cudaStreamSynchronize(trunk));
  return *pinned;
}

/// Returns the node that adds to the second number.
cudaGraphNode_t look_into(cudaGraph_t graph) {
  cudaGraphNode_t nodes[10] = {};
  cudaGraphNode_t wanted = nullptr;
  size_t count = 0;
  TRY(cudaGraphGetRootNodes(graph, nullptr, &count));
  TELL(count);
  count = 10;
  TRY(cudaGraphGetNodes(graph, nodes, &count));
  int of_each_type[4] = {};
  for (size_t i = 0; i < count; ++i) {
    cudaGraphNodeType type{};
    cudaKernelNodeParams launch{};
    DO(cudaGraphNodeGetType(nodes[i], &type));
    ++of_each_type[type];
    if (type == cudaGraphNodeTypeMemset) {
      TRY(cudaGraphKernelNodeGetParams(nodes[i], &launch));
    } else if (type == cudaGraphNodeTypeKernel) {
      DO(cudaGraphKernelNodeGetParams(nodes[i], &launch));
      if (launch.func == (void*)add && *static_cast<int**>(launch.kernelParams[1]) == numbers + 1) {
        TELL(*static_cast<int*>(launch.kernelParams[2]));
        wanted = nodes[i];
      }
    }
  }
  tell_all("kernels, copies, memsets, host functions", of_each_type, 4);
  return wanted;
}

void change_one_node(cudaGraphExec_t executable, cudaGraph_t graph) {
  cudaGraphNode_t node = look_into(graph);
  cudaKernelNodeParams launch{};
  DO(cudaGraphKernelNodeGetParams(node, &launch));
  int amount = 50;
  void* arguments[] = {launch.kernelParams[0], launch.kernelParams[1], &amount};
  launch.kernelParams = arguments;
  TRY(cudaGraphExecKernelNodeSetParams(executable, node, &launch));
  TELL(result_of(executable));

  amount = 60;
  TRY(cudaGraphKernelNodeSetParams(node, &launch));
  TELL(result_of(executable));
  cudaGraphExec_t second = nullptr;
  TRY(cudaGraphInstantiateWithFlags(&second, graph, 0));
  TELL(result_of(second));
  DO(cudaGraphExecDestroy(second));
}

void update_from(cudaGraphExec_t executable, cudaGraph_t graph) {
  cudaGraphExecUpdateResultInfo outcome{};
  TRY(cudaGraphExecUpdate(executable, graph, &outcome));
  TELL(outcome.result);
  DO(cudaGraphDestroy(graph));
  TELL(result_of(executable));
}

int main() {
  DO(cudaStreamCreateWithFlags(&trunk, cudaStreamNonBlocking));
  DO(cudaStreamCreateWithFlags(&branch, cudaStreamNonBlocking));
  DO(cudaEventCreate(&event));
  DO(cudaMalloc(&numbers, 3 * sizeof(int)));
  DO(cudaMallocHost(&pinned, sizeof(int)));

  cudaGraph_t graph = capture_diamond(3);
  cudaGraphExec_t executable = nullptr;
  TRY(cudaGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  TRY(cudaGraphUpload(executable, trunk));
  DO(cudaDeviceSynchronize());
  TELL(rounds);
  TELL(result_of(executable));
  DO(cudaGraphLaunch(executable, trunk));
  DO(cudaGraphLaunch(executable, branch));
  DO(cudaStreamSynchronize(branch));
  std::printf("launches on two streams keep their order: %d after %d rounds\n", *pinned, rounds);

  change_one_node(executable, graph);
  DO(cudaGraphDestroy(graph));
  update_from(executable, capture_diamond(7));
  DO(cudaStreamBeginCapture(trunk, cudaStreamCaptureModeGlobal));
  multiply<<<1, 1, 0, trunk>>>(numbers);
  DO(cudaStreamEndCapture(trunk, &graph));
  update_from(executable, graph);

  TRY(cudaGraphExecDestroy(executable));
  DO(cudaFreeHost(pinned));
  DO(cudaFree(numbers));
  DO(cudaEventDestroy(event));
  DO(cudaStreamDestroy(trunk));
  DO(cudaStreamDestroy(branch));
}
