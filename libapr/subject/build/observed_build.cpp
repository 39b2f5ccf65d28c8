#include "subject/build/observed_build.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <set>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/StringExtras.h>

#include "runtime/compilers.h"
#include "subject/build/compile_database.hpp"

namespace aprkit::detail {
namespace {

constexpr const char* library_name = "observer.so";
constexpr const char* record_name = "aprkit-build-record";

/// Wrappers such as libtool and ccache start a compiler in the end.
bool reads_c(std::span<const std::string> words) {
  return is_compiler_name(words.front()) &&
         std::ranges::none_of(words, [](const std::string& word) {
           return word == "-M" || word == "-MM" || word == "-cc1" || word == "c-header";
         });
}

void add_argument(const std::string& field, std::vector<std::string>& words) {
  if (field.starts_with("@\n")) {
    std::ranges::move(words_of_response_file(field.substr(2)), std::back_inserter(words));
  } else {
    words.push_back(field);
  }
}

/// An empty entry stands for the working folder.
void add_search_path(llvm::StringRef folders, const char* flag, std::vector<std::string>& words) {
  if (folders.empty()) return;
  for (const llvm::StringRef folder : llvm::split(folders, ':'))
    words.push_back(flag + (folder.empty() ? "." : folder.str()));
}

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::vector<std::string> start_observing(const Worker& worker,
                                         const std::vector<std::string>& added_flags) {
  // LD_PRELOAD cannot take a path with a space, as the installation's may have.
  remove_tree(worker.tmp() / library_name);
  fs::copy_file(support_folder() / library_name, worker.tmp() / library_name);
  remove_tree(worker.tmp() / record_name);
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

std::string observer_records(const Worker& worker) { return read_file(worker.tmp() / record_name); }

bool is_compiler_name(const fs::path& program, bool or_cplusplus) {
  const std::string name = program.filename();
  const auto matches = [&](const char* glob) { return ::fnmatch(glob, name.c_str(), 0) == 0; };
  return std::ranges::any_of(std::array{APRKIT_C_COMPILERS}, matches) ||
         (or_cplusplus && std::ranges::any_of(std::array{APRKIT_CPLUSPLUS_COMPILERS}, matches));
}

std::vector<ObservedProcess> parse_process_records(std::string_view records) {
  std::vector<std::string> fields;
  for (std::size_t end = 0; (end = records.find('\0')) != std::string_view::npos;) {
    fields.emplace_back(records.substr(0, end));
    records.remove_prefix(end + 1);
  }
  constexpr std::size_t heading = 5;
  std::vector<ObservedProcess> processes;
  for (std::span<const std::string> rest = fields; rest.size() > heading;) {
    const std::string_view digits = rest[0];
    std::size_t count = 0;
    std::from_chars(digits.begin(), digits.end(), count);
    if (count == 0 || count > rest.size() - heading) break;
    ObservedProcess process{
        rest[1], (fs::path(rest[1]) / rest[2]).lexically_normal(), {rest[heading]}};
    for (const std::string& field : rest.subspan(heading + 1, count - 1))
      add_argument(field, process.words);
    add_search_path(rest[3], "-I", process.words);
    add_search_path(rest[4], "-isystem", process.words);
    processes.push_back(std::move(process));
    rest = rest.subspan(heading + count);
  }
  return processes;
}

std::vector<CompileCommand> parse_build_records(std::string_view records) {
  std::vector<CompileCommand> commands;
  for (const auto& [directory, program, words] : parse_process_records(records)) {
    if (!reads_c(words)) continue;
    for (const std::string& word : words) {
      if (!word.ends_with(".c") || word.starts_with('-')) continue;
      commands.push_back({directory,
                          (directory / word).lexically_normal(),
                          {words.begin() + 1, words.end()},
                          {program}});
    }
  }
  const auto only_preprocesses = [](const CompileCommand& each) {
    return std::ranges::count(each.arguments, "-E") > 0;
  };
  std::set<fs::path> compiled;
  for (const CompileCommand& each : commands) {
    if (!only_preprocesses(each)) compiled.insert(each.file);
  }
  std::erase_if(commands, [&](const CompileCommand& each) {
    return only_preprocesses(each) && compiled.contains(each.file);
  });
  return commands;
}

}  // namespace aprkit::detail
