#include "subject/invocation.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "support/shell.hpp"

namespace aprkit {
namespace detail {

Command prepare_invocation(const Invocation& invocation, const Worker& worker,
                           const RunConditions& conditions) {
  if (invocation.arguments.empty()) throw std::invalid_argument("an invocation names no program");
  for (const auto& [name, contents] : invocation.files) {
    // The host writes these itself, so they must not lead out of the tree, or through a link.
    if (name.empty() || name == "." || name == ".." || name.find('/') != std::string::npos)
      throw std::invalid_argument(fmt::format("an invocation's file cannot be named '{}'", name));
    remove_tree(worker.tree() / name);
    write_file(worker.tree() / name, contents);
  }
  Command command = limited_command(invocation.arguments, worker, conditions);
  if (!invocation.folder.empty()) command.directory /= invocation.folder;
  command.environment.insert(command.environment.end(), invocation.environment.begin(),
                             invocation.environment.end());
  return command;
}

std::string shell_command(const Invocation& invocation) {
  std::string command;
  for (const auto& [name, contents] : invocation.files)
    command += fmt::format("{} >{} && ", printf_command(contents), shell_word(name));
  if (!invocation.folder.empty())
    command += "cd " + shell_word(invocation.folder.string()) + " && ";
  if (invocation.files.empty() || !invocation.standard_input.empty())
    command += printf_command(invocation.standard_input) + " | ";
  if (!invocation.environment.empty()) command += "env ";
  for (const auto* words : {&invocation.environment, &invocation.arguments}) {
    for (const std::string& word : *words) command += shell_word(word) + " ";
  }
  command.pop_back();
  return command;
}

}  // namespace detail

InputDriver::~InputDriver() = default;
TestAdapter::~TestAdapter() = default;

TestOutcome TestAdapter::outcome(std::size_t /*test*/, int status, std::string_view /*log*/) const {
  constexpr int skip_status = 77;
  if (status == skip_status) return TestOutcome::not_run;
  return status == 0 ? TestOutcome::passed : TestOutcome::failed;
}

std::filesystem::path SetUpContext::built_copy() const { return state_->worker.tree(); }

std::optional<std::string> SetUpContext::output_of(const Invocation& invocation) const {
  detail::RunResult result =
      state_->worker.run(detail::prepare_invocation(invocation, state_->worker, {}),
                         {.time_limit = Seconds(120), .input = invocation.standard_input});
  return result.end.succeeded() ? std::optional(std::move(result.output)) : std::nullopt;
}

OptionValue SetUpContext::option_value(std::string_view name) const {
  const auto found = state_->options.find(name);
  if (found == state_->options.end())
    throw std::invalid_argument(fmt::format("no option '{}' was registered", name));
  return found->second;
}

void SetUpContext::log(LogLevel level, std::string_view message) const {
  state_->run_control.log(level, fmt::format("{}: {}", state_->id, message));
}

}  // namespace aprkit
