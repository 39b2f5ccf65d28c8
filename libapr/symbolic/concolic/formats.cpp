#include "symbolic/concolic/formats.hpp"

#include <algorithm>

#include <aprkit/language.hpp>

namespace aprkit::detail::concolic {

std::vector<Conversion> conversions_of(std::string_view format) {
  std::vector<Conversion> result;
  std::size_t before = 0;
  std::size_t from = 0;
  for (const auto& [begin, letters, end] : format_specifiers(format)) {
    // Of each `%%` between the specifiers, one sign is printed.
    const std::string_view literal = format.substr(from, begin - from);
    before += literal.size() - (std::ranges::count(literal, '%') / 2);
    from = end;
    const std::string_view modifiers = format.substr(begin, end - 1 - begin);
    const char letter = format[end - 1] == 'i' ? 'd' : format[end - 1];
    if (modifiers.find('I') != std::string_view::npos ||
        std::string_view("ducsxXofFeEgGaAp").find(letter) == std::string_view::npos)
      break;
    result.insert(result.end(), std::ranges::count(modifiers, '*'), {0, before});
    const bool is_plain = (letter == 'd' || letter == 'u' || letter == 'c') &&
                          modifiers.find('h') == std::string_view::npos;
    result.push_back({is_plain ? letter : '\0', before});
    if (letter != 's' && modifiers.find('.') == std::string_view::npos) ++before;
  }
  return result;
}

}  // namespace aprkit::detail::concolic
