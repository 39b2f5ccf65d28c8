#include "section.hpp"

#include <fmt/format.h>
#include <llvm/Support/JSON.h>

namespace aprkit::perturb {
namespace {

LineNote note_on(const llvm::json::Object& point) {
  const auto text = [&](const char* name) { return point.getString(name).value_or("").str(); };
  const std::int64_t runs = point.getInteger("runs").value_or(0);
  const std::int64_t successes = point.getInteger("successes").value_or(0);
  return {text("file"),
          static_cast<std::size_t>(point.getInteger("line").value_or(0)),
          runs > 0 ? 1 - (static_cast<double>(successes) / static_cast<double>(runs)) : 0,
          text("class"),
          text("expr"),
          fmt::format("({} of {})", successes, runs)};
}

}  // namespace

std::vector<PageSection> PointsSection::write(std::string_view command, std::string_view json) {
  if (command != "perturb") return {};
  const llvm::json::Value report = llvm::cantFail(llvm::json::parse(json));
  const llvm::json::Array* points = report.getAsObject()->getArray("points");
  if (points == nullptr) return {};
  PageSection section{.title = "Perturbation",
                      .text =
                          "Beside each expression is how many of the runs that perturbed it still "
                          "passed. The stronger its colour, the more fragile a line is.",
                      .fields = {"points"}};
  for (const llvm::json::Value& point : *points) {
    if (const llvm::json::Object* fields = point.getAsObject())
      section.notes.push_back(note_on(*fields));
  }
  return {section};
}

}  // namespace aprkit::perturb
