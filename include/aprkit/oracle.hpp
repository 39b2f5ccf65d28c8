#pragma once

#include <cstdint>
#include <string>

#include <aprkit/context.hpp>
#include <aprkit/edit.hpp>
#include <aprkit/export.hpp>

namespace aprkit {

enum class Finding : std::uint8_t { supports, doubts, refutes, abstains };

struct Judgement {
  Finding finding = Finding::abstains;
  /// One sentence for the user.
  std::string reason;
  /// Something the user can replay, such as an input. Without one, `refutes` counts as `doubts`.
  std::string witness = {};
};

class APRKIT_API OracleContext : public Context {
public:
  using Context::Context;

  /// The patch to judge. It passes every test.
  [[nodiscard]] const Candidate& edits() const;
  [[nodiscard]] const std::string& diff() const;
  [[nodiscard]] std::string patched_text(SourceFile file) const;
};

/// Gives evidence for or against a plausible patch. One object judges all patches of a run, so it
/// may keep what it learns about the program.
class APRKIT_API Oracle {
public:
  virtual ~Oracle();
  virtual Judgement judge(const OracleContext& context) = 0;
};

}  // namespace aprkit
