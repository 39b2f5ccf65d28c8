#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <aprkit/batch.hpp>
#include <aprkit/request.hpp>

#include <aprkit/report.hpp>
#include "values.hpp"

namespace aprkit::driver {

enum class Verbosity : std::uint8_t { quiet, normal, verbose };

struct Options {
  /// Empty if none was given.
  std::string command;
  Request request;
  std::vector<std::filesystem::path> plugins;
  std::vector<std::filesystem::path> patches;
  /// `assess` exits with 1 for this verdict, or a worse one.
  Verdict fail_on = Verdict::refuted;
  bool prints_annotations = false;
  /// Every file and folder that a flag or the configuration names for reading.
  std::vector<std::filesystem::path> named_inputs;
  /// For `convert`.
  std::filesystem::path stored_report;
  std::filesystem::path json;
  std::filesystem::path html;
  std::filesystem::path sarif;
  std::filesystem::path csv;
  std::filesystem::path out;

  /// Nothing says how the subject is built and tested, so `discover` must find out.
  bool needs_discovery = false;
  std::vector<std::string> configure_arguments;

  std::size_t shards = 1;
  TaskOptions tasks;
  Verbosity verbosity = Verbosity::normal;
  bool apply = false;
  bool is_interactive = false;
  bool help = false;
  bool version = false;
};

/// `arguments` is without the program's name; aprkit.toml fills in what they leave open. Throws
/// `Error` for a flag that is unknown, has a bad value, or does not belong to the command or the
/// kind of input.
Options parse_options(std::vector<std::string> arguments);

}  // namespace aprkit::driver
