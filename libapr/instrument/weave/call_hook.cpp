#include "instrument/weave/call_hook.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "runtime/driver/protocol.h"

namespace aprkit::detail {

bool is_callable_from_tests(const FunctionRecord& function) {
  const fs::path name = fs::path(function.file->path).filename();
  return function.is_external ||
         std::ranges::any_of(function.file->units, [&](const CompileCommand* unit) {
           return unit->file.filename() != name;
         });
}

bool shows_its_values(const FunctionRecord& function) {
  return function.name_for_calls && function.name != "main" &&
         function.parameters.size() <= aprkit_most_parameters && is_callable_from_tests(function);
}

std::string call_hook(const FunctionRecord& function) {
  if (!is_callable_from_tests(function)) return "";
  if (!shows_its_values(function) || !function.name_for_calls) {
    return "APRKIT_DRIVEN(aprkit_scalar_5 aprkit_is_followed "
           "__attribute__((__cleanup__(aprkit_driven_end))) = APRKIT_IS_OUTER && "
           "APRKIT_FOLLOW_CALL(0);)";
  }
  std::string copies;
  std::string addresses;
  std::vector<std::string> arguments;
  for (const SymbolRecord* parameter : function.parameters) {
    const std::string& copy = arguments.emplace_back(fmt::format("aprkit_{}", arguments.size()));
    copies += fmt::format("__auto_type {} = {};", copy, parameter->name);
    addresses += fmt::format("&{},", copy);
  }
  const ByteRange name = *function.name_for_calls;
  const std::string call = fmt::format(
      "({})({});", function.file->text.substr(name.begin, name.size()), fmt::join(arguments, ","));
  return fmt::format(
      "APRKIT_DRIVEN(if (APRKIT_IS_OUTER) {{{}aprkit_scalar_9 aprkit_arguments[] = {{{}0}};"
      "if (APRKIT_FOLLOW_CALL(aprkit_arguments)) {{{}}}}})",
      copies, addresses,
      function.result_type->kind == TypeKind::none
          ? call + "aprkit_driver->aprkit_leave(0); return;"
          : "__auto_type aprkit_result = " + call +
                "aprkit_driver->aprkit_leave(&aprkit_result); return aprkit_result;");
}

}  // namespace aprkit::detail
