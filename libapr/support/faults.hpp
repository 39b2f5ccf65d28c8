#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include <aprkit/error.hpp>

namespace aprkit::detail {

/// Calls into a plugin's component, and puts its kind and id on any fault that comes out.
template <class Call>
auto naming_faults(std::string_view kind, const std::string& id, Call call) {
  try {
    return call();
  } catch (const Error&) {
    throw;
  } catch (const std::exception& fault) {
    throw std::runtime_error("in the " + std::string(kind) + " '" + id + "': " + fault.what());
  }
}

}  // namespace aprkit::detail
