#pragma once

#include <string_view>
#include <vector>

#include "subject/drivers/driver.hpp"
#include "subject/tests/comparison.hpp"
#include "subject/tests/test_suite.hpp"

namespace aprkit::detail {

/// Tests that are an input and the output that it should give. It can run any such test, also one
/// that it did not list.
class OutputSuite : public TestSuite {
public:
  /// A comparing command starts in `folder`.
  OutputSuite(const Driver& driver, std::vector<TestCase> tests, Comparison comparison,
              fs::path folder)
      : driver_(driver),
        tests_(std::move(tests)),
        comparison_(std::move(comparison)),
        folder_(std::move(folder)) {}

  std::vector<TestCase> list(const WorkerPool& /*pool*/, const Snapshot& /*plain*/,
                             RunControl& /*run_control*/) override {
    return std::move(tests_);
  }
  [[nodiscard]] TestRun run(Worker& worker, const TestCase& test,
                            const RunConditions& conditions) const override;

  [[nodiscard]] const Comparison& comparison() const { return comparison_; }

private:
  [[nodiscard]] bool output_matches(Worker& worker, const TestCase& test,
                                    std::string_view output) const;

  const Driver& driver_;
  std::vector<TestCase> tests_;
  Comparison comparison_;
  fs::path folder_;
};

}  // namespace aprkit::detail
