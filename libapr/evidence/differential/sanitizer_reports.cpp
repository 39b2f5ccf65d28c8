#include "evidence/differential/sanitizer_reports.hpp"

#include <algorithm>
#include <array>

#include <llvm/ADT/StringExtras.h>

namespace aprkit::detail {
namespace {

std::string_view rest_of_line(std::string_view text, std::string_view lead) {
  const std::size_t at = text.find(lead);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + lead.size());
  return text.substr(0, text.find('\n'));
}

}  // namespace

void read_sanitizers(std::string_view reports, Run& run) {
  const std::string_view address = rest_of_line(reports, "ERROR: AddressSanitizer: ");
  const std::string_view undefined = rest_of_line(reports, ": runtime error: ");
  if (!address.empty()) {
    run.detail = address.substr(0, std::min(address.find(" on "), address.find(':')));
    constexpr std::array signals{"SEGV", "FPE", "BUS", "ILL", "ABRT", "stack-overflow"};
    const bool is_signal = std::ranges::count(signals, run.detail) > 0;
    run.fault = is_signal ? Run::Fault::crash : Run::Fault::memory_error;
  } else if (const std::size_t bounds = reports.find(" out of bounds for type");
             bounds != std::string_view::npos && run.has_ended()) {
    run.detail = rest_of_line(reports.substr(reports.rfind('\n', bounds) + 1), ": runtime error: ");
    run.fault = Run::Fault::memory_error;
  } else if (!undefined.empty() && run.has_ended()) {
    run.detail = undefined;
    run.fault = Run::Fault::undefined;
  }
}

std::size_t leaked_bytes(std::string_view reports) {
  std::size_t sum = 0;
  for (llvm::StringRef line : llvm::split(reports, '\n')) {
    std::size_t bytes = 0;
    if (line.consume_front("SUMMARY: AddressSanitizer: ") && !line.consumeInteger(10, bytes))
      sum += bytes;
  }
  return sum;
}

}  // namespace aprkit::detail
