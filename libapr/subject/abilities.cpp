#include "subject/abilities.hpp"

namespace aprkit::detail {

Seconds default_budget(const Request& request) {
  return std::holds_alternative<Project>(request.input) ? project_budget : Seconds(30);
}

const Specification* specification_of(const Request& request) {
  return std::visit(
      [](const auto& input) { return input.specification ? &*input.specification : nullptr; },
      request.input);
}

bool has_own_tests(const Request& request) {
  const LooseFiles* files = standalone_sources(request);
  return specification_of(request) == nullptr || (files != nullptr && !files->tests.empty());
}

const LooseFiles* standalone_sources(const Request& request) {
  return std::get_if<LooseFiles>(&request.input);
}

Request with_whole_tests(Request request) {
  if (auto* project = std::get_if<Project>(&request.input)) project->splits_tests = false;
  return request;
}

std::vector<fs::path> paths_of_subject(const Request& request) {
  std::vector<fs::path> paths;
  if (const LooseFiles* files = standalone_sources(request)) {
    paths = files->files;
    paths.push_back(files->tests);
    if (files->specification) paths.push_back(files->specification->reference);
  } else {
    const auto& project = std::get<Project>(request.input);
    paths = {project.folder, project.inputs, project.tests};
  }
  std::erase(paths, fs::path());
  return paths;
}

}  // namespace aprkit::detail
