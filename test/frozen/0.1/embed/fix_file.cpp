// A tool that links aprkit: it collects up to three patches for one file, and stops the search
// from its progress callback once it has them.
//
//     fix-file FILE.c TEST_FOLDER

#include <iostream>
#include <stop_token>

#include <aprkit/aprkit.hpp>

int main(int count, char** arguments) {
  if (count != 3) {
    std::cerr << "usage: fix-file FILE.c TEST_FOLDER\n";
    return 2;
  }
  try {
    const aprkit::Registry registry = aprkit::Registry::with_installed_plugins();

    std::stop_source stop;
    aprkit::Request request;
    request.input = aprkit::LooseFiles{.files = {arguments[1]}, .tests = arguments[2]};
    request.budget = aprkit::Seconds(20);
    request.all = true;
    request.max_edits = 1;
    request.max_patches = 3;
    request.cancel = stop.get_token();
    request.on_progress = [&](const aprkit::Progress& progress) {
      if (progress.patches >= request.max_patches) stop.request_stop();
    };

    const aprkit::RepairReport report = aprkit::repair(registry, request);
    for (const aprkit::Patch& patch : report.patches) {
      std::cout << "# " << patch.repairer << ", " << to_string(patch.verdict) << '\n' << patch.diff;
    }
    std::cerr << "ended: " << to_string(report.ended) << '\n';
    return report.patches.empty() ? 1 : 0;
  } catch (const std::exception& error) {
    // An aprkit::Error is unusable input; anything else is a fault.
    std::cerr << error.what() << '\n';
    return 2;
  }
}
