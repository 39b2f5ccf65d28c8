#include "subject/drivers/invocation_driver.hpp"

#include <algorithm>
#include <array>
#include <csignal>

#include "support/faults.hpp"

namespace aprkit::detail {
namespace {

/// A shell tells of a program's crash by its own exit status.
void see_through_shell(ProcessEnd& end) {
  constexpr std::array crashes{SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV};
  if (end.kind == ProcessEnd::Kind::exited && std::ranges::count(crashes, end.code - 128) > 0)
    end = {ProcessEnd::Kind::signalled, end.code - 128};
}

class InvocationDriver : public Driver {
public:
  InvocationDriver(SubjectComponent<InputDriver> component, std::vector<Input> examples)
      : component_(std::move(component)), examples_(std::move(examples)) {}

  std::vector<Input> set_up(Worker& worker, RunControl& run_control) override {
    SetUpState state{worker, run_control, component_.id, component_.options};
    naming_faults("driver", component_.id, [&] {
      driver_ = component_.make();
      std::ranges::move(driver_->examples(SetUpContext(state)), std::back_inserter(examples_));
    });
    return std::move(examples_);
  }

  [[nodiscard]] RunResult run(Worker& worker, const Input& input,
                              const RunConditions& conditions) const override {
    // It may write files of any size, which the unpatched program says little about.
    RunConditions own = conditions;
    own.expected_output = std::max(own.expected_output, own.usual_output.value_or(0));
    own.usual_output.reset();
    RunResult result = naming_faults("driver", component_.id, [&] {
      const Invocation invocation = driver_->invocation(input);
      return run_with_input(worker, prepare_invocation(invocation, worker, own),
                            invocation.standard_input, own);
    });
    // A program may also choose such a status. So this is a guess, which only quick checks may
    // rest on: the real builds that can refute a patch go by signals and sanitizers' reports.
    if (is_woven(conditions.build)) see_through_shell(result.end);
    return result;
  }

  [[nodiscard]] std::string replay_command(const Input& input) const override {
    return shell_command(driver_->invocation(input));
  }

private:
  SubjectComponent<InputDriver> component_;
  std::vector<Input> examples_;
  std::unique_ptr<InputDriver> driver_;
};

}  // namespace

std::unique_ptr<Driver> make_invocation_driver(SubjectComponent<InputDriver> component,
                                               std::vector<Input> examples) {
  return std::make_unique<InvocationDriver>(std::move(component), std::move(examples));
}

}  // namespace aprkit::detail
