#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include <aprkit/registry.hpp>

namespace aprkit::detail {

struct OptionRecord {
  OptionInfo info;
  OptionValue initial;
  /// Empty for text that the option does not accept.
  std::function<std::optional<OptionValue>(const std::string&)> parse;
};

using AnyFactory = std::variant<Registry::Factory<Repairer>, Registry::Factory<FaultLocalizer>,
                                Registry::Factory<Oracle>, Registry::Factory<Analysis>,
                                Registry::Factory<InputDriver>, Registry::Factory<TestAdapter>,
                                Registry::Factory<SectionWriter>>;

struct ComponentRecord {
  ComponentKind kind;
  std::string id;
  std::string description;
  std::string plugin;
  AnyFactory make;
  std::optional<int> default_priority = {};
  bool is_brief_default = false;
  bool is_default_in_assess = false;
  double time_weight = 1;
  bool needs_specification = false;
  bool makes_own_inputs = false;
  std::vector<OptionRecord> options = {};

  template <class Interface>
  [[nodiscard]] std::unique_ptr<Interface> create() const {
    return std::get<Registry::Factory<Interface>>(make)();
  }
};

struct RegistryRecord {
  std::deque<ComponentRecord> components;
  /// The plugin whose `install` is running.
  std::string installing;
  /// So that naming a plugin twice loads it once.
  std::set<const void*> loaded;
};

}  // namespace aprkit::detail
