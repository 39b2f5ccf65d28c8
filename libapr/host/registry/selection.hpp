#pragma once

#include <map>
#include <string>
#include <vector>

#include <aprkit/request.hpp>

#include "host/registry/records.hpp"
#include "subject/invocation.hpp"

namespace aprkit::detail {

/// A component with the values that its options have in one run.
struct Chosen {
  const ComponentRecord* component;
  OptionValues options;
  /// No one asked for it, so it gets only a short time.
  bool is_optional = false;
};

/// Picks a run's components from a registry. All methods throw `Error` for an unknown id, option
/// or value, and list the known ones.
class Selection {
public:
  /// `settings` maps `ID.NAME` to a value.
  Selection(const Registry& registry, const std::map<std::string, std::string>& settings);

  [[nodiscard]] std::vector<Chosen> named(ComponentKind kind,
                                          const std::vector<std::string>& ids) const;
  /// Highest priority first.
  [[nodiscard]] std::vector<Chosen> defaults(ComponentKind kind) const;
  /// The oracles that follow the defaults if there is time: those of every command, or else those
  /// that only `assess` adds.
  [[nodiscard]] std::vector<Chosen> optional_oracles(bool of_assess_alone) const;
  /// Those named, or else the defaults; at least one.
  [[nodiscard]] std::vector<Chosen> required(ComponentKind kind,
                                             const std::vector<std::string>& ids) const;
  /// The driver and the test adapter that the request names.
  [[nodiscard]] SubjectPlugins subject_plugins(const Request& request) const;

private:
  template <class Interface>
  std::optional<SubjectComponent<Interface>> subject_component(ComponentKind kind,
                                                               const std::string& id) const;
  void set(const std::string& key, const std::string& text);
  [[nodiscard]] std::string known_ids(ComponentKind kind) const;

  std::vector<Chosen> all_;
};

}  // namespace aprkit::detail
