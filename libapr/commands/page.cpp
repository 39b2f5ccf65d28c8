#include "report/page.hpp"

#include <algorithm>

#include <aprkit/report.hpp>

#include "host/registry/records.hpp"
#include "support/faults.hpp"

namespace aprkit {

std::string to_html(const Registry& registry, std::string_view json_report,
                    const std::filesystem::path& folder) {
  using namespace detail;
  return write_page(json_report, folder, [&](std::string_view command, std::string_view json) {
    std::vector<PageSection> sections;
    for (const ComponentRecord& component : registry.record().components) {
      if (component.kind != ComponentKind::section_writer) continue;
      naming_faults(to_string(component.kind), component.id, [&] {
        std::ranges::move(component.create<SectionWriter>()->write(command, json),
                          std::back_inserter(sections));
      });
    }
    return sections;
  });
}

std::string to_html(std::string_view json_report, const std::filesystem::path& folder) {
  return to_html(Registry::with_installed_plugins(), json_report, folder);
}

}  // namespace aprkit
