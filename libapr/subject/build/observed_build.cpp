#include "subject/build/observed_build.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <span>

#include <fmt/format.h>

#include "runtime/compilers.h"

namespace aprkit::detail {
namespace {

constexpr const char* library_name = "observer.so";
constexpr const char* record_name = "aprkit-build-record";

/// Wrappers such as libtool and ccache start one of these in the end.
bool compiles(std::span<const std::string> words) {
  constexpr std::array compilers = {APRKIT_C_COMPILERS};
  const std::string name = fs::path(words.front()).filename();
  return std::ranges::any_of(
             compilers, [&](const char* glob) { return ::fnmatch(glob, name.c_str(), 0) == 0; }) &&
         std::ranges::none_of(words, [](const std::string& word) {
           return word == "-E" || word == "-M" || word == "-MM" || word == "-cc1";
         });
}

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::vector<std::string> start_observing(const Worker& worker,
                                         const std::vector<std::string>& added_flags) {
  // LD_PRELOAD cannot take a path with a space, as the installation's may have.
  fs::copy_file(support_folder() / library_name, worker.tmp() / library_name);
  write_file(worker.tmp() / record_name, "");
  return {
      "LD_PRELOAD=" + (worker.tmp_inside() / library_name).string() + " " + variable("LD_PRELOAD"),
      "APRKIT_BUILD_RECORD=" + (worker.tmp_inside() / record_name).string(),
      fmt::format("APRKIT_ADDED_FLAGS={}", fmt::join(added_flags, " ")),
      // A sanitized tool that the build runs would refuse to start behind another library. With
      // added flags, it would also fail for leaks that the project has never minded.
      fmt::format("ASAN_OPTIONS=verify_asan_link_order=0:{}{}", variable("ASAN_OPTIONS"),
                  added_flags.empty() ? "" : ":detect_leaks=0")};
}

std::vector<CompileCommand> observed_commands(const Worker& worker) {
  return parse_build_records(read_file(worker.tmp() / record_name));
}

std::vector<CompileCommand> parse_build_records(std::string_view records) {
  std::vector<std::string> fields;
  for (std::size_t end = 0; (end = records.find('\0')) != std::string_view::npos;) {
    fields.emplace_back(records.substr(0, end));
    records.remove_prefix(end + 1);
  }
  std::vector<CompileCommand> commands;
  for (std::span<const std::string> rest = fields; rest.size() > 2;) {
    const std::string_view digits = rest[0];
    std::size_t count = 0;
    std::from_chars(digits.begin(), digits.end(), count);
    if (count == 0 || count > rest.size() - 2) break;
    const fs::path directory = rest[1];
    const auto words = rest.subspan(2, count);
    rest = rest.subspan(2 + count);
    if (!compiles(words)) continue;
    for (const std::string& word : words) {
      if (!word.ends_with(".c") || word.starts_with('-')) continue;
      commands.push_back(
          {directory, (directory / word).lexically_normal(), {words.begin() + 1, words.end()}});
    }
  }
  return commands;
}

}  // namespace aprkit::detail
