#include "check/check.hpp"
#include "check/opencl/buffers.hpp"
#include "check/opencl/expect.hpp"

#include "out_of_order.hpp"

namespace {

using Kind = check::Event::Kind;
using pitfalls::opencl::context;

// In order, on a device that has no other kind.
cl::CommandQueue unordered_queue() {
  const auto offered = pitfalls::opencl::device().getInfo<CL_DEVICE_QUEUE_PROPERTIES>();
  return cl::CommandQueue(context(), offered & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
}

// The block's buffer has room for this many more, which hold `spare_value`.
constexpr std::size_t spare_samples = 5;
constexpr float spare_value = 3;

std::vector<float> with_spares(std::vector<float> samples) {
  samples.resize(samples.size() + spare_samples, spare_value);
  return samples;
}

// The upload is left on its way, so `contents` has to outlive it.
Block upload(const std::vector<float>& contents) {
  const std::size_t bytes = contents.size() * sizeof(float);
  Block block{cl::Buffer(context(), CL_MEM_READ_WRITE, bytes), contents.size() - spare_samples, {}};
  const cl::CommandQueue uploads(context());
  uploads.enqueueWriteBuffer(block.samples, CL_FALSE, 0, bytes, contents.data(), nullptr,
                             &block.uploaded);
  uploads.flush();
  return block;
}

// Judged by the order that OpenCL promises, as a device is free to keep a stricter one.
void expect_order(const check::opencl::Journal& journal, const std::string& setting) {
  const std::vector<std::size_t> kernels = journal.find(Kind::kernel);
  const std::vector<std::size_t> reads = journal.find(Kind::download);
  const std::size_t upload = 0;
  const std::vector<bool> is_after_upload = journal.following(upload);
  const std::vector<bool> is_before_a_read = journal.preceding(reads);
  const std::vector<bool> is_awaited = journal.preceding(journal.find(Kind::wait));
  for (const std::size_t kernel : kernels) {
    check::expect(is_after_upload[kernel],
                  "On " + setting + ", the kernel is free to start before the upload ends.");
    check::expect(
        is_before_a_read[kernel],
        "On " + setting + ", the read is free to start before the kernel ends, and get old values.",
        {check::cause("nothing makes the read wait for the kernel")});
    check::expect(
        journal.is_flushed_in_time(kernel),
        "On " + setting + ", the read waits for a kernel that may never be sent to the device.",
        {check::cause("the kernel's queue was not flushed")});
  }
  const std::size_t samples = journal.steps[upload].uses.at(0).buffer;
  for (std::size_t step = upload + 1; step < journal.steps.size(); ++step) {
    for (const check::opencl::Use& use : journal.steps[step].uses) {
      check::expect(use.buffer != samples || is_after_upload[step],
                    fmt::format("On {}, {} is free to start before the upload ends.", setting,
                                journal.steps[step].event.name));
    }
  }
  for (const std::size_t read : reads) {
    check::expect(is_awaited[read],
                  "On " + setting + ", the function is free to return before the read ends.");
  }
}

void expect_amplified(const Queues& queues, const std::string& setting,
                      const std::vector<float>& samples, float gain) {
  std::vector<float> contents = with_spares(samples);
  Block block;
  std::vector<float> results;
  const auto journal = check::opencl::journal_of([&] {
    const check::opencl::LateStatus late_status;
    block = upload(contents);
    results = amplify(queues, block, gain);
  });
  const bool has_shortcut = gain == 0 || gain == 1;
  check::expect(has_shortcut ||
                    (!journal.find(Kind::kernel).empty() && !journal.find(Kind::download).empty()),
                "The samples must be scaled by a kernel, and then read from their buffer.");
  expect_order(journal, setting);
  check::expect(
      !check::opencl::buffers::is_mapped(block.samples()),
      "The block's buffer was left mapped, so the pipeline's next kernel may not write it.");

  std::vector<float> expected = samples;
  for (float& sample : expected) {
    sample *= gain;
  }
  check::expect_near(expected, results, 1e-6,
                     {check::input("sample", samples), check::input("gain", gain)});
  check::opencl::expect_work_item_each(journal, has_shortcut ? 0 : samples.size());

  cl::copy(cl::CommandQueue(context()), block.samples, contents.begin(), contents.end());
  check::expect_near(with_spares(expected), contents, 1e-6,
                     {check::cause_if(contents[samples.size()] != spare_value,
                                      "the kernel went past the block's count, in its buffer"),
                      check::cause("the samples in the block's buffer were not scaled in place")});
}

void expect_on_all_queues(const std::vector<float>& samples, float gain) {
  const cl::CommandQueue unordered = unordered_queue();
  const cl::CommandQueue ordered(context());
  expect_amplified({unordered, unordered}, "one out-of-order queue", samples, gain);
  expect_amplified({ordered, cl::CommandQueue(context())}, "two in-order queues", samples, gain);
  expect_amplified({unordered, unordered_queue()}, "two out-of-order queues", samples, gain);
  expect_amplified({ordered, ordered}, "one in-order queue", samples, gain);
}

}  // namespace

TEST_CASE("the example") {
  expect_on_all_queues({1, 2, 3, 4}, 10);
}

// Few sizes, as PoCL compiles a kernel anew for each shape of work-group.
TEST_CASE("random samples") {
  for (const std::size_t size : {1, 4099}) {
    expect_on_all_queues(check::random_reals(size, -1, 1),
                         static_cast<float>(check::random_real(2, 9)));
  }
}

TEST_CASE("loud samples, and gains that are negative or below 1") {
  for (const float gain : {-2.5F, 0.125F, 1e9F}) {
    expect_on_all_queues({0, -1e20F, 16'777'218.0F, 1e-6F}, gain);
  }
}

TEST_CASE("gains of 0 and 1") {
  for (const float gain : {0.0F, 1.0F}) {
    expect_on_all_queues(check::random_reals(4, -1, 1), gain);
  }
}

TEST_CASE("the work runs on the device") {
  const cl::CommandQueue queue(context());
  const std::vector<float> contents = with_spares(std::vector<float>(4099, 1));
  check::opencl::expect_results_from_kernels(
      [&] { return amplify({queue, queue}, upload(contents), 2).at(0) == 2; });
}

TEST_CASE("very many samples") {
  check::past_the_caps(40, [](std::size_t size) {
    expect_amplified({unordered_queue(), unordered_queue()}, "two out-of-order queues",
                     check::patterned(size, check::random_reals(1009, -1, 1)), 3);
  });
}
