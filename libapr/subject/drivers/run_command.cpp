#include "subject/drivers/run_command.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "subject/input_limits.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr std::string_view placeholder = "{input}";

class RunCommand : public InputDriver {
public:
  RunCommand(const std::string& command, const std::string& extension) : script_(trim(command)) {
    if (script_.find(placeholder) == std::string::npos) return;
    file_ = "aprkit-input" + extension;
    // The path is absolute, since the command may change folders. The shell works it out, so that a
    // replay holds no path of this machine.
    script_ = fmt::format("aprkit_input=$PWD/{}; {}", file_,
                          replace_all(substitute(script_, placeholder, placeholder),
                                      quote_word(placeholder), R"("$aprkit_input")"));
  }

  std::vector<Input> examples(const SetUpContext& /*context*/) override { return {}; }

  [[nodiscard]] Invocation invocation(const Input& input) const override {
    Invocation result{{"sh", "-c", script_}};
    for (const std::string& argument : input.arguments)
      result.arguments.back() += " " + quote_word(argument);
    (file_.empty() ? result.standard_input : result.files[file_]) = input.text;
    return result;
  }

private:
  std::string script_;
  /// Empty if the input goes to standard input.
  std::string file_;
};

bool is_expectation(const fs::path& file) {
  constexpr std::array endings{".out", ".ans", ".expected", ".args", ".exit"};
  return std::ranges::count(endings, file.extension().string()) > 0 &&
         fs::exists(fs::path(file).replace_extension(".in"));
}

std::set<fs::path> example_paths(const fs::path& folder, const fs::path& shown) {
  std::set<fs::path> paths;
  std::uintmax_t bytes = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code unusable;
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(unusable) && !is_expectation(entry->path())) {
      check_test_file(entry->path(), shown / entry->path().lexically_relative(folder));
      paths.insert(entry->path());
      check_examples(paths.size(), bytes += entry->file_size(), shown);
    }
  }
  if (error || paths.empty()) {
    throw Error(fmt::format(
        "cannot take inputs from {}: {}.\nGive --inputs a folder with one example in each file.",
        shown.string(), error ? error.message() : "it holds no file"));
  }
  return paths;
}

}  // namespace

ExampleFiles read_example_files(const fs::path& folder, const fs::path& shown) {
  ExampleFiles result;
  std::map<std::string, std::size_t> uses;
  for (const fs::path& path : example_paths(folder, shown)) {
    result.inputs.push_back({read_file(path)});
    // It becomes part of a shell command.
    const std::string ending = path.extension();
    const bool is_plain = std::ranges::all_of(
        ending, [](unsigned char each) { return each == '.' || std::isalnum(each) != 0; });
    ++uses[is_plain ? ending : ""];
  }
  result.extension =
      std::ranges::max_element(uses, {}, [](const auto& each) { return each.second; })->first;
  return result;
}

SubjectComponent<InputDriver> run_command_driver(const std::string& command,
                                                 const std::string& extension) {
  return {"run", [=] { return std::make_unique<RunCommand>(command, extension); }};
}

}  // namespace aprkit::detail
