#include "instrument/trace/memory.hpp"

#include <cmath>
#include <cstring>

namespace aprkit::detail::trace {
namespace {

template <class Number>
long double load(Bytes bytes) {
  Number number{};
  if (bytes.size() < sizeof number) return NAN;
  std::memcpy(&number, bytes.data(), sizeof number);
  return static_cast<long double>(number);
}

long double load(Bytes bytes, Scalar type) {
  switch (type) {
    case Scalar::boolean:
    case Scalar::uint8: return load<std::uint8_t>(bytes);
    case Scalar::int8: return load<std::int8_t>(bytes);
    case Scalar::int16: return load<std::int16_t>(bytes);
    case Scalar::uint16: return load<std::uint16_t>(bytes);
    case Scalar::int32: return load<std::int32_t>(bytes);
    case Scalar::uint32: return load<std::uint32_t>(bytes);
    case Scalar::int64: return load<std::int64_t>(bytes);
    case Scalar::uint64:
    case Scalar::pointer: return load<std::uint64_t>(bytes);
    case Scalar::float32: return load<float>(bytes);
    case Scalar::float64: return load<double>(bytes);
    case Scalar::extended: break;
  }
  return load<long double>(bytes);
}

long double load_bits(Bytes bytes, Scalar type, Field field) {
  if (field.bit + field.width > 8 * bytes.size() || field.width > 64) return NAN;
  long double number = 0;
  for (unsigned i = 0; i < field.width; ++i) {
    const std::uint64_t bit = field.bit + i;
    const bool is_sign = i + 1 == field.width && static_cast<int>(type) % 2 == 1;
    if (((std::to_integer<unsigned>(bytes[bit / 8]) >> (bit % 8)) & 1U) != 0)
      number += std::ldexp(is_sign ? -1.0L : 1.0L, static_cast<int>(i));
  }
  return number;
}

}  // namespace

PairedBytes PairedBytes::part(std::size_t offset, std::size_t count) const {
  offset = std::min(offset, size());
  const std::size_t kept = std::min(count, size() - offset);
  return {{bytes[0].subspan(offset, kept), bytes[1].subspan(offset, kept)},
          is_cut && kept < count,
          tag};
}

long double PairedVisit::read(const PairedBytes& place, Scalar type, Field field) const {
  const auto value_in = [&](Bytes bytes) {
    return field.width != 0 ? load_bits(bytes, type, field) : load(bytes, type);
  };
  const long double first = value_in(place.bytes[0]);
  const bool is_set =
      first == value_in(place.bytes[1]) || (type == Scalar::pointer && follow(place));
  return is_set && std::isfinite(first) ? first : NAN;
}

std::optional<PairedBytes> PairedVisit::follow(const PairedBytes& place) const {
  PairedBytes target{};
  for (std::size_t side = 0; side < 2; ++side) {
    std::uint64_t address = 0;
    if (place.size() < sizeof address) return std::nullopt;
    std::memcpy(&address, place.bytes.at(side).data(), sizeof address);
    const Copy* copy = sides.at(side).copy_at(address);
    if (copy == nullptr) return std::nullopt;
    target.bytes.at(side) = copy->bytes.subspan(address - copy->address);
    target.is_cut = copy->size > copy->bytes.size();
    target.tag = copy->tag;
  }
  return target;
}

}  // namespace aprkit::detail::trace
