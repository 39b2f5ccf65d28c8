#include <cstdlib>

#include <aprkit/symbolic.hpp>

#include "host/cegis_loop.hpp"
#include "host/context_state.hpp"
#include "symbolic/verify/variant_checker.hpp"

namespace aprkit {

class Encoding::Implementation : public detail::symbolic::VariantChecker {
public:
  using VariantChecker::VariantChecker;
};

Encoding::Encoding(const Context& context, const Variants& variants) {
  detail::Session& session = detail::ContextState::of(context).session;
  if (session.cegis() == nullptr)
    throw Error(
        "this needs a specification.\nAdd --entry FUNCTION for assertions, or --reference GOOD.c.");
  implementation_ =
      std::make_unique<Implementation>(session.cegis()->problem(), variants, session.run_control());
}

Encoding::Encoding(Encoding&& other) noexcept = default;
Encoding& Encoding::operator=(Encoding&& other) noexcept = default;
Encoding::~Encoding() = default;

const std::string& Encoding::obstacle() const { return implementation_->obstacle(); }
std::string Encoding::to_smtlib() { return implementation_->to_smtlib(); }

Encoding::Check Encoding::check(std::span<const std::optional<std::int64_t>> choices) {
  return implementation_->check(choices);
}

std::vector<std::size_t> slice(const Context& context, const Variants& variants, Test test) {
  using namespace detail::symbolic;
  detail::Session& session = detail::ContextState::of(context).session;
  const LooseFiles* files = detail::standalone_sources(session.request());
  if (files == nullptr) throw Error("the engine cannot follow the tests of a project.");
  if (test.outcome() == TestOutcome::timed_out)
    throw Error("the test " + test.name() + " does not end.");
  std::optional<HarnessedProgram> own;
  const HarnessedProgram& program =
      session.cegis() != nullptr ? session.cegis()->problem().program
                                 : own.emplace(*files, session.request(), session.run_control());
  GivenInput input{{}, std::string(test.input())};
  for (const std::string& argument : test.record().source->arguments)
    input.values.push_back(std::strtoll(argument.c_str(), nullptr, 10));
  const bool compares_text = files->compare.find(':') == std::string::npos;
  try {
    return slice_of_run(program, variants, input,
                        compares_text ? test.expected_output().value_or("") : "",
                        session.run_control());
  } catch (const detail::smt::TooLarge& excess) {
    throw Error("the test " + test.name() + " is too long to follow: " + excess.what() + ".");
  }
}

}  // namespace aprkit
