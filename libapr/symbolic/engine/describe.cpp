#include "symbolic/engine/describe.hpp"

#include <fmt/format.h>

namespace aprkit::detail::symbolic {

std::string print_number(Bits bits, unsigned width, DataType::Kind kind) {
  bits &= smt::all_ones(width);
  if (kind == DataType::Kind::signed_integer) return fmt::format("{}", smt::as_signed(bits, width));
  if (kind != DataType::Kind::real) return fmt::format("{}", bits);
  const double real = smt::as_real(bits, width);
  return width == 32 ? fmt::format("{}", static_cast<float>(real)) : fmt::format("{}", real);
}

std::vector<std::pair<std::string, std::string>> describe(const Code& code,
                                                          const Variable& variable,
                                                          const Write& write) {
  using Kind = DataType::Kind;
  const DataType& type = code.types[variable.type];
  if (type.kind == Kind::array) {
    const std::uint32_t element = type.members.front().type;
    const std::uint64_t stride = code.types[element].size;
    if (stride == 0) return {};
    return describe(code, {fmt::format("{}[{}]", variable.name, write.offset / stride), element},
                    {write.offset % stride, write.width, write.value});
  }
  if (type.kind != Kind::record) {
    if (type.kind == Kind::other || 8 * type.size != write.width) return {};
    return {{variable.name, print_number(write.value, write.width, type.kind)}};
  }
  std::vector<std::pair<std::string, std::string>> parts;
  const std::uint64_t first = 8 * write.offset;
  for (const DataType::Member& member : type.members) {
    const std::string name = variable.name + (member.name.empty() ? "" : ".") + member.name;
    const Kind kind = code.types[member.type].kind;
    if (kind == Kind::array || kind == Kind::record) {
      if (member.bit <= first && first < member.bit + member.width)
        return describe(code, {name, member.type},
                        {write.offset - (member.bit / 8), write.width, write.value});
    } else if (kind != Kind::other && member.width != 0 && first <= member.bit &&
               member.bit + member.width <= first + write.width) {
      parts.emplace_back(name,
                         print_number(write.value >> (member.bit - first), member.width, kind));
    }
  }
  return parts;
}

}  // namespace aprkit::detail::symbolic
