#include "annotations.hpp"

#include <fmt/format.h>

namespace aprkit::driver {
namespace {

namespace fs = std::filesystem;

/// A line break would let the text of a patch start a command of its own.
std::string escaped(std::string_view text, std::string_view also_special = "") {
  std::string result;
  for (const char byte : text) {
    const bool is_special = byte == '%' || byte == '\r' || byte == '\n' ||
                            also_special.find(byte) != std::string_view::npos;
    result += is_special ? fmt::format("%{:02X}", static_cast<int>(byte)) : std::string(1, byte);
  }
  return result;
}

fs::path path_in_repository(const fs::path& root, const std::string& file) {
  std::error_code ignored;
  for (fs::path top = root; top.has_relative_path(); top = top.parent_path()) {
    if (fs::exists(top / ".git", ignored)) return (root / file).lexically_relative(top);
  }
  return file;
}

}  // namespace

std::string github_annotations(const AssessReport& report) {
  std::string text;
  for (const Patch& patch : report.patches) {
    for (const auto& [source, judgement] : patch.evidence) {
      const char* level = "notice";
      if (judgement.finding == Finding::doubts) level = "warning";
      if (judgement.finding == Finding::refutes) level = "error";
      text += fmt::format(
          "::{} file={},line={},title={}::{}\n", level,
          escaped(path_in_repository(report.root, judgement.file).string(), ":,"), judgement.line,
          escaped(fmt::format("aprkit {} ({})", source, to_string(patch.verdict)), ":,"),
          escaped(judgement.reason + " " + judgement.next_step));
    }
  }
  return text;
}

}  // namespace aprkit::driver
