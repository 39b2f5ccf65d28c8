#include "subject/tests/data_files.hpp"

#include <optional>
#include <set>

namespace aprkit::detail {
namespace {

std::optional<fs::path> find_in(const std::vector<fs::path>& folders, const fs::path& name) {
  for (const fs::path& folder : folders) {
    std::error_code ignored;
    if (name.is_relative() && fs::exists(folder / name, ignored)) return folder / name;
  }
  return std::nullopt;
}

/// `.` and `..` alone are more likely to be text than paths.
bool is_only_dots(const std::string& name) {
  return name.find_first_not_of("./") == std::string::npos;
}

bool leads_out(const fs::path& name) {
  return !name.empty() && *name.lexically_normal().begin() == "..";
}

}  // namespace

void anchor_outside_paths(std::span<TestCase> tests, const std::vector<fs::path>& folders) {
  for (TestCase& test : tests) {
    for (std::string& word : test.arguments) {
      if (is_only_dots(word) || !leads_out(word)) continue;
      if (const auto found = find_in(folders, word)) word = fs::canonical(*found);
    }
  }
}

std::vector<std::string> copy_data_files(const ProgramRecord& program,
                                         std::span<const std::string> test_arguments,
                                         const std::vector<fs::path>& folders,
                                         const fs::path& tree) {
  std::set<std::string> arguments;
  for (const std::string& word : test_arguments)
    arguments.insert({word, word.substr(word.find('=') + 1)});
  std::set<std::string> names = arguments;
  for (const auto& file : program.files) {
    for (const Lexeme& lexeme : SourceFile(*file).lexemes()) {
      if (lexeme.kind == Lexeme::Kind::string)
        names.emplace(lexeme.text.substr(1, lexeme.text.size() - 2));
    }
  }
  std::vector<std::string> out_of_reach;
  for (const std::string& name : names) {
    const auto found = is_only_dots(name) ? std::nullopt : find_in(folders, name);
    if (!found) continue;
    std::error_code ignored;
    if (leads_out(name)) {
      out_of_reach.push_back(name);
    } else if (fs::is_regular_file(*found, ignored)) {
      fs::create_directories((tree / name).parent_path(), ignored);
      fs::copy_file(*found, tree / name, fs::copy_options::skip_existing, ignored);
    } else if (fs::is_directory(*found, ignored) && arguments.contains(name)) {
      // A word in the source that happens to name a folder is no reason to copy it.
      fs::create_directories(tree / name, ignored);
      fs::copy(*found, tree / name, fs::copy_options::recursive | fs::copy_options::skip_existing,
               ignored);
    }
  }
  return out_of_reach;
}

}  // namespace aprkit::detail
