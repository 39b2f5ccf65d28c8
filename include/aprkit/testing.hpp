#pragma once

// For a plugin's unit tests: runs one component by itself on a small program, in the test's own
// process, and with any test framework.
//
//     Registry registry;
//     install(registry);
//     Fixture fixture(registry, source, {{{"3\n"}, "6\n"}, {{"0\n"}, "0\n"}});
//     assert(fixture.rank("my-localizer").front().node.line() == 4);

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/export.hpp>
#include <aprkit/registry.hpp>
#include <aprkit/request.hpp>

namespace aprkit {

/// A program that is built and tested once, and then serves any number of calls. Each call has the
/// whole budget, and throws `Error` if that runs out. The registry must outlive the fixture, and
/// the fixture all that it returns.
class APRKIT_API Fixture {
public:
  /// For the text of one file, `main.c`. `options` are as in `Request`.
  Fixture(const Registry& registry, std::string_view source, const std::vector<Example>& tests,
          std::map<std::string, std::string> options = {});
  /// For any input that has tests.
  Fixture(const Registry& registry, Request request);
  Fixture(Fixture&& other) noexcept;
  Fixture& operator=(Fixture&& other) noexcept;
  ~Fixture();

  [[nodiscard]] Program program();

  /// The most suspicious first.
  Ranking rank(const std::string& localizer);
  /// What the repairer submits, until it has submitted `most` or ends. Every statement that a
  /// failing test runs is a suspect, with the score 1. Nothing is confirmed or judged.
  std::vector<Candidate> search(const std::string& repairer, std::size_t most = 1);
  /// Throws `Error` if the patch fails the tests, since no oracle is asked about such a one.
  Judgement judge(const std::string& oracle, const Candidate& edits);

private:
  class Implementation;

  std::unique_ptr<Implementation> implementation_;
};

}  // namespace aprkit
