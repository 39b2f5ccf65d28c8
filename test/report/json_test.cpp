#include <llvm/Support/JSON.h>

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("a report is valid JSON whatever the sources' encoding, and keeps their bytes",
          "[report]") {
  RepairReport report;
  report.patches.emplace_back().diff = "+\xE9\"\n";
  report.ended = EndReason::exhausted;
  report.tests.failing = {"\xFF"};
  auto parsed = llvm::json::parse(to_json(report));
  REQUIRE(static_cast<bool>(parsed));
  const llvm::json::Object& root = *parsed->getAsObject();
  CHECK(root.getInteger("format") == 1);
  CHECK(root.getString("status")->str() == "repaired");
  CHECK(root.getObject("stats")->getBoolean("exhausted") == true);
  const llvm::json::Object& patch = *root.getArray("patches")->front().getAsObject();
  CHECK(patch.getString("diff")->str() == "+\xEF\xBF\xBD\"\n");
  CHECK(patch.getString("diff_base64")->str() == "K+kiCg==");
  CHECK(patch.getString("verdict")->str() == "uncertain");
}

}  // namespace aprkit::test
