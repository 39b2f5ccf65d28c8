#pragma once

#include <deque>

#include <aprkit/behaviour.hpp>

#include "evaluate/prepared_subject.hpp"

namespace aprkit::detail {

/// Keeps what the handles of generated tests point to.
class GeneratedTests {
public:
  explicit GeneratedTests(const PreparedSubject& prepared) : prepared_(prepared) {}

  /// `test` expects what `after` did.
  GeneratedTest add(TestCase test, bool is_changed, Difference::Near near, Run before, Run after);

private:
  const PreparedSubject& prepared_;
  std::deque<TestCase> cases_;
  std::deque<TestRecord> records_;
};

}  // namespace aprkit::detail
