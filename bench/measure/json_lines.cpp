#include "json_lines.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

namespace bench {
namespace {

void append_text(const fs::path& file, const std::string& text) {
  if (file.empty()) return;
  std::ofstream stream(file, std::ios::app);
  if (!(stream << text << std::flush)) throw std::runtime_error("cannot write " + file.string());
}

}  // namespace

JsonLines::JsonLines(fs::path file, std::string opening)
    : file_(std::move(file)), opening_(std::move(opening)) {
  // A file that cannot be written is refused before any work is spent.
  append_text(file_, "");
}

std::vector<llvm::json::Object> JsonLines::read() const {
  std::vector<llvm::json::Object> records;
  std::istringstream lines(file_.empty() ? "" : read_file(file_));
  for (std::string line; std::getline(lines, line);) {
    if (lines.eof() && (line.starts_with(opening_) || opening_.starts_with(line))) {
      fs::resize_file(file_, fs::file_size(file_) - line.size());
      break;
    }
    auto parsed = llvm::json::parse(line);
    if (!parsed) refuse(records.size() + 1, "is not JSON: " + llvm::toString(parsed.takeError()));
    llvm::json::Object* record = parsed->getAsObject();
    if (record == nullptr || record->getInteger("format") != format)
      refuse(records.size() + 1, fmt::format("is not in format {}", format));
    records.push_back(std::move(*record));
  }
  return records;
}

void JsonLines::append(const std::string& line) const { append_text(file_, line + "\n"); }

void JsonLines::refuse(std::size_t number, const std::string& cause) const {
  throw std::runtime_error(
      fmt::format("{}:{} {}; give --log another file", file_.string(), number, cause));
}

}  // namespace bench
