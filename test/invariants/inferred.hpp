#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <llvm/Support/JSON.h>

#include "helpers.hpp"

namespace aprkit::test {

struct Inferred {
  std::string function;
  std::string point;
  std::size_t line;
  std::string text;
  bool is_proved;
};

/// All that `aprkit invariants` reports.
inline std::vector<Inferred> invariants_for(const Request& request) {
  static const Registry registry = Registry::with_installed_plugins();
  const llvm::json::Value report =
      llvm::cantFail(llvm::json::parse(analyze(registry, "invariants", request).result.json));
  std::vector<Inferred> all;
  for (const llvm::json::Value& each : *report.getAsObject()->getArray("invariants")) {
    const llvm::json::Object& fields = *each.getAsObject();
    const auto text = [&](const char* key) { return fields.getString(key).value_or("").str(); };
    all.push_back({text("function"), text("point"),
                   static_cast<std::size_t>(fields.getInteger("line").value_or(0)), text("expr"),
                   text("status") == "proved"});
  }
  return all;
}

/// With the entry `f`, and one line for each: "loop: i <= n, proved".
inline std::string invariants_of(const std::string& source,
                                 const std::map<std::string, std::string>& options = {}) {
  const Folder folder(Overlay{{"main.c", source}});
  Request request{.input = LooseFiles{.files = {"main.c"},
                                      .working_folder = folder.path(),
                                      .specification = Specification{"f"}},
                  .budget = Seconds(300)};
  for (const auto& [name, value] : options) request.options["invariants." + name] = value;
  std::string lines = "\n";
  for (const auto& [function, point, line, text, is_proved] : invariants_for(request)) {
    lines.append(function == "f" ? "" : function + " ").append(point).append(": ").append(text);
    lines += is_proved ? ", proved\n" : "\n";
  }
  return lines;
}

}  // namespace aprkit::test
