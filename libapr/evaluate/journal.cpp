#include "evaluate/journal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr std::size_t checksum_size = 8;

std::string checksum(std::string_view text) {
  return to_hex(digest_of(text)).substr(0, checksum_size);
}

[[noreturn]] void fail_to_write(const fs::path& path) {
  throw Error(fmt::format("cannot write to {}: {}.\nMake room there, and go on with --resume.",
                          path.string(), last_error()));
}

}  // namespace

Journal::Journal(const fs::path& path)
    : path_(path),
      file_(::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NOFOLLOW, 0666)) {
  if (!file_) fail_to_write(path);
  const std::string text = read_file(path);
  for (const std::string_view line : split_lines(text)) {
    const std::size_t gap = line.find(' ');
    if (!line.ends_with('\n') || gap == std::string_view::npos ||
        line.size() < gap + checksum_size + 3)
      continue;
    const std::string_view entry = line.substr(0, line.size() - checksum_size - 2);
    if (line.substr(entry.size() + 1, checksum_size) == checksum(entry))
      earlier_[std::string(entry.substr(0, gap))] = entry.substr(gap + 1);
  }
  if (::ftruncate(file_.get(), static_cast<off_t>(text.rfind('\n') + 1)) != 0) fail_to_write(path);
}

std::optional<std::string_view> Journal::find(const Digest& key) const {
  const auto found = earlier_.find(to_hex(key));
  return found == earlier_.end() ? std::nullopt : std::optional<std::string_view>(found->second);
}

void Journal::add(const Digest& key, std::string_view value) {
  const std::string entry = fmt::format("{} {}", to_hex(key), value);
  const std::string line = fmt::format("{} {}\n", entry, checksum(entry));
  const std::scoped_lock lock(mutex_);
  for (std::string_view rest = line; !rest.empty();) {
    const ssize_t written = ::write(file_.get(), rest.data(), rest.size());
    if (written < 0) fail_to_write(path_);
    rest.remove_prefix(static_cast<std::size_t>(written));
  }
}

}  // namespace aprkit::detail
