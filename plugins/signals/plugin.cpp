#include <aprkit/plugin.hpp>

#include "command.hpp"
#include "oracle.hpp"

namespace aprkit::signals {
namespace {

void install(Registry& registry) {
  registry
      .add_analysis<Command>(
          "signals",
          "Counts what each run does; with train, evaluate or classify and saved "
          "counts as its input, tells failing runs from passing ones.")
      .text("program", "program", "The name that a program's versions share")
      .choice("kind", {"supervised", "unsupervised"},
              "Learn from both kinds of run, or from passing ones")
      .flag("pair", true,
            "Let a supervised model compare a run with passing ones on the same input")
      .text("model", "", "A saved model to classify the runs by");
  registry
      .add_oracle<SignalOracle>("signals", "Tells how a patch changes what the passing tests do.")
      .briefly_by_default()
      .text("model", "", "A saved model, to which no passing test should come to look failing");
}

}  // namespace
}  // namespace aprkit::signals

APRKIT_PLUGIN("signals", APRKIT_VERSION, aprkit::signals::install)
