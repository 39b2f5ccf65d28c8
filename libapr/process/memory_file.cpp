#include "process/memory_file.hpp"

#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>

namespace aprkit::detail {

MemoryFile::MemoryFile() : file_(checked(::memfd_create("aprkit", MFD_CLOEXEC), "memfd_create")) {}

void MemoryFile::assign(std::string_view contents) const {
  checked(::ftruncate(file_.get(), static_cast<off_t>(contents.size())), "ftruncate");
  for (std::size_t done = 0; done < contents.size();) {
    done += static_cast<std::size_t>(checked(
        ::pwrite(file_.get(), &contents[done], contents.size() - done, static_cast<off_t>(done)),
        "pwrite"));
  }
  checked(::lseek(file_.get(), 0, SEEK_SET), "lseek");
}

std::string MemoryFile::read(std::size_t most) const {
  struct stat status{};
  checked(::fstat(file_.get(), &status), "fstat");
  const auto size = static_cast<std::size_t>(status.st_size);
  std::string contents(std::min(size, most), '\0');
  const auto start = static_cast<off_t>(size - contents.size());
  contents.resize(static_cast<std::size_t>(
      checked(::pread(file_.get(), contents.data(), contents.size(), start), "pread")));
  return contents;
}

}  // namespace aprkit::detail
