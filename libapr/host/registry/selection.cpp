#include "host/registry/selection.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"

namespace aprkit::detail {

Selection::Selection(const Registry& registry, const std::map<std::string, std::string>& settings) {
  for (const ComponentRecord& component : registry.record().components) {
    all_.push_back({&component, {}});
    for (const OptionRecord& option : component.options) {
      all_.back().options[option.info.name] = option.initial;
    }
  }
  std::ranges::sort(all_, {}, [](const Chosen& chosen) { return chosen.component->id; });
  for (const auto& [key, text] : settings) set(key, text);
}

void Selection::set(const std::string& key, const std::string& text) {
  std::set<std::string> known;
  bool found = false;
  for (auto& [component, values, is_optional] : all_) {
    if (!key.starts_with(component->id + ".")) continue;
    for (const OptionRecord& option : component->options) {
      const std::string name = component->id + "." + option.info.name;
      known.insert(name);
      if (name != key) continue;
      const auto value = option.parse(text);
      if (!value) {
        throw Error(
            fmt::format("'{}' is no value for {}.\nGive {}.", text, key, option.info.values));
      }
      values[option.info.name] = *value;
      found = true;
    }
  }
  if (found) return;
  if (known.empty()) {
    throw Error(fmt::format(
        "there is no option {}.\nSee them all with `aprkit plugins`. A plugin's own need --plugin.",
        key));
  }
  throw Error(fmt::format("there is no option {}.\nThe known ones are: {}.", key,
                          list_of(std::vector(known.begin(), known.end()), known.size())));
}

std::string Selection::known_ids(ComponentKind kind) const {
  std::vector<std::string> ids;
  for (const Chosen& chosen : all_) {
    if (chosen.component->kind == kind) ids.push_back(chosen.component->id);
  }
  if (ids.empty()) return "None is installed; load one with --plugin.";
  return fmt::format("The known ones are: {}. A plugin's own needs --plugin.",
                     list_of(ids, ids.size()));
}

std::vector<Chosen> Selection::named(ComponentKind kind,
                                     const std::vector<std::string>& ids) const {
  std::vector<Chosen> result;
  for (const std::string& id : ids) {
    const auto matches = [&](const Chosen& chosen) {
      return chosen.component->kind == kind && chosen.component->id == id;
    };
    const auto found = std::ranges::find_if(all_, matches);
    if (found == all_.end()) {
      throw Error(fmt::format("there is no {} '{}'.\n{}", to_string(kind), id, known_ids(kind)));
    }
    if (std::ranges::none_of(result, matches)) result.push_back(*found);
  }
  return result;
}

template <class Interface>
std::optional<SubjectComponent<Interface>> Selection::subject_component(
    ComponentKind kind, const std::string& id) const {
  if (id.empty()) return std::nullopt;
  const auto [component, options, is_optional] = named(kind, {id}).front();
  return SubjectComponent<Interface>{id, std::get<Registry::Factory<Interface>>(component->make),
                                     options};
}

SubjectPlugins Selection::subject_plugins(const Request& request) const {
  return {subject_component<InputDriver>(ComponentKind::driver, request.driver),
          subject_component<TestAdapter>(ComponentKind::test_adapter, request.test_adapter)};
}

std::vector<Chosen> Selection::defaults(ComponentKind kind) const {
  std::vector<Chosen> result;
  std::ranges::copy_if(all_, std::back_inserter(result), [&](const Chosen& chosen) {
    return chosen.component->kind == kind && chosen.component->default_priority;
  });
  std::ranges::stable_sort(result, std::greater(),
                           [](const Chosen& chosen) { return chosen.component->default_priority; });
  return result;
}

std::vector<Chosen> Selection::optional_oracles(bool of_assess_alone) const {
  std::vector<Chosen> result;
  for (const Chosen& chosen : all_) {
    const ComponentRecord& component = *chosen.component;
    if (component.kind == ComponentKind::oracle && !component.default_priority &&
        (component.is_brief_default ? !of_assess_alone
                                    : of_assess_alone && component.is_default_in_assess))
      result.push_back({&component, chosen.options, true});
  }
  return result;
}

std::vector<Chosen> Selection::required(ComponentKind kind,
                                        const std::vector<std::string>& ids) const {
  std::vector<Chosen> result = ids.empty() ? defaults(kind) : named(kind, ids);
  if (result.empty()) {
    throw Error(fmt::format("no {} was named, and none is a default.\n{}", to_string(kind),
                            known_ids(kind)));
  }
  return result;
}

}  // namespace aprkit::detail
