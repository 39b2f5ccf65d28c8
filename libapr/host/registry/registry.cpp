#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include <aprkit/error.hpp>
#include <aprkit/registry.hpp>
#include <aprkit/version.hpp>

#include "host/registry/records.hpp"

namespace aprkit {
namespace {

Registration add(detail::RegistryRecord& registry, ComponentKind kind, std::string id,
                 std::string description, detail::AnyFactory make) {
  if (id.empty() || id == "none" || id.starts_with('-') ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
    throw Error(
        fmt::format("'{}' cannot be the id of a component.\n"
                    "Use lower-case letters, digits, - and _, and not the word none.",
                    id));
  }
  for (const detail::ComponentRecord& other : registry.components) {
    if (other.kind == kind && other.id == id) {
      throw Error(
          fmt::format("the {} '{}' is already registered{}{}.\nLoad only one, or rename it.",
                      to_string(kind), id, other.plugin.empty() ? "" : " by ", other.plugin));
    }
  }
  registry.components.push_back(
      {kind, std::move(id), std::move(description), registry.installing, std::move(make)});
  return Registration(registry.components.back());
}

}  // namespace

Repairer::~Repairer() = default;
FaultLocalizer::~FaultLocalizer() = default;
Oracle::~Oracle() = default;
Analysis::~Analysis() = default;
SectionWriter::~SectionWriter() = default;

Registry::Registry() : record_(std::make_unique<detail::RegistryRecord>()) {}
Registry::Registry(Registry&& other) noexcept = default;
Registry& Registry::operator=(Registry&& other) noexcept = default;
Registry::~Registry() = default;

Registration Registry::add_repairer(std::string id, std::string description,
                                    Factory<Repairer> make) {
  return add(*record_, ComponentKind::repairer, std::move(id), std::move(description),
             std::move(make));
}

Registration Registry::add_localizer(std::string id, std::string description,
                                     Factory<FaultLocalizer> make) {
  return add(*record_, ComponentKind::localizer, std::move(id), std::move(description),
             std::move(make));
}

Registration Registry::add_oracle(std::string id, std::string description, Factory<Oracle> make) {
  return add(*record_, ComponentKind::oracle, std::move(id), std::move(description),
             std::move(make));
}

Registration Registry::add_analysis(std::string id, std::string description,
                                    Factory<Analysis> make) {
  return add(*record_, ComponentKind::analysis, std::move(id), std::move(description),
             std::move(make));
}

Registration Registry::add_driver(std::string id, std::string description,
                                  Factory<InputDriver> make) {
  return add(*record_, ComponentKind::driver, std::move(id), std::move(description),
             std::move(make));
}

Registration Registry::add_test_adapter(std::string id, std::string description,
                                        Factory<TestAdapter> make) {
  return add(*record_, ComponentKind::test_adapter, std::move(id), std::move(description),
             std::move(make));
}

Registration Registry::add_section_writer(std::string id, std::string description,
                                          Factory<SectionWriter> make) {
  return add(*record_, ComponentKind::section_writer, std::move(id), std::move(description),
             std::move(make));
}

std::vector<ComponentInfo> Registry::components() const {
  std::vector<ComponentInfo> result;
  for (const detail::ComponentRecord& component : record_->components) {
    result.push_back({component.kind,
                      component.id,
                      component.description,
                      component.plugin,
                      component.default_priority.has_value() || component.is_brief_default,
                      {}});
    for (const auto& option : component.options) result.back().options.push_back(option.info);
  }
  std::ranges::sort(result, {},
                    [](const ComponentInfo& info) { return std::tie(info.kind, info.id); });
  return result;
}

std::string_view to_string(ComponentKind kind) {
  switch (kind) {
    case ComponentKind::repairer: return "repairer";
    case ComponentKind::localizer: return "localizer";
    case ComponentKind::oracle: return "oracle";
    case ComponentKind::analysis: return "analysis";
    case ComponentKind::driver: return "driver";
    case ComponentKind::test_adapter: return "test-adapter";
    case ComponentKind::section_writer: return "section-writer";
  }
  return {};
}

std::string_view version() { return APRKIT_VERSION; }

}  // namespace aprkit
