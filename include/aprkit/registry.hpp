#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/analysis.hpp>
#include <aprkit/context.hpp>
#include <aprkit/export.hpp>
#include <aprkit/localizer.hpp>
#include <aprkit/oracle.hpp>
#include <aprkit/repairer.hpp>
#include <aprkit/section.hpp>
#include <aprkit/subject.hpp>

namespace aprkit {

namespace detail {
struct ComponentRecord;
struct RegistryRecord;
}  // namespace detail

enum class ComponentKind : std::uint8_t {
  repairer,
  localizer,
  oracle,
  analysis,
  driver,
  test_adapter,
  section_writer
};

/// Describes a component further, right after it is added. Users set options with
/// `--set ID.NAME=VALUE`; a value outside the bounds or choices is refused before any work.
class APRKIT_API Registration {
public:
  explicit Registration(detail::ComponentRecord& record) : record_(&record) {}

  Registration& flag(std::string name, bool initial, std::string description);
  Registration& integer(std::string name, std::int64_t initial, std::int64_t least,
                        std::int64_t most, std::string description);
  Registration& real(std::string name, double initial, double least, double most,
                     std::string description);
  Registration& text(std::string name, std::string initial, std::string description);
  /// A text option with fixed values, of which the first is the default.
  Registration& choice(std::string name, std::vector<std::string> choices, std::string description);

  /// Uses the component when the user names none of its kind. Default repairers and oracles all
  /// run, highest priority first; of the default localizers only the highest does.
  Registration& by_default(int priority = 0);
  /// For an oracle, in the place of `by_default`: it runs when the user names none, but is stopped
  /// after a time that is short beside the project's own build and tests. An abstention is then
  /// reported only if it has a `next_step`.
  Registration& briefly_by_default();
  /// The same, but only under `assess`.
  Registration& by_default_in_assess();
  /// A repairer may use a part of the time: its weight, by default 1, over those of all that have
  /// not ended.
  Registration& time_weight(double weight);
  /// For a repairer that works from a specification. It runs only with one, before those that work
  /// from tests, and may change the functions that hold assertions.
  Registration& needs_specification();
  /// For an analysis that makes inputs for `entry_inputs` itself. The host then neither verifies a
  /// specification nor makes tests of it, so there may be none.
  Registration& makes_own_inputs();

private:
  detail::ComponentRecord* record_;
};

struct OptionInfo {
  std::string name;
  std::string initial;
  /// What it accepts: "true or false", "a whole number from 1 to 100".
  std::string values;
  std::string description;
};

struct ComponentInfo {
  ComponentKind kind;
  std::string id;
  std::string description;
  /// The name and version of its plugin; empty for a component that the host program added.
  std::string plugin;
  bool is_default;
  std::vector<OptionInfo> options;
};

/// The components that a run can choose from. Once filled, it may serve many runs at once.
/// Adding an id twice for one kind throws `Error`.
class APRKIT_API Registry {
public:
  template <class Interface>
  using Factory = std::function<std::unique_ptr<Interface>()>;

  /// An empty registry.
  Registry();
  Registry(Registry&& other) noexcept;
  Registry& operator=(Registry&& other) noexcept;
  ~Registry();

  /// A registry that holds the plugins installed beside the library.
  static Registry with_installed_plugins();

  /// Loads a plugin, or each `*.so` in a folder, for the life of the process. Throws `Error` for
  /// a file that is no plugin, or was built for another ABI or a newer aprkit; that plugin then
  /// adds nothing.
  void load(const std::filesystem::path& path);

  Registration add_repairer(std::string id, std::string description, Factory<Repairer> make);
  Registration add_localizer(std::string id, std::string description, Factory<FaultLocalizer> make);
  Registration add_oracle(std::string id, std::string description, Factory<Oracle> make);
  Registration add_analysis(std::string id, std::string description, Factory<Analysis> make);
  Registration add_driver(std::string id, std::string description, Factory<InputDriver> make);
  Registration add_test_adapter(std::string id, std::string description, Factory<TestAdapter> make);
  Registration add_section_writer(std::string id, std::string description,
                                  Factory<SectionWriter> make);

  template <class T>
  Registration add_repairer(std::string id, std::string description) {
    return add_repairer(std::move(id), std::move(description), &construct<T>);
  }
  template <class T>
  Registration add_localizer(std::string id, std::string description) {
    return add_localizer(std::move(id), std::move(description), &construct<T>);
  }
  template <class T>
  Registration add_oracle(std::string id, std::string description) {
    return add_oracle(std::move(id), std::move(description), &construct<T>);
  }
  template <class T>
  Registration add_analysis(std::string id, std::string description) {
    return add_analysis(std::move(id), std::move(description), &construct<T>);
  }
  template <class T>
  Registration add_driver(std::string id, std::string description) {
    return add_driver(std::move(id), std::move(description), &construct<T>);
  }
  template <class T>
  Registration add_test_adapter(std::string id, std::string description) {
    return add_test_adapter(std::move(id), std::move(description), &construct<T>);
  }
  template <class T>
  Registration add_section_writer(std::string id, std::string description) {
    return add_section_writer(std::move(id), std::move(description), &construct<T>);
  }

  /// Ordered by kind and id.
  [[nodiscard]] std::vector<ComponentInfo> components() const;

  /// For the library's own use.
  [[nodiscard]] const detail::RegistryRecord& record() const { return *record_; }

private:
  template <class T>
  static std::unique_ptr<T> construct() {
    return std::make_unique<T>();
  }

  std::unique_ptr<detail::RegistryRecord> record_;
};

/// Its name, with a hyphen between words: "repairer", "test-adapter".
APRKIT_API std::string_view to_string(ComponentKind kind);

}  // namespace aprkit
