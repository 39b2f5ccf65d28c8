#pragma once

// The earlier name of this header.

#include <aprkit/differential.hpp>
