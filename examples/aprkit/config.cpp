#include "config.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>
#include <toml++/toml.h>

#include <aprkit/error.hpp>

#include "files.hpp"

namespace aprkit::driver {
namespace {

constexpr std::uintmax_t largest_config = 4U << 20U;

enum class Sort : std::uint8_t { text, list, number, time, flag };

struct Key {
  std::string_view name;
  Sort sort;
};
constexpr std::array keys{Key{"files", Sort::list},         Key{"tests", Sort::text},
                          Key{"cflags", Sort::text},        Key{"compare", Sort::text},
                          Key{"project", Sort::text},       Key{"build", Sort::text},
                          Key{"test", Sort::text},          Key{"test-names", Sort::list},
                          Key{"ctest", Sort::text},         Key{"only", Sort::list},
                          Key{"since", Sort::text},         Key{"test-timeout", Sort::time},
                          Key{"localizer", Sort::text},     Key{"repairer", Sort::list},
                          Key{"oracle", Sort::list},        Key{"all", Sort::flag},
                          Key{"max-patches", Sort::number}, Key{"max-edits", Sort::number},
                          Key{"engine", Sort::text},        Key{"budget", Sort::time},
                          Key{"seed", Sort::number},        Key{"jobs", Sort::number},
                          Key{"quiet", Sort::flag},         Key{"verbose", Sort::flag},
                          Key{"set", Sort::list},           Key{"patch", Sort::list},
                          Key{"interactive", Sort::flag},   Key{"entry", Sort::text},
                          Key{"reference", Sort::text},     Key{"unwind", Sort::number},
                          Key{"check", Sort::list},         Key{"exclude", Sort::list},
                          Key{"executor", Sort::text},      Key{"shards", Sort::number},
                          Key{"shard", Sort::text},         Key{"run", Sort::text},
                          Key{"inputs", Sort::text},        Key{"driver", Sort::text},
                          Key{"test-adapter", Sort::text},  Key{"meson", Sort::text},
                          Key{"automake", Sort::text},      Key{"whole-tests", Sort::flag},
                          Key{"configure-arg", Sort::list}, Key{"fix", Sort::list},
                          Key{"function", Sort::list},      Key{"at", Sort::list},
                          Key{"no-cache", Sort::flag},      Key{"base", Sort::text},
                          Key{"fail-on", Sort::text},       Key{"annotations", Sort::text},
                          Key{"crash", Sort::text}};

/// A file that came with someone else's project must not run code outside the sandbox, or write.
constexpr std::array<std::string_view, 12> flags_only{
    "log-file", "sarif", "csv", "sbatch", "plugin",        "apply",
    "json",     "html",  "out", "resume", "no-namespaces", "allow-network"};

std::string suggestion(std::string_view unknown) {
  unknown = unknown.substr(0, 40);
  const auto distance = [&](const Key& key) {
    return std::size_t{llvm::StringRef(unknown).edit_distance_insensitive(key.name)};
  };
  const Key& nearest = *std::ranges::min_element(keys, {}, distance);
  if (2 * distance(nearest) <= std::max(unknown.size(), nearest.name.size()))
    return fmt::format("Did you mean '{}'?", nearest.name);
  std::string known;
  for (const Key& key : keys) known += (known.empty() ? "" : ", ") + std::string(key.name);
  return "The known ones are: " + known + ".";
}

class ConfigReader {
public:
  explicit ConfigReader(std::string origin) : origin_(std::move(origin)) {}

  Settings read(const toml::table& table) {
    if (const toml::node* format = table.get("format")) check_format(*format);
    Settings settings;
    for (const auto& [name, node] : table) {
      if (name == "format") continue;
      Setting setting{{}, node.is_array(), place(node)};
      if (name == "set" && node.is_table()) {
        add_options("", *node.as_table(), setting.words);
      } else if (!add_words(key_named(name.str(), node), node, setting.words)) {
        continue;
      }
      settings[std::string(name.str())] = std::move(setting);
    }
    return settings;
  }

private:
  [[nodiscard]] std::string place(const toml::node& node) const {
    return fmt::format("{}:{}", origin_, node.source().begin.line);
  }

  [[noreturn]] void refuse(const toml::node& node, std::string_view name,
                           std::string_view wanted) const {
    throw Error(fmt::format("{}: the value of '{}' is of the wrong sort.\nGive {}.", place(node),
                            name, wanted));
  }

