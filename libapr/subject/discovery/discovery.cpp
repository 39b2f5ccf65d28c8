// Guesses from the build files of a folder how it is built and tested.

#include <algorithm>
#include <fstream>
#include <regex>
#include <set>
#include <sstream>

#include <fmt/core.h>

#include <aprkit/discovery.hpp>

#include "subject/discovery/makefile.hpp"
#include "support/files.hpp"

namespace aprkit {
namespace detail {
namespace {

/// Build files are small; this is for whatever else has their name.
constexpr std::uintmax_t largest_build_file = 8U << 20U;
constexpr int deepest_folder = 6;

/// Empty if it cannot be read.
std::string contents(const fs::path& path) {
  std::error_code error;
  if (fs::file_size(path, error) > largest_build_file) return "";
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

bool has(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

/// Sorted, and without hidden ones.
std::set<std::string> names_in(const fs::path& folder) {
  std::set<std::string> names;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (const std::string name = entry.path().filename(); !name.starts_with('.'))
      names.insert(name);
  }
  return names;
}

/// The folder that is configured already, as `sign` shows; else a new one. Its name goes into
/// commands, so one that a shell would read as more than a word is passed over.
std::pair<std::string, bool> build_folder(const fs::path& folder, const char* sign) {
  std::set<std::string> names = names_in(folder);
  std::erase_if(names, [&](const std::string& name) {
    return !std::regex_match(name, std::regex(R"(\w[\w.+-]*)")) || !has(folder / name / sign);
  });
  if (names.contains("build") || !names.empty())
    return {names.contains("build") ? "build" : *names.begin(), true};
  if (has(folder / sign)) return {".", true};
  return {has(folder / "build") ? "build-aprkit" : "build", false};
}

Project discover_cmake(const fs::path& folder) {
  const auto [name, is_configured] = build_folder(folder, "CMakeCache.txt");
  const std::string configure =
      fmt::format("[ -f {0}/CMakeCache.txt ] || cmake -S . -B {0} && ", name);
  return {.folder = folder,
          .build_command = (is_configured ? "" : configure) + "cmake --build " + name,
          .ctest = name};
}

void add_meson_tests(const fs::path& folder, int depth, std::vector<std::string>& names) {
  const std::regex call(R"(^\s{0,40}(test|subdir)\s?\(\s?'([^'\\]{1,200})'\s?[,)])");
  std::istringstream text(contents(folder / "meson.build"));
  for (std::string line; std::getline(text, line);) {
    std::smatch match;
    if (!std::regex_search(line, match, call, std::regex_constants::match_continuous)) continue;
    if (match[1] == "test") {
      names.push_back(match[2]);
    } else if (depth < deepest_folder) {
      add_meson_tests(folder / match[2].str(), depth + 1, names);
    }
  }
}

Project discover_meson(const fs::path& folder) {
  const auto [name, is_configured] = build_folder(folder, "meson-private");
  const std::string configure =
      fmt::format("[ -d {0}/meson-private ] || meson setup {0} && ", name);
  Project result{folder, (is_configured ? "" : configure) + "ninja -C " + name,
                 fmt::format("meson test -C {} --no-rebuild", name)};
  add_meson_tests(folder, 0, result.test_names);
  if (!result.test_names.empty()) result.test_command += " -- {}";
  return result;
}

/// As `FOLDER:TEST`.
void add_automake_tests(const fs::path& top, const fs::path& folder, int depth,
                        std::vector<std::string>& names) {
  std::string text = contents(top / folder / "Makefile.am");
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    const std::regex inclusion(R"(include (?:\$\((?:top_)?srcdir\)/)?([\w./-]{1,200})\s?)");
    if (std::smatch match; line.starts_with("include ") && line.size() < 300 &&
                           std::regex_match(line, match, inclusion))
      text += "\n" + contents((line.find("top_") != std::string::npos ? top : top / folder) /
                              match[1].str());
  }
  const Makefile makefile(text);
  for (const std::string& test : makefile.words("TESTS"))
    names.push_back(folder.string() + ":" + test);
  for (const std::string& below : makefile.words("SUBDIRS")) {
    if (below != "." && depth < deepest_folder)
      add_automake_tests(top, (folder / below).lexically_normal(), depth + 1, names);
  }
}

Project discover_autotools(const fs::path& folder) {
  std::string configure;
  if (!has(folder / "Makefile"))
    configure = has(folder / "configure")
                    ? "[ -f Makefile ] || ./configure && "
                    : "[ -f Makefile ] || { autoreconf -i && ./configure; } && ";
  Project result{folder, configure + "make", "make check"};
  add_automake_tests(folder, ".", 0, result.test_names);
  if (result.test_names.empty()) return result;
  // With no tests named, `make check` only builds their programs.
  result.build_command += " && make check TESTS=";
  result.test_command = R"(name={}; make -s -C "${name%%:*}" check-TESTS TESTS="${name#*:}")";
  return result;
}

Project discover_make(const fs::path& folder, const std::string& file) {
  Project result{folder, "make"};
  for (const std::string place : {"tests", "test", "t"}) {
    for (const std::string& name : names_in(folder / place)) {
      std::error_code ignored;
      const fs::file_status status = fs::status(folder / place / name, ignored);
      const bool is_script =
          name.ends_with(".sh") || name.ends_with(".t") || name.ends_with(".test");
      if (is_script && fs::is_regular_file(status) &&
          (status.permissions() & fs::perms::owner_exec) != fs::perms::none)
        result.test_names.push_back(fmt::format("{}/{}", place, name));
    }
  }
  const Makefile makefile(contents(folder / file));
  const std::string target = makefile.has_target("check") ? "check" : "test";
  // One script beside a target is more likely the runner of many tests than a test.
  if (result.test_names.size() == 1 && makefile.has_target(target)) result.test_names.clear();
  if (!result.test_names.empty()) {
    result.test_command = "./{}";
  } else if (makefile.has_target(target)) {
    result.test_command = "make " + target;
  }
  return result;
}

std::optional<Discovery> discover_loose_files(const fs::path& folder) {
  LooseFiles loose{.working_folder = folder};
  for (const std::string& name : names_in(folder)) {
    if (name.ends_with(".c")) loose.files.emplace_back(name);
    if ((name == "tests" || name == "test") && fs::is_directory(folder / name)) loose.tests = name;
  }
  if (loose.files.empty()) return std::nullopt;
  return Discovery{"loose C files", std::move(loose)};
}

}  // namespace
}  // namespace detail

std::optional<Discovery> discover(const std::filesystem::path& folder) {
  using namespace detail;
  const auto autotools = [&] {
    return Discovery{"an autotools project", discover_autotools(folder)};
  };
  const auto meson = [&] { return Discovery{"a Meson project", discover_meson(folder)}; };
  const bool is_automake = has(folder / "configure.ac") || has(folder / "Makefile.am");
  // Of several build systems, the one that is in use.
  if (is_automake && has(folder / "config.status")) return autotools();
  if (has(folder / "meson.build") && build_folder(folder, "meson-private").second) return meson();
  if (has(folder / "CMakeLists.txt")) return Discovery{"a CMake project", discover_cmake(folder)};
  if (has(folder / "meson.build")) return meson();
  if (is_automake || has(folder / "configure")) return autotools();
  for (const char* file : {"GNUmakefile", "makefile", "Makefile"}) {
    if (has(folder / file)) return Discovery{"a make project", discover_make(folder, file)};
  }
  return discover_loose_files(folder);
}

}  // namespace aprkit
