#include "reports.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <regex>

#include <fmt/format.h>

#include <aprkit/aprkit.hpp>

#include "files.hpp"

namespace aprkit::driver {
namespace {

/// Whether the file begins as one of aprkit's reports or logs does.
bool is_own_output(const fs::path& file) {
  static const std::regex beginning(
      R"(^(\{[^}]*("format": 1,|sarif)|<!DOCTYPE html>[\s\S]*default-src 'none'; style-src|)"
      R"(.{0,3}name,status,verdict,|[-\d]{10} [:.\d]{12} [a-z]{4,7} ))");
  std::array<char, 512> head{};
  std::ifstream(file, std::ios::binary).read(head.data(), head.size() - 1);
  return std::regex_search(head.data(), beginning);
}

/// Whether the run may read it. In a folder that is read, an earlier report may be replaced.
bool is_input(const fs::path& file, const Options& options) {
  std::error_code ignored;
  if (!fs::is_regular_file(file, ignored) || fs::is_empty(file, ignored)) return false;
  std::vector<fs::path> inputs = options.named_inputs;
  if (const auto* project = std::get_if<Project>(&options.request.input))
    inputs.push_back(project->folder);
  const fs::path place = fs::canonical(file, ignored);
  return std::ranges::any_of(inputs, [&](const fs::path& input) {
    if (!fs::is_directory(input, ignored)) return fs::equivalent(input, file, ignored);
    return place.native().starts_with((fs::canonical(input, ignored) / "").native()) &&
           !is_own_output(file);
  });
}

void check_path(std::string_view flag, const fs::path& path, const Options& options) {
  const fs::path& out = options.out;
  if (path.empty() || (path == "-" && flag != "log-file")) return;
  const auto refuse = [&](std::string_view reason) {
    throw Error(fmt::format("cannot write the {} to {}: {}.\nGive --{} another path.",
                            flag == "log-file" ? "log" : "report", path.string(), reason, flag));
  };
  if (path == "-") refuse("standard output is for reports");
  if (path.extension() == ".c" || path.extension() == ".h") refuse("it names a source file");
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) refuse("it is a folder");
  if (is_input(path, options)) refuse("it would replace one of the inputs");
  const fs::path needed = fs::exists(path, ignored) ? path : fs::absolute(path).parent_path();
  const bool is_made_later = !out.empty() && (fs::absolute(out) / "").lexically_normal() ==
                                                 (needed / "").lexically_normal();
  if (!is_made_later && ::access(needed.c_str(), W_OK) != 0)
    refuse(std::generic_category().message(errno));
}

fs::path copy_in_out(const Options& options) {
  if (options.out.empty() || options.command == "repair" || options.command == "batch") return {};
  return options.out / ((options.command == "assess" ? "assessment" : options.command) + ".json");
}

}  // namespace

void check_report_paths(const Options& options) {
  const fs::path copy = copy_in_out(options);
  std::error_code ignored;
  if (!copy.empty()) fs::create_directories(options.out, ignored);
  check_path("out", copy, options);
  check_path("json", options.json, options);
  check_path("html", options.html, options);
  check_path("sarif", options.sarif, options);
  check_path("csv", options.csv, options);
  check_path("log-file", options.request.log_file, options);
}

void keep_standard_output_for_report(const Options& options) {
  const auto reports = std::ranges::count(
      std::array{options.json, options.html, options.sarif, options.csv}, fs::path("-"));
  if (reports > 1)
    throw Error("two reports cannot both go to standard output.\nGive one of them a file.");
  if (reports == 1) std::cout.rdbuf(std::cerr.rdbuf());
}

void write_report(const fs::path& path, std::string_view text) {
  if (path != "-") {
    if (!path.empty()) write_file(path, text);
  } else if ((std::fwrite(text.data(), 1, text.size(), stdout) < text.size() ||
              std::fflush(stdout) != 0) &&
             errno != EPIPE) {
    throw Error("cannot write to standard output.\nCheck where it leads, and that there is room.");
  }
}

void write_reports(const Options& options, const Registry& registry, std::string_view json) {
  const auto* project = std::get_if<Project>(&options.request.input);
  const fs::path folder = project != nullptr ? project->folder : fs::path();
  for (const fs::path& path : {options.json, copy_in_out(options)}) write_report(path, json);
  if (!options.html.empty()) write_report(options.html, to_html(registry, json, folder));
  if (!options.sarif.empty()) write_report(options.sarif, to_sarif(json, folder));
}

}  // namespace aprkit::driver