  void check_format(const toml::node& node) const {
    const auto format = node.value_exact<std::int64_t>();
    if (!format || *format < 1) refuse(node, "format", fmt::format("the number {}", config_format));
    if (*format > config_format) {
      throw Error(fmt::format(
          "{}: this is format {}, and this aprkit reads up to {}.\nInstall a newer aprkit.",
          place(node), *format, config_format));
    }
  }

  [[nodiscard]] const Key& key_named(std::string_view name, const toml::node& node) const {
    if (const auto* key = std::ranges::find(keys, name, &Key::name); key != keys.end()) return *key;
    if (std::ranges::count(flags_only, name) > 0) {
      throw Error(fmt::format(
          "{0}: '{1}' cannot be set in a file, since it writes, runs code or reaches outside "
          "the sandbox.\nGive --{1} on the command line.",
          place(node), name));
    }
    throw Error(fmt::format("{}: there is no key '{}'.\n{}", place(node), name, suggestion(name)));
  }

  static std::optional<std::string> scalar_text(const toml::node& node) {
    if (const auto number = node.value_exact<std::int64_t>()) return std::to_string(*number);
    if (const auto number = node.value_exact<double>()) return fmt::format("{}", *number);
    if (const auto flag = node.value_exact<bool>()) return *flag ? "true" : "false";
    return node.value_exact<std::string>();
  }

  /// False for a flag that is off.
  bool add_words(const Key& key, const toml::node& node, std::vector<std::string>& words) const {
    if (key.sort == Sort::flag) {
      if (!node.is_boolean()) refuse(node, key.name, "true or false, without quotes");
      return node.value_or(false);
    }
    if (const toml::array* items = node.as_array(); items != nullptr && key.sort == Sort::list) {
      for (const toml::node& item : *items) {
        if (!item.is_string()) refuse(item, key.name, "a list of strings");
        words.push_back(item.value_or(std::string()));
      }
    } else if (node.is_string() ||
               (node.is_number() && (key.sort == Sort::number || key.sort == Sort::time))) {
      words.push_back(scalar_text(node).value_or(""));
    } else {
      constexpr std::array wanted{"a string in quotes", "a string, or a list of them",
                                  "a whole number", "a time such as \"30s\""};
      refuse(node, key.name, wanted.at(static_cast<std::size_t>(key.sort)));
    }
    if (std::ranges::any_of(
            words, [](const std::string& word) { return word.find('\0') != std::string::npos; }))
      refuse(node, key.name, "text without a zero byte");
    return true;
  }

  void add_options(const std::string& prefix, const toml::table& table,
                   std::vector<std::string>& words) const {
    for (const auto& [name, node] : table) {
      const std::string path = prefix + std::string(name.str());
      if (const toml::table* inner = node.as_table()) {
        add_options(path + ".", *inner, words);
        continue;
      }
      if (path.find('.') == std::string::npos) {
        throw Error(
            fmt::format("{}: '{}' stands under [set], which holds only ID.OPTION = VALUE.\n"
                        "Move it above that line.",
                        place(node), path));
      }
      const auto text = scalar_text(node);
      if (!text) refuse(node, path, "a string, a number, true or false");
      words.push_back(path + "=" + *text);
    }
  }

  std::string origin_;
};

}  // namespace

Settings parse_config(std::string_view text, const std::string& origin) {
  try {
    return ConfigReader(origin).read(toml::parse(text));
  } catch (const toml::parse_error& error) {
    throw Error(fmt::format(
        "{}:{}: {}.\nCorrect that line. The file is TOML in UTF-8, with text in quotes.", origin,
        error.source().begin.line, error.description()));
  }
}

Settings read_config(const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::exists(std::filesystem::symlink_status(path, error))) return {};
  if (!fs::is_regular_file(path, error)) {
    throw Error(fmt::format(
        "cannot read {}: it is no file.\nMake it a readable file, or remove it.", path.string()));
  }
  return parse_config(
      read_file(path, largest_config,
                "Make it a readable file, and keep the tests' names in a file of their own."),
      path.string());
}

std::string quote_toml(std::string_view text) {
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value(std::string(text)),
                                 toml::format_flags::allow_unicode_strings);
  return quoted.str();
}

}  // namespace aprkit::driver
