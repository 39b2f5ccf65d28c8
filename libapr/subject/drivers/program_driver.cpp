#include "subject/drivers/program_driver.hpp"

#include "subject/build/loose_build.hpp"

namespace aprkit::detail {
namespace {

class ProgramDriver : public Driver {
public:
  ProgramDriver(bool is_sanitized, bool has_specification)
      : is_sanitized_(is_sanitized), has_specification_(has_specification) {}

  [[nodiscard]] RunResult run(Worker& worker, const Input& input,
                              const RunConditions& conditions) const override {
    Command command = limited_command({loose_program}, worker, conditions);
    command.arguments.insert(command.arguments.end(), input.arguments.begin(),
                             input.arguments.end());
    if (conditions.build != BuildKind::sanitized) apply_users_sanitizers(command);
    return run_with_input(worker, std::move(command), input.text, conditions);
  }

  [[nodiscard]] std::string replay_command(const Input& input) const override {
    return aprkit::replay_command(input);
  }

private:
  void apply_users_sanitizers(Command& command) const {
    if (!is_sanitized_) {
      command.limits.address_space_bytes = command.limits.memory_bytes;
    } else if (has_specification_) {
      // Such a test may allow any exit status, and a specification says nothing of leaks.
      command.environment = {"UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1",
                             "ASAN_OPTIONS=abort_on_error=1:detect_leaks=0:symbolize=0:detect_"
                             "stack_use_after_return=1"};
    } else {
      command.environment.emplace_back("UBSAN_OPTIONS=halt_on_error=1");
    }
  }

  bool is_sanitized_;
  bool has_specification_;
};

}  // namespace

std::unique_ptr<Driver> make_program_driver(bool is_sanitized, bool has_specification) {
  return std::make_unique<ProgramDriver>(is_sanitized, has_specification);
}

}  // namespace aprkit::detail
