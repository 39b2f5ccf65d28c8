#include "subject/discovery/dry_run.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "subject/build/observed_build.hpp"
#include "subject/discovery/build_systems.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

using Words = llvm::SmallVector<llvm::StringRef>;

Words words_of(llvm::StringRef command) {
  Words words;
  llvm::SplitString(command, words, " \t\n;&|()<>'\"");
  return words;
}

bool is_one_of(llvm::StringRef word, llvm::StringRef choices) {
  return llvm::is_contained(words_of(choices), word);
}

bool starts_with_one_of(llvm::StringRef command, llvm::StringRef programs) {
  const Words words = words_of(command);
  return !words.empty() && is_one_of(fs::path(words.front().str()).filename().string(), programs);
}

bool is_message(llvm::StringRef command) {
  return command.ltrim().starts_with("#") || words_of(command).empty() ||
         (starts_with_one_of(command, "echo printf true :") &&
          command.find_first_of("|>") == llvm::StringRef::npos && !command.contains("&&") &&
          !command.contains("; "));
}

/// It only moves files about, or reports on coverage.
bool is_housekeeping(llvm::StringRef command) {
  Words parts;
  llvm::SplitString(command, parts, ";&|");
  return std::ranges::all_of(parts, [](llvm::StringRef part) {
    return is_message(part) || llvm::isDigit(part.front()) ||
           starts_with_one_of(
               part,
               "rm mkdir cp mv ln touch chmod ar ranlib strip objcopy install gcov lcov genhtml");
  });
}

/// Whether one of the commands may need a file that another has written.
bool may_pass_files(const std::vector<std::string>& commands) {
  std::set<llvm::StringRef> files;
  for (const std::string& command : commands) {
    if (is_housekeeping(command) || starts_with_one_of(command, "diff cmp grep test [") ||
        llvm::Regex(">[ ]*[^ &/]").match(command))
      return true;
    const Words words = words_of(command);
    std::set<llvm::StringRef> own;
    for (const llvm::StringRef word : llvm::drop_begin(words)) {
      const llvm::StringRef value = word.substr(word.find('=') + 1);
      if (value.find_first_of("./") != llvm::StringRef::npos && !value.starts_with("./"))
        own.insert(value);
    }
    files.merge(own);
    if (!own.empty()) return true;
  }
  return false;
}

bool is_compilation(llvm::StringRef command) {
  const Words words = words_of(command);
  return std::ranges::any_of(words,
                             [](llvm::StringRef word) {
                               return !word.contains('=') && is_compiler_name(word.str(), true);
                             }) &&
         std::ranges::any_of(words, [](llvm::StringRef word) {
           return word.starts_with("-o") || word == "-c" || word.ends_with(".c");
         });
}

/// Empty unless the command links.
std::string program_linked_by(llvm::StringRef command) {
  const Words words = words_of(command);
  if (!is_compilation(command) || std::ranges::any_of(words, [](llvm::StringRef word) {
        return is_one_of(word, "-c -E -S -M -MM");
      }))
    return "";
  const auto* flag =
      std::ranges::find_if(words, [](llvm::StringRef word) { return word.starts_with("-o"); });
  if (flag == words.end()) return "a.out";
  return *flag == "-o" && flag + 1 != words.end() ? flag[1].str() : flag->drop_front(2).str();
}

/// `cc -o t t.c && ./t` is taken as two commands.
void add_command(const std::string& command, Recipe& recipe) {
  if (is_message(command)) return;
  const auto [first, rest] = llvm::StringRef(command).split(" && ");
  const bool is_chain =
      !rest.empty() &&
      (is_message(first) || (is_compilation(first) && !starts_with_one_of(first, "for if while")));
  if (!is_chain || first.count('"') % 2 != 0 || first.count('\'') % 2 != 0) {
    recipe.commands.emplace_back(trim(command));
    return;
  }
  add_command(first.str(), recipe);
  add_command(rest.str(), recipe);
}

/// `for t in a b; do ./$t; done` becomes one loop for each word.
std::vector<std::string> rounds_of(const std::string& command) {
  Words parts;
  if (!llvm::Regex("^(.*for[ \t]+[A-Za-z_]+[ \t]+in[ \t]+)([^;$`*?'\"]+)(;[ \t]*do.*done)[ \t;]*$")
           .match(command, &parts))
    return {command};
  std::vector<std::string> rounds;
  for (const llvm::StringRef word : words_of(parts[2]))
    rounds.push_back((parts[1] + word + parts[3]).str());
  return rounds;
}

std::string in_folder(const fs::path& folder, const std::string& command) {
  if (folder == ".") return command;
  const bool is_list =
      command.find(';') != std::string::npos || command.find("||") != std::string::npos;
  return fmt::format(fmt::runtime(is_list ? "cd {} && ({})" : "cd {} && {}"),
                     shell_word(folder.string()), command);
}

class GoalPlanner {
public:
  GoalPlanner(const std::vector<Recipe>& recipes, const std::string& variables)
      : recipes_(recipes), variables_(variables) {
    for (std::size_t i = 0; i < recipes.size(); ++i) {
      for (const std::string& command : recipes[i].commands) {
        if (is_compilation(command)) {
          last_compilation_ = i;
          plan_.compilations.insert(command);
        }
        if (const std::string program = program_linked_by(command); !program.empty())
          programs_.insert(fs::path(program).filename());
      }
    }
  }

