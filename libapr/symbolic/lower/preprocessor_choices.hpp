#pragma once

// What Clang's preprocessor may answer in another way than gcc's.

#include <string>

#include "symbolic/lower/sequencing.hpp"

namespace clang {
class Preprocessor;
}

namespace aprkit::detail::symbolic {

/// While the unit is read, adds the lines that depend on such an answer. If all of the unit does,
/// `obstacle` names the question and its place. Both must outlive the reading.
void watch_preprocessor(clang::Preprocessor& preprocessor, OpenLines& lines, std::string& obstacle);

}  // namespace aprkit::detail::symbolic
