#include "subject/build/build_log.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

struct ErrorPlace {
  std::string_view file;
  std::size_t line;
};

std::vector<ErrorPlace> places_of_errors(std::string_view log) {
  std::vector<ErrorPlace> places;
  bool in_error = false;
  for (const std::string_view line : split_lines(log)) {
    const auto has = [&](std::string_view word) {
      return line.find(word) != std::string_view::npos;
    };
    // `FILE:LINE:COLUMN: error: ...`; the source lines quoted after it are indented.
    const std::string_view file = line.substr(0, line.find(':'));
    const std::string_view rest = line.substr(line.find(':') + 1);
    std::size_t number = 0;
    if (line.starts_with(' ') ||
        std::from_chars(rest.begin(), rest.end(), number).ec != std::errc())
      continue;
    if (!has("note:")) in_error = has("error:");
    if (in_error && (!has("note:") || has("in expansion of")))
      places.push_back({file.substr(file.find_last_of('/') + 1), number});
  }
  return places;
}

}  // namespace

std::set<std::size_t> lines_with_errors(std::string_view log) {
  std::set<std::size_t> numbers;
  for (const ErrorPlace& place : places_of_errors(log)) numbers.insert(place.line);
  return numbers;
}

std::set<std::string> files_with_errors(std::string_view log) {
  std::set<std::string> files;
  for (const ErrorPlace& place : places_of_errors(log)) files.emplace(place.file);
  return files;
}

std::string first_error(std::string_view log) {
  for (const std::string_view line : split_lines(log)) {
    if (line.find("error: ") != std::string_view::npos ||
        line.find("undefined reference") != std::string_view::npos ||
        line.find("multiple definition") != std::string_view::npos)
      return std::string(trim(line.substr(line.substr(0, line.find(':')).find_last_of('/') + 1)));
  }
  return tail(log, 1, "");
}

std::vector<CompilerMessage> compiler_messages(std::string_view log) {
  static const llvm::Regex colour("\x1b\\[[0-9;]*[mK]");
  static const llvm::Regex message(
      "^([^ :][^:]*):([0-9]+):([0-9]+:)? (warning|error|fatal error): (.*)");
  std::vector<CompilerMessage> messages;
  for (const std::string_view raw : split_lines(log)) {
    if (raw.find("warning") == std::string_view::npos &&
        raw.find("error") == std::string_view::npos)
      continue;
    std::string line(trim_end(raw.substr(0, 1000)));
    while (colour.match(line)) line = colour.sub("", line);
    llvm::SmallVector<llvm::StringRef> parts;
    std::size_t number = 0;
    if (message.match(line, &parts) && !parts[2].getAsInteger(10, number))
      messages.push_back({parts[1].str(), number, parts[4] != "warning", parts[5].str()});
  }
  return messages;
}

BuildTrouble trouble_in(std::string_view log) {
  const auto has = [&](std::initializer_list<std::string_view> signs) {
    return std::ranges::any_of(
        signs, [&](std::string_view sign) { return log.find(sign) != std::string_view::npos; });
  };
  if (has({"[-Werror", "warnings being treated as errors"})) return BuildTrouble::warning_as_error;
  if (has({"Could not resolve host", "name resolution", "Failed to clone",
           "Network is unreachable"}))
    return BuildTrouble::needs_network;
  if (has({"Could NOT find", "not found", "cannot find -l", ".h: No such file or directory"}))
    return BuildTrouble::lacks_package;
  return BuildTrouble::unknown;
}

std::set<std::string> undefined_names(std::string_view log) {
  std::set<std::string> names;
  // As the GNU linkers, and as lld and mold, put it.
  for (const std::string_view lead : {"undefined reference to ", "undefined symbol: "}) {
    for (std::size_t at = log.find(lead); at != std::string_view::npos;
         at = log.find(lead, at + 1)) {
      std::string_view name = log.substr(at + lead.size());
      if (name.starts_with('`') || name.starts_with('\'')) name.remove_prefix(1);
      names.emplace(name.substr(0, name.find_first_of("' \r\n\x1b")));
    }
  }
  return names;
}

}  // namespace aprkit::detail
