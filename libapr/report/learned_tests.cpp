#include <fmt/format.h>

#include <aprkit/aprkit.hpp>

#include "support/files.hpp"
#include "support/shell.hpp"

#include <algorithm>
#include <array>

namespace aprkit {
namespace {

namespace fs = std::filesystem;

std::string line_of(const std::vector<std::string>& arguments) {
  std::string line;
  for (const std::string& argument : arguments)
    line += (line.empty() ? "" : " ") + detail::quote_word(argument);
  return line + '\n';
}

}  // namespace

std::vector<std::string> save_tests(std::span<const Patch> refuted,
                                    std::span<const Example> answers, const fs::path& folder) {
  std::vector<std::string> names;
  std::vector<Input> saved;
  const auto save = [&](std::string_view sort, const Input& input, const char* suffix,
                        std::string_view expectation) {
    if (std::ranges::count(saved, input) > 0) return;
    saved.push_back(input);
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    const auto is_taken = [&](const std::string& name) {
      return std::ranges::any_of(
          std::array{".in", ".out", ".args", ".exit"}, [&](const char* ending) {
            return fs::exists(fs::symlink_status(folder / (name + ending), ignored));
          });
    };
    std::string name;
    for (int number = 1; name.empty() || is_taken(name); ++number)
      name = fmt::format("{}-{}", sort, number);
    detail::write_file(folder / (name + suffix), expectation);
    detail::write_file(folder / (name + ".in"), input.text);
    if (!input.arguments.empty())
      detail::write_file(folder / (name + ".args"), line_of(input.arguments));
    names.push_back(std::move(name));
  };
  for (const Example& answer : answers) save("answer", answer.input, ".out", answer.output);
  for (const Patch& patch : refuted) {
    for (const auto& [oracle, judgement] : patch.evidence) {
      if (judgement.finding == Finding::refutes && judgement.input)
        save("witness", *judgement.input, ".exit", "0\n");
    }
  }
  return names;
}

std::vector<std::string> save_differences(std::span<const Patch> patches, const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code ignored;
  for (std::size_t index = 0; index < patches.size(); ++index) {
    int number = 0;
    for (const Difference& difference : patches[index].differences) {
      if (difference.test.empty()) continue;
      fs::create_directories(folder, ignored);
      std::string name;
      while (name.empty() || fs::exists(fs::symlink_status(folder / name, ignored)))
        name = fmt::format("patch-{}-difference-{}.{}", index + 1, ++number,
                           difference.is_call ? "c" : "sh");
      detail::write_file(folder / name, difference.test);
      if (!difference.is_call)
        fs::permissions(folder / name, fs::perms::owner_exec, fs::perm_options::add, ignored);
      names.push_back(std::move(name));
    }
  }
  return names;
}

}  // namespace aprkit
