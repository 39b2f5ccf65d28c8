#pragma once

#include <stdexcept>

#include <aprkit/export.hpp>

namespace aprkit {

/// Unusable input or options. The message names the cause and, on later lines, the next step.
/// Any other exception that leaves the library is a fault in aprkit or in a plugin.
class APRKIT_API Error : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

}  // namespace aprkit
