#include "report/run_inputs.hpp"

#include <fmt/format.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/Regex.h>

#include <aprkit/error.hpp>

#include "subject/build/outside_folders.hpp"
#include "support/digest.hpp"
#include "support/json.hpp"

namespace aprkit::detail {
namespace {

constexpr int saved_run_format = 1;

/// A path need not be UTF-8, which JSON must be.
std::string escaped_path(std::string_view path) {
  const bool is_text = llvm::json::isUTF8(path);
  std::string text;
  for (const char byte : path) {
    const auto code = static_cast<unsigned char>(byte);
    text += byte == '%' || (!is_text && code > 127) ? fmt::format("%{:02x}", code)
                                                    : std::string(1, byte);
  }
  return text;
}

std::string unescaped_path(llvm::StringRef text) {
  std::string path;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned code = 0;
    const bool is_escape = text[i] == '%' && !text.substr(i + 1, 2).getAsInteger(16, code);
    path += is_escape ? static_cast<char>(code) : text[i];
    if (is_escape) i += 2;
  }
  return path;
}

std::map<std::string, std::string> by_path(const llvm::json::Object* stored) {
  std::map<std::string, std::string> values;
  if (stored == nullptr) return values;
  for (const auto& [name, value] : *stored)
    values[unescaped_path(name)] = value.getAsString().value_or("").str();
  return values;
}

llvm::json::Object object_of(const std::map<std::string, std::string>& values) {
  llvm::json::Object stored;
  for (const auto& [path, value] : values) stored[escaped_path(path)] = value;
  return stored;
}

bool is_made_by_build(const fs::path& file) {
  llvm::file_magic kind;
  return llvm::is_contained({".d", ".log", ".trs", ".lo", ".la", ".gcda", ".gcno"},
                            file.extension().native()) ||
         (!llvm::identify_magic(file.native(), kind) && kind >= llvm::file_magic::archive &&
          kind <= llvm::file_magic::elf_core);
}

bool is_written_by_run(const fs::path& path, const Request& request) {
  std::error_code ignored;
  for (const fs::path& output : {request.out, request.log_file, {"/dev/stdout"}, {"/dev/stderr"}}) {
    if (fs::equivalent(path, output, ignored)) return true;
  }
  // The caller may write reports anywhere.
  return llvm::is_contained({".json", ".html", ".sarif"}, path.extension().native()) &&
         fs::is_regular_file(path, ignored) &&
         llvm::Regex(R"("command": "|aprkit)").match(read_file(path));
}

}  // namespace

void RunInputs::add_others_in(const fs::path& folder, const Request& request) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const fs::path& path = entry.path();
    const std::string name = path.lexically_relative(root);
    if (path.filename().native().starts_with('.') || is_written_by_run(path, request)) continue;
    if (entry.is_directory(ignored)) {
      if (!entry.is_symlink(ignored) && !is_configured(path)) add_others_in(path, request);
    } else if (entry.is_regular_file(ignored) && !sources.contains(name) &&
               !is_made_by_build(path)) {
      others[name] = stamp_of(path);
    }
  }
}

std::string stamp_of(const fs::path& file) {
  std::error_code error;
  const auto time = fs::last_write_time(file, error).time_since_epoch().count();
  return error ? "" : fmt::format("{} {}", fs::file_size(file, error), time);
}

std::optional<std::string> RunInputs::changed_source() const {
  for (const auto& [path, digest] : sources) {
    std::error_code ignored;
    if (fs::is_regular_file(root / path, ignored) &&
        to_hex(digest_of(read_file(root / path))) != digest)
      return path;
  }
  return std::nullopt;
}

std::optional<std::string> RunInputs::changed_other() const {
  for (const auto& [path, stamp] : others) {
    if (stamp_of(root / path) != stamp) return path;
  }
  return std::nullopt;
}

std::optional<RunInputs> read_run_inputs(const fs::path& folder) {
  const fs::path path = folder / run_inputs_name;
  if (!fs::exists(path)) return std::nullopt;
  llvm::Expected<llvm::json::Value> parsed = parse_json(read_file(path));
  if (!parsed) llvm::consumeError(parsed.takeError());
  const llvm::json::Object* top = parsed ? parsed->getAsObject() : nullptr;
  if (const auto format = top != nullptr ? top->getInteger("format") : std::nullopt;
      format && *format > saved_run_format) {
    throw Error(
        fmt::format("{} has format {}, and this aprkit reads up to {}.\nInstall a newer aprkit, or "
                    "give --out another folder.",
                    path.string(), *format, saved_run_format));
  }
  const llvm::json::Object* sources = top != nullptr ? top->getObject("sources") : nullptr;
  if (sources == nullptr || top->getInteger("format") != saved_run_format)
    throw Error(
        fmt::format("{} is not the record of a run of aprkit.\nGive --out a new or empty folder.",
                    path.string()));

  return RunInputs{unescaped_path(top->getString("root").value_or("")), by_path(sources),
                   top->getString("tests").value_or("").str(),
                   top->getBoolean("splits_tests").value_or(false),
                   by_path(top->getObject("others"))};
}

std::string record_of(const RunInputs& inputs) {
  const llvm::json::Value record = llvm::json::Object{{"format", saved_run_format},
                                                      {"root", escaped_path(inputs.root.string())},
                                                      {"tests", inputs.tests},
                                                      {"splits_tests", inputs.splits_tests},
                                                      {"sources", object_of(inputs.sources)},
                                                      {"others", object_of(inputs.others)}};
  return llvm::formatv("{0:2}\n", record).str();
}

}  // namespace aprkit::detail
