#pragma once

// What a patch changes in the behaviour of a program, as generated inputs show it.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <aprkit/differential.hpp>

namespace aprkit {

/// An input on which the patched program does something else than the unpatched one. Nothing says
/// which of them is right, or that the program's contract allows the input.
struct Difference {
  enum class Near : std::uint8_t { failing, passing };

  /// For a reader, and cut short: a call with its arguments, or a command with its input.
  std::string input;
  std::string before;
  std::string after;
  /// Whether it was made from a check that fails without the patch, or from one that passes.
  Near near = Near::passing;
  /// A shell command for the project's folder; or, for a call, C.
  std::string replay = {};
  bool is_call = false;
  /// A shell script or a C program that passes with the patch and fails without it; or the reverse,
  /// if the patch adds a fault. Empty if none could be made.
  std::string test = {};

  /// What goes wrong only with the patch.
  Run::Fault fault = Run::Fault::none;
  bool leaks = false;
  /// Real builds have shown the fault, on an input that the project's users can give.
  bool is_reachable = false;

  /// If the difference comes of parts of the patch that no test needs: their places, such as
  /// "list.c:20". `before` and `test` then compare the patch with itself without those parts.
  std::string parts = {};
};

/// Inputs on which the unpatched program faults or varies count only as generated.
struct InputCounts {
  /// Each is unlike all the others, and unlike those of the tests.
  std::size_t generated = 0;
  /// Those that run patched code, and those of them whose outcome it changes.
  std::size_t reached = 0;
  std::size_t changed = 0;
};

/// A generated input as a test, which expects what the patched program does. So `test.passes()`
/// says that the patch leaves its outcome alone. Its name is the input, as in a `Difference`. It
/// can be run by an `InstrumentedBuild` or a `Tracer`.
struct GeneratedTest {
  Test test;
  Difference::Near near;
  /// Both have their steps and coverage.
  Run before;
  Run after;
};

struct BehaviourChange {
  InputCounts inputs = {};
  /// The part of those that was made from checks that fail without the patch.
  InputCounts near_failing = {};
  /// A few, shrunk, each of another kind. Faults come first.
  std::vector<Difference> differences = {};
  /// A few dozen that run the patched code, in as many ways as were found. None has a fault.
  std::vector<GeneratedTest> tests = {};
  /// Changed inputs that take none of the turns by which the patch mends the failing checks.
  std::size_t changed_otherwise = 0;
  /// Each statement that the patch adds or changes was run.
  bool runs_all_changed_code = false;
  bool has_sanitizers = false;
  /// If no input could be generated, a clause that says why.
  std::string obstacle = {};
};

}  // namespace aprkit