  GoalPlan run() {
    bool are_tests_apart = true;
    for (std::size_t i = 0; i < recipes_.size(); ++i) {
      const Recipe& recipe = recipes_[i];
      const bool links = std::ranges::any_of(recipe.commands, [](const std::string& command) {
        return !program_linked_by(command).empty();
      });
      if (runs_tests(i)) {
        add_tests(recipe);
        plan_.test_targets.push_back(recipe.target);
        are_tests_apart = are_tests_apart && recipe.folder == "." &&
                          std::ranges::none_of(recipe.commands, is_compilation);
      } else if (links || (i > last_compilation_ && !recipe.commands.empty() &&
                           !is_one_of(recipe.target, "all default clean check test tests"))) {
        // make brings up to date what these need.
        add_target(recipe);
      }
    }
    if (!are_tests_apart) plan_.test_targets.clear();
    return std::move(plan_);
  }

private:
  [[nodiscard]] bool mentions_program(llvm::StringRef command) const {
    return std::ranges::any_of(words_of(command), [&](llvm::StringRef word) {
      return programs_.contains(fs::path(word.str()).filename());
    });
  }

  [[nodiscard]] bool runs_tests(std::size_t index) const {
    const Recipe& recipe = recipes_[index];
    const fs::path target = recipe.target;
    if (is_one_of(target.extension().string(),
                  ".c .h .cc .cpp .inc .def .d .o .a .so .1 .pc .html"))
      return false;
    const bool is_named_so =
        is_named_like_test(target.filename()) || recipe.target.starts_with("run");
    return std::ranges::any_of(recipe.commands, [&](const std::string& command) {
      if (is_compilation(command) || is_housekeeping(command)) return false;
      return is_named_so ||
             (index >= last_compilation_ && mentions_program(command) &&
              (command.find('>') == std::string::npos || recipe.commands.size() > 1));
    });
  }

  void add_target(const Recipe& recipe) {
    const std::string make =
        "make" + (recipe.folder == "." ? "" : " -C " + shell_word(recipe.folder.string())) +
        variables_;
    if (last_make_ != make) plan_.builds.push_back(make);
    plan_.builds.back() += " " + shell_word(recipe.target);
    last_make_ = make;
  }

  /// The objects and libraries that a command of this recipe takes.
  void add_targets_named_by(const std::string& command, const Recipe& recipe) {
    const Words words = words_of(command);
    for (const Recipe* earlier = recipes_.data(); earlier != &recipe; ++earlier) {
      const fs::path made = (earlier->folder / earlier->target).lexically_normal();
      if (earlier->target != recipe.target && std::ranges::any_of(words, [&](llvm::StringRef word) {
            return (recipe.folder / word.str()).lexically_normal() == made ||
                   (word.consume_front("-l") && made.stem() == "lib" + word.str());
          }))
        add_target(*earlier);
    }
  }

  /// A recipe that compiles its test as well can only be taken apart, command by command.
  void add_tests(const Recipe& recipe) {
    std::vector<std::string> commands;
    for (const std::string& command : recipe.commands) {
      if (!is_compilation(command)) {
        commands.push_back(command);
        continue;
      }
      add_targets_named_by(command, recipe);
      const std::string build = in_folder(recipe.folder, command);
      plan_.builds.push_back(build.starts_with("cd ") ? "(" + build + ")" : build);
      last_make_.clear();
    }
    while (is_housekeeping(commands.back())) commands.pop_back();
    // The recipe may begin by removing the program that it then compiles.
    std::erase_if(commands, [&](const std::string& command) {
      return starts_with_one_of(command, "rm") && is_housekeeping(command) &&
             mentions_program(command);
    });
    if (commands.size() > 1 && may_pass_files(commands))
      commands = {fmt::format("({})", fmt::join(commands, ") && ("))};
    for (const std::string& command : commands) {
      for (const std::string& round : rounds_of(command))
        plan_.tests.push_back(in_folder(recipe.folder, round));
    }
  }

  const std::vector<Recipe>& recipes_;
  const std::string& variables_;
  std::set<fs::path> programs_;
  std::size_t last_compilation_ = 0;
  std::string last_make_;
  GoalPlan plan_;
};

}  // namespace

std::vector<Recipe> parse_dry_run(std::string_view output, const fs::path& root) {
  const llvm::Regex from_make(
      R"(^g?make(\[[0-9]+\])?: ((Entering|Leaving) directory [`'](.*)'$)?)");
  const llvm::Regex heading("^[^ ]+: (update )?target '(.*)' (due to:|does not exist)");
  std::vector<Recipe> recipes;
  // For each make that is running, its folder and the target that it is at.
  std::vector<Recipe> running{{".", ""}};
  const std::string joined = replace_all(output, "\\\n", " ");
  for (const std::string_view whole : split_lines(joined)) {
    const std::string line(trim_end(whole));
    Words parts;
    if (from_make.match(line, &parts)) {
      if (parts[3] == "Entering") {
        // The command before was the one that started it.
        if (running.size() > 1 && !recipes.empty() && !recipes.back().commands.empty() &&
            recipes.back().target == running.back().target &&
            recipes.back().commands.back().find("make") != std::string::npos)
          recipes.back().commands.pop_back();
        running.push_back({fs::path(parts[4].str()).lexically_relative(root), ""});
      }
      if (parts[3] == "Leaving" && running.size() > 1) {
        running.pop_back();
        if (!running.back().target.empty()) recipes.push_back(running.back());
      }
    } else if (heading.match(line, &parts)) {
      running.back().target = parts[2].str();
      recipes.push_back(running.back());
    } else if (!running.back().target.empty()) {
      add_command(line, recipes.back());
    }
  }
  std::erase_if(recipes, [](const Recipe& recipe) { return recipe.commands.empty(); });
  return recipes;
}

GoalPlan plan_goal(const std::vector<Recipe>& recipes, const std::string& variables) {
  return GoalPlanner(recipes, variables).run();
}

}  // namespace aprkit::detail
