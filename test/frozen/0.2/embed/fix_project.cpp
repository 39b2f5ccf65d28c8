// Uses what release 0.2 added to the library, on the project in the working folder. That must be a
// git repository whose last commit has the bug, and whose working tree has the fix.

#include <iostream>

#include <aprkit/aprkit.hpp>
#include <aprkit/batch.hpp>
#include <aprkit/discovery.hpp>
#include <aprkit/testing.hpp>

int main(int count, char** words) {
  if (count != 2) return 2;
  const aprkit::Registry registry = aprkit::Registry::with_installed_plugins();

  aprkit::Request request;
  request.base = "HEAD";
  request.budget = aprkit::parse_duration("5m");
  request.oracles.emplace();
  const aprkit::Discovery found = aprkit::discover(".", {}, request);
  aprkit::Project project = std::get<aprkit::Project>(found.input);
  request.input = project;
  std::cout << "found " << found.tests << " tests\n";

  project.specification = aprkit::Specification{.entry = "days_in"};
  request.input = project;
  const aprkit::VerifyReport changed = aprkit::verify(request);
  if (changed.status == aprkit::VerifyReport::Status::violated) std::cout << "days_in differs\n";

  aprkit::Fixture fixture(registry,
                          "#include <stdio.h>\nint main(void) { putchar(getchar() - 1); }\n",
                          {{{"a"}, "b"}});
  std::cout << "the fixture ranks " << fixture.rank("ochiai").size() << " site\n";

  aprkit::Request each;
  each.input = aprkit::LooseFiles();
  each.oracles.emplace();
  const std::filesystem::path subjects[] = {words[1]};
  const aprkit::BatchReport batch =
      aprkit::repair_batch(registry, each, subjects, {.executor = aprkit::Executor::local});
  std::cout << batch.subjects.at(0).status << '\n' << batch.subjects.at(0).diff;
}
