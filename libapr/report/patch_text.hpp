#pragma once

#include <span>
#include <string>
#include <string_view>

#include <aprkit/report.hpp>

namespace aprkit::detail {

/// The verdict, then what speaks against the patch, what it does to the tests, and the other
/// evidence.
std::string describe_patch(const Patch& patch, std::string_view title);
/// The first question, if there is one, with what each patch answers.
std::string describe_question(std::span<const Question> questions);

/// Where a difference comes from, by those fields of the JSON report.
std::string describe_origin(std::string_view near, std::string_view parts);

/// A sentence.
std::string describe_inputs(const InputCounts& inputs);

}  // namespace aprkit::detail
