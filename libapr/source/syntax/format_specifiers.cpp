#include <aprkit/language.hpp>

namespace aprkit {

std::vector<FormatSpecifier> format_specifiers(std::string_view format) {
  constexpr std::size_t none = std::string_view::npos;
  std::vector<FormatSpecifier> found;
  for (std::size_t begin = format.find('%'); begin != none;) {
    const std::size_t letters = format.find_first_not_of("-+ #0123456789.*", begin + 1);
    const std::size_t type = format.find_first_not_of("hlLzjtI64", letters);
    if (type == none) break;
    if (format[type] != '%') found.push_back({begin, letters, type + 1});
    begin = format.find('%', type + 1);
  }
  return found;
}

}  // namespace aprkit
