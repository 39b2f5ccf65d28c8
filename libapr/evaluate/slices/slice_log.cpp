#include "evaluate/slices/slice_log.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>

#include "process/tree.hpp"
#include "support/descriptor.hpp"

namespace aprkit::detail {
namespace {

template <class Item>
std::vector<Item> items_at(const Descriptor& file, std::uint64_t offset, std::size_t count) {
  std::vector<Item> items(count);
  if (::pread(file.get(), items.data(), count * sizeof(Item), static_cast<off_t>(offset)) < 0)
    items.assign(count, {});
  return items;
}

template <class Item>
std::vector<Item> take_items(std::string_view& bytes, std::size_t count) {
  std::vector<Item> items(std::min(count, bytes.size() / sizeof(Item)));
  bytes.copy(reinterpret_cast<char*>(items.data()), items.size() * sizeof(Item));
  bytes.remove_prefix(items.size() * sizeof(Item));
  return items;
}

class SliceLogReader {
public:
  SliceLogReader(const fs::path& file, std::uint32_t features)
      : file_(::open(file.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)),
        features_(features) {}

  SliceLog read() {
    const aprkit_slice_header header = items_at<aprkit_slice_header>(file_, 0, 1).front();
    constexpr std::uint32_t most_processes = 100'000;
    std::uint32_t count = std::min(header.processes, most_processes);
    while (count > 0 && aprkit_process_offset(count, features_) > aprkit_slice_log_bytes) --count;
    log_.processes.resize(count);
    const std::vector<char> records = items_at<char>(
        file_, sizeof header, std::min<std::uint64_t>(header.recorded_bytes, aprkit_record_bytes));
    read_records({records.data(), records.size()});
    for (std::uint32_t number = 0; number < count; ++number) read_process(number);
    return std::move(log_);
  }

private:
  void add_slice(SlicedProcess& process, const aprkit_call& call, std::vector<Feature> features) {
    std::erase_if(features, [&](Feature feature) { return feature >= features_; });
    if (features.empty()) return;
    process.first_calls.try_emplace(call.hash, call.number);
    log_.slices.try_emplace(call.hash, std::move(features));
  }

  static void add_call(SlicedProcess& process, const aprkit_call& call) {
    if (process.calls.empty() || call.number > process.calls.back().number)
      process.calls.push_back(call);
    // A call that was still open at the last moment has gone on since.
    if (call.number == process.calls.back().number) process.calls.back() = call;
  }

  void read_records(std::string_view rest) {
    while (rest.size() >= sizeof(aprkit_record)) {
      std::string_view bytes = rest;
      const aprkit_record record = take_items<aprkit_record>(bytes, 1).front();
      if (record.bytes < sizeof record || record.bytes > rest.size()) return;
      bytes = bytes.substr(0, record.bytes - sizeof record);
      rest.remove_prefix(record.bytes);
      if (record.is_whole == 0 || record.process >= log_.processes.size()) continue;
      SlicedProcess& process = log_.processes[record.process];
      const std::vector<aprkit_call> calls = take_items<aprkit_call>(bytes, record.calls);
      if (record.features > 0 && !calls.empty()) {
        add_slice(process, calls.front(), take_items<Feature>(bytes, record.features));
        continue;
      }
      for (const aprkit_call& call : calls) add_call(process, call);
      process.output += bytes.substr(0, record.text_bytes);
      process.moments.push_back(
          {process.calls.empty() ? 0 : process.calls.back().number, process.output.size()});
    }
  }

  void read_process(std::uint32_t number) {
    const std::uint64_t offset = aprkit_process_offset(number, features_);
    const aprkit_process area = items_at<aprkit_process>(file_, offset, 1).front();
    SlicedProcess& process = log_.processes[number];
    process.has_exited = area.has_exited != 0;
    process.status = static_cast<int>(area.status);
    process.call_count = area.calls;
    for (std::uint32_t back = std::min<std::uint32_t>(area.calls, aprkit_recent_calls);
         back-- > 0;) {
      const aprkit_call& call = area.recent[(area.calls - back) % aprkit_recent_calls];
      if (call.number == area.calls - back) add_call(process, call);
    }
    add_slice(
        process, area.recent[area.calls % aprkit_recent_calls],
        items_at<Feature>(file_, offset + sizeof area, std::min(area.open_features, features_)));
    for (std::uint32_t back = 1; back <= std::min<std::uint32_t>(area.depth, aprkit_stack_sites);
         ++back) {
      const std::uint32_t site = area.stack[(area.depth - back) % aprkit_stack_sites];
      if (site < features_ / 3) process.stack.push_back(site);
    }
  }

  Descriptor file_;
  std::uint32_t features_;
  SliceLog log_;
};

}  // namespace

void create_slice_log(const fs::path& file, const aprkit_slice_header& header) {
  remove_tree(file);
  write_file(file, {reinterpret_cast<const char*>(&header), sizeof header});
  fs::resize_file(file, aprkit_slice_log_bytes);
}

SliceLog read_slice_log(const fs::path& file, std::uint32_t features) {
  return SliceLogReader(file, features).read();
}

}  // namespace aprkit::detail
