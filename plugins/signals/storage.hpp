#pragma once

// Runs and models are stored as members of the command's JSON report.

#include <string>

#include <llvm/Support/JSON.h>

#include "model.hpp"

namespace aprkit::signals {

llvm::json::Object to_json(const Version& version);
llvm::json::Object to_json(const Model& model);

/// Both throw `Error`, which names the file and the member.
Version read_version(const std::string& path);
Model read_model(const std::string& path);

}  // namespace aprkit::signals
