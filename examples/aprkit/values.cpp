#include "values.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include <fmt/format.h>

#include <aprkit/error.hpp>

namespace aprkit::driver {

void Values::fall_back_on(Settings config) {
  const auto exclude = [&](const Words& one, const Words& other) {
    for (const auto& [given, overruled] : {std::pair(one, other), std::pair(other, one)}) {
      if (std::ranges::none_of(given, [&](const std::string& flag) { return has(flag); })) continue;
      for (const std::string& key : overruled) config.erase(key);
    }
  };
  // A project that can be run on an input may have a folder of tests too.
  const bool runs_inputs = !has("files") && (has("run") || has("driver") ||
                                             config.contains("run") || config.contains("driver"));
  Words loose{"files"};
  // A specification belongs to the loose files if there are any, and else to the project.
  if (has("files") || config.contains("files"))
    loose.insert(loose.end(), {"entry", "reference", "unwind", "check"});
  if (!runs_inputs) loose.emplace_back("tests");
  exclude(loose, {"project", "build", "test", "test-names", "ctest", "only", "run", "inputs",
                  "driver", "test-adapter", "meson", "automake", "whole-tests", "configure-arg"});
  if (has("project")) config.erase("cflags");
  if (has("project") && !runs_inputs) config.erase("compare");
  exclude({"ctest"}, {"test", "test-names"});
  exclude({"meson"}, {"ctest", "test", "test-names"});
  exclude({"automake"}, {"meson", "ctest", "test", "test-names"});
  exclude({"test-adapter"}, {"automake", "meson", "ctest", "test", "test-names"});
  exclude({"base"}, {"patch"});
  exclude({"run"}, {"driver"});
  exclude({"quiet"}, {"verbose"});
  // The file stands in the folder that it describes.
  if (config.contains("build"))
    config.try_emplace("project", Setting{{"."}, false, config["build"].place});
  // Of two settings of one option, the later counts.
  if (has("set") && config.contains("set")) {
    Words& own = settings_["set"].words;
    own.insert(own.begin(), config["set"].words.begin(), config["set"].words.end());
  }
  settings_.merge(config);
}

std::string Values::name(const std::string& flag) const {
  const std::string& place = settings_.at(flag).place;
  return place.empty() ? "--" + flag : fmt::format("'{}' in {}", flag, place);
}

Words Values::list(const std::string& flag) const {
  return has(flag) ? settings_.at(flag).words : Words();
}

std::string Values::text(const std::string& flag, const char* otherwise) const {
  const Words words = list(flag);
  return words.empty() ? otherwise : words.front();
}

std::uint64_t Values::number(const std::string& flag, std::uint64_t otherwise,
                             std::uint64_t least) const {
  if (!has(flag)) return otherwise;
  const std::string given = text(flag);
  const std::string_view digits = given;
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
  if (error != std::errc() || end != digits.end() || value < least) {
    refuse(flag, fmt::format("a whole number, {} or more", least));
  }
  return value;
}

std::optional<Seconds> Values::time(const std::string& flag) const {
  if (!has(flag)) return std::nullopt;
  const std::optional<Seconds> value = parse_duration(text(flag));
  if (!value) refuse(flag, "a time such as 500ms, 30s, 10m or 1h");
  return value;
}

void Values::refuse(const std::string& flag, std::string_view wanted) const {
  throw Error(fmt::format("'{}' is no value for {}.\nGive {}.", text(flag), name(flag), wanted));
}

void Values::forbid(const Words& flags, std::string_view reason) const {
  for (const std::string& flag : flags) {
    if (has(flag)) throw Error(fmt::format("{} {}", name(flag), reason));
  }
}

}  // namespace aprkit::driver
