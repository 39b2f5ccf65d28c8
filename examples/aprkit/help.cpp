#include "help.hpp"

#include <functional>

#include <fmt/format.h>

#include "flags.hpp"

namespace aprkit::driver {
namespace {

constexpr std::string_view inputs = R"(
INPUT is one of:
  FILE.c... --tests DIR [--cflags FLAGS] [--compare MODE]
  FILE.c... --entry FUNCTION [--unwind N] [--reference GOOD.c]
  --project DIR --build CMD --test 'CMD {}' --test-names FILE [--only GLOB]...
  --project DIR --build CMD --ctest BUILD_DIR [--only GLOB]...
  --project DIR --build CMD --run 'CMD {input}' --tests DIR
Without an INPUT, aprkit reads aprkit.toml in the working folder, or else finds out how the project
there is built and tested. Add --run 'CMD {input}' --inputs DIR to try patches on inputs of your own.
)";

constexpr std::string_view subjects = R"(
A SUBJECT is one of:
  a folder with an aprkit.toml
  a folder with buggy.c, or else other C files, and a folder `tests`
  a C file, or a folder of them, to be held to --tests DIR or to a specification
Each gets the whole --budget.
)";

std::string describe(const Registry& registry,
                     const std::function<bool(const ComponentInfo&)>& shows) {
  std::string text;
  for (const ComponentInfo& component : registry.components()) {
    if (!shows(component)) continue;
    text += fmt::format("{} {} (plugin {}{})\n    {}\n", to_string(component.kind), component.id,
                        component.plugin, component.is_default ? "; used by default" : "",
                        component.description);
    for (const OptionInfo& option : component.options) {
      const std::string start =
          component.kind == ComponentKind::analysis ? "--" : "--set " + component.id + ".";
      text += fmt::format("    {}{}={}  ({})\n        {}\n", start, option.name, option.initial,
                          option.values, option.description);
    }
  }
  return text;
}

std::string overview(const Registry& registry) {
  std::string text = R"(aprkit repairs bugs in C programs.

Usage:
  aprkit repair INPUT      find a patch that passes the tests, and print it as a diff
  aprkit assess INPUT      review anyone's change, given by --base REV or --patch FILE...
  aprkit localize INPUT    rank source lines by suspicion
  aprkit verify INPUT      check assertions, or agreement with a reference, for all inputs
  aprkit batch SUBJECT...  repair many programs, here or on a cluster
  aprkit convert REPORT    turn a JSON report into a page, or into SARIF
  aprkit init              write an aprkit.toml for the project in this folder
  aprkit plugins           list the repairers, oracles and other components
  aprkit doctor            check this machine
)";
  for (const ComponentInfo& component : registry.components()) {
    if (component.kind == ComponentKind::analysis) {
      text += fmt::format("  aprkit {:<17} {}\n", component.id + " INPUT", component.description);
    }
  }
  return text.append(inputs) + "\n`aprkit COMMAND --help` lists a command's options.\n";
}

}  // namespace

std::string help_for(const std::string& command, const Registry& registry) {
  if (command.empty()) return overview(registry);
  if (command == "init" || command == "plugins" || command == "doctor") {
    return fmt::format("Usage: aprkit {} [OPTION]...\n{}", command, describe_flags(command));
  }
  if (command == "convert")
    return fmt::format("Usage: aprkit convert REPORT.json [OPTION]...\n{}",
                       describe_flags(command));
  if (command == "batch")
    return fmt::format("Usage: aprkit batch SUBJECT... [OPTION]...\n{}{}", subjects,
                       describe_flags(command));
  const std::string components = describe(registry, [&](const ComponentInfo& component) {
    if (component.kind == ComponentKind::analysis) return component.id == command;
    return command == "repair" ||
           (command == "assess" && component.kind == ComponentKind::oracle) ||
           (command == "localize" && component.kind == ComponentKind::localizer);
  });
  return fmt::format("Usage: aprkit {} INPUT [OPTION]...\n{}{}\n{}", command, inputs,
                     describe_flags(command), components);
}

std::string list_components(const Registry& registry) {
  return describe(registry, [](const ComponentInfo& /*component*/) { return true; });
}

}  // namespace aprkit::driver
