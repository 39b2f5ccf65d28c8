#include "files.hpp"

#include <array>
#include <fstream>

#include <fmt/format.h>

#include <aprkit/error.hpp>

namespace aprkit::driver {

std::string read_file(const fs::path& path, std::size_t most, std::string_view next_step) {
  std::ifstream file(path, std::ios::binary);
  std::string text;
  std::array<char, 1U << 16U> block{};
  while (file && text.size() <= most)
    text.append(block.data(),
                static_cast<std::size_t>(file.read(block.data(), block.size()).gcount()));
  if (text.size() > most) {
    throw Error(fmt::format("{} is larger than {:g} MiB.\n{}", path.string(),
                            static_cast<double>(most) / (1U << 20U), next_step));
  }
  if (!file.eof()) {
    throw Error(fmt::format("cannot read {}: {}.\n{}", path.string(),
                            std::generic_category().message(errno), next_step));
  }
  return text;
}

void write_file(const fs::path& path, std::string_view text) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << text << std::flush)) {
    throw Error(fmt::format("cannot write {}: {}.\nMake room there, or give another path.",
                            path.string(), std::generic_category().message(errno)));
  }
}

}  // namespace aprkit::driver
