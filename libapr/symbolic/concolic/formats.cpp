#include "symbolic/concolic/formats.hpp"

#include <algorithm>

namespace aprkit::detail::concolic {

std::vector<Conversion> conversions_of(std::string_view format) {
  std::vector<Conversion> result;
  std::size_t before = 0;
  for (std::size_t i = 0; i < format.size(); ++i) {
    if (format[i] != '%' || format.substr(i).starts_with("%%")) {
      i += format[i] == '%' ? 1 : 0;
      ++before;
      continue;
    }
    const std::size_t end = format.find_first_not_of("-+ #0123456789.*hlLjzt", i + 1);
    if (end == std::string_view::npos ||
        std::string_view("diucsxXofFeEgGaAp").find(format[end]) == std::string_view::npos)
      break;
    const std::string_view modifiers = format.substr(i, end - i);
    result.insert(result.end(), std::ranges::count(modifiers, '*'), {0, before});
    const char letter = format[end] == 'i' ? 'd' : format[end];
    const bool is_plain = (letter == 'd' || letter == 'u' || letter == 'c') &&
                          modifiers.find('h') == std::string_view::npos;
    result.push_back({is_plain ? letter : '\0', before});
    if (letter != 's' && modifiers.find('.') == std::string_view::npos) ++before;
    i = end;
  }
  return result;
}

}  // namespace aprkit::detail::concolic
