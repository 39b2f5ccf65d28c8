// The command line: a client of the public library, like any other.

#include <exception>
#include <iostream>

#include <aprkit/aprkit.hpp>

#include "commands.hpp"
#include "console.hpp"
#include "options.hpp"
#include "signals.hpp"

namespace aprkit::driver {
namespace {

int run(std::vector<std::string> arguments) {
  // What an executor starts on each machine: task FOLDER KEY WORKERS.
  if (arguments.size() == 4 && arguments.front() == "task") {
    run_task(arguments[1], arguments[2], arguments[3], handle_signals());
    return exit_success;
  }
  Options options = parse_options(std::move(arguments));
  if (options.version) {
    std::cout << "aprkit " << version() << '\n';
    return exit_success;
  }
  options.request.cancel = handle_signals();
  Registry registry = Registry::with_installed_plugins();
  for (const std::filesystem::path& plugin : options.plugins) registry.load(plugin);
  const int status = run_command(options, registry);
  if (!std::cout.flush() && errno != EPIPE) {
    throw Error("cannot write to standard output.\nCheck where it leads, and that there is room.");
  }
  return status;
}

}  // namespace
}  // namespace aprkit::driver

int main(int count, char** arguments) {
  using namespace aprkit::driver;
  try {
    return run({arguments + 1, arguments + count});
  } catch (const aprkit::Error& error) {
    print_message(labelled("error", error.what()));
    return exit_unusable;
  } catch (const std::exception& fault) {
    print_message(labelled("internal error", fault.what()));
  } catch (...) {
    print_message("internal error: a plugin threw something that is no std::exception\n");
  }
  return exit_fault;
}
