#include "reports.hpp"

#include <unistd.h>

#include <fmt/core.h>

#include <aprkit/aprkit.hpp>

#include "files.hpp"

namespace aprkit::driver {
namespace {

void check_path(std::string_view flag, const fs::path& path, const fs::path& out) {
  if (path.empty()) return;
  const auto refuse = [&](std::string_view reason) {
    throw Error(fmt::format("cannot write the {} to {}: {}.\nGive --{} another path.",
                            flag == "log-file" ? "log" : "report", path.string(), reason, flag));
  };
  if (path.extension() == ".c" || path.extension() == ".h") refuse("it names a source file");
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) refuse("it is a folder");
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
  check_path("out", copy, {});
  check_path("json", options.json, options.out);
  check_path("html", options.html, options.out);
  check_path("sarif", options.sarif, options.out);
  check_path("csv", options.csv, options.out);
  check_path("log-file", options.request.log_file, options.out);
}

void write_reports(const Options& options, const Registry& registry, std::string_view json) {
  const auto* project = std::get_if<Project>(&options.request.input);
  const fs::path folder = project != nullptr ? project->folder : fs::path();
  for (const fs::path& path : {options.json, copy_in_out(options)}) {
    if (!path.empty()) write_file(path, json);
  }
  if (!options.html.empty()) write_file(options.html, to_html(registry, json, folder));
  if (!options.sarif.empty()) write_file(options.sarif, to_sarif(json, folder));
}

}  // namespace aprkit::driver
