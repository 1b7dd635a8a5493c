#include "model.hpp"

namespace schedules {
namespace {

bool is_on_device(Cells cells) {
  return cells.buffer == first_on_device || cells.buffer == second_on_device;
}

bool is_queued(Verb verb) {
  return verb <= Verb::download_async || verb == Verb::record_event ||
         verb == Verb::stream_waits_for_event;
}

bool host_waits_for(const Step& step) {
  return step.verb == Verb::download_async ||
         (step.verb == Verb::copy && !(is_on_device(step.to) && is_on_device(step.from))) ||
         (step.verb == Verb::memset && !is_on_device(step.to));
}

bool reads_cells(Verb verb) {
  return verb <= Verb::copy || verb == Verb::download_async || verb == Verb::host_read;
}

bool writes_cells(Verb verb) {
  return verb <= Verb::upload_async || verb == Verb::host_write;
}

Cell value_written(const Step& step, Cell read) {
  switch (step.verb) {
    case Verb::kernel:
    case Verb::host_function:
      return read * 3 + step.value;
    case Verb::copy:
    case Verb::copy_async:
      return read;
    case Verb::memset:
    case Verb::memset_async:
      return step.value % 256 * 0x01010101U;
    default:
      return step.value;
  }
}

}  // namespace

Model::Model() {
  for (int& stream : stream_in_slot_) {
    stream = streams_made_++;
  }
}

void Model::take(const Step& step) {
  Taken taken;
  place(step, taken);
  touch(step, taken);
  for (std::size_t i = 0; i < taken_.size(); ++i) {
    const Taken& other = taken_[i];
    const CellSet contested =
        (taken.written & (other.read | other.written)) | (taken.read & other.written);
    conflicts_ += contested.any() && !taken.up_to_it[i] ? 1 : 0;
  }
  taken_.push_back(taken);
}

/// With all that they come after. To wait for the legacy stream is to wait for all that block.
Model::Steps Model::steps_on(int stream) const {
  Steps steps;
  for (const Taken& taken : taken_) {
    if (taken.stream == stream_in_slot_[stream] ||
        (stream == legacy_stream && taken.is_on_blocking_stream)) {
      steps |= taken.up_to_it;
    }
  }
  return steps;
}

Model::Steps Model::steps_before_next_on(int stream) const {
  Steps steps = before_host_ | steps_on(stream);
  for (const Taken& taken : taken_) {
    if (stream < first_non_blocking_stream && taken.stream == legacy_stream) {
      steps |= taken.up_to_it;
    }
  }
  return steps;
}

void Model::place(const Step& step, Taken& taken) {
  const Verb verb = step.verb;
  taken.up_to_it.set(taken_.size());
  if (is_queued(verb)) {
    taken.stream = stream_in_slot_[step.stream];
    taken.is_on_blocking_stream = step.stream < first_non_blocking_stream;
    taken.up_to_it |= steps_before_next_on(step.stream);
  } else {
    taken.up_to_it |= before_host_;
  }

  if (verb == Verb::stream_waits_for_event || verb == Verb::synchronize_event ||
      verb == Verb::poll_event) {
    taken.up_to_it |= up_to_event_[step.event];
  } else if (verb == Verb::synchronize_stream || verb == Verb::poll_stream) {
    taken.up_to_it |= steps_on(step.stream);
  } else if (verb == Verb::synchronize_device) {
    taken.up_to_it |= ~(~Steps() << taken_.size());
  } else if (verb == Verb::record_event) {
    up_to_event_[step.event] = taken.up_to_it;
  } else if (verb == Verb::replace_stream) {
    stream_in_slot_[step.stream] = streams_made_++;
  }

  if (!is_queued(verb) || host_waits_for(step)) {
    before_host_ |= taken.up_to_it;
  }
}

void Model::touch(const Step& step, Taken& taken) {
  for (int i = 0; i < step.count; ++i) {
    const int from = step.from.first + i * step.stride;
    const int to = step.to.first + i * step.stride;
    const Cell read = values_.buffers[step.from.buffer][from];
    if (reads_cells(step.verb)) {
      taken.read.set(step.from.buffer * cells_in_buffer + from);
    }
    if (writes_cells(step.verb)) {
      taken.written.set(step.to.buffer * cells_in_buffer + to);
      values_.buffers[step.to.buffer][to] = value_written(step, read);
    } else if (reads_cells(step.verb)) {
      values_.seen.push_back(read);
    }
  }
}

}  // namespace schedules
