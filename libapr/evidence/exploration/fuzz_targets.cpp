#include "evidence/exploration/fuzz_targets.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include "evidence/exploration/divergence.hpp"
#include "runtime/driver/protocol.h"
#include "subject/build/project_copy.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace aprkit::detail::exploration {
namespace {

constexpr std::size_t most_fuzz_targets = 3;
constexpr std::size_t most_fuzz_seeds = 64;

constexpr std::string_view fuzz_main = R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const unsigned char *data, size_t size);
int LLVMFuzzerInitialize(int *argc, char ***argv) __attribute__((weak));

int main(int argc, char **argv) {{
  {}
  unsigned char *data = malloc(size);
  memcpy(data, bytes, size);
  if (LLVMFuzzerInitialize) LLVMFuzzerInitialize(&argc, &argv);
  LLVMFuzzerTestOneInput(data, size);
  free(data);
  return 0;
}}
)";

/// Only files whose paths speak of fuzzing are read.
std::set<fs::path> find_fuzz_targets(const fs::path& copy) {
  static const llvm::Regex definition(
      R"(LLVMFuzzerTestOneInput[[:space:]]*\([^;]*\)[[:space:]]*\{)");
  static const llvm::Regex place("fuzz|harness", llvm::Regex::IgnoreCase);
  std::set<fs::path> targets;
  for_each_file(copy, [&](const fs::directory_entry& entry) {
    const fs::path path = entry.path().lexically_relative(copy);
    const bool is_source =
        path.extension() == ".c" ||
        (is_cplusplus_file(path) && !path.extension().native().starts_with(".h"));
    if (is_source && place.match(path.native()) && definition.match(read_file(entry.path())))
      targets.insert(path);
  });
  return targets;
}

std::set<std::string> corpus_beside(const fs::path& target) {
  static const llvm::Regex name("corp|seed|input|sample|case", llvm::Regex::IgnoreCase);
  std::set<fs::path> paths;
  const fs::path folder = target.parent_path();
  for_each_file(folder, [&](const fs::directory_entry& entry) {
    if (name.match(entry.path().parent_path().lexically_relative(folder).native()) &&
        entry.file_size() <= aprkit_longest_text / 2)
      paths.insert(entry.path());
  });
  std::set<std::string> texts;
  for (const fs::path& path : paths) {
    if (texts.size() < most_fuzz_seeds / 2) texts.insert(read_file(path));
  }
  return texts;
}

}  // namespace

FuzzBuild fuzz_build(const fs::path& target, const std::string& main, const ClientBuild& client) {
  FuzzBuild build{"cc", {main, target}};
  if (target.extension() != ".c") build = {"c++", {"-xc", main, "-xnone", target}};
  std::ranges::copy(client.flags_of_all(), std::back_inserter(build.words));
  const std::string own = target;
  std::ranges::copy(client.libraries_of(target.stem(), {&own, 1}), std::back_inserter(build.words));
  return build;
}

std::string fuzz_replay(std::string_view bytes) {
  return fmt::format(
      fuzz_main, fmt::format("static const char bytes[] = {};\n  size_t size = sizeof bytes - 1;",
                             c_string(bytes)));
}

std::vector<Launch> build_fuzz_targets(const BuildRunner& runner, const ClientBuild& client,
                                       BuildKind kind, DrivenPair& pair) {
  std::vector<Launch> launches;
  std::vector<std::string> commands;
  const WorkerPool& pool = runner.pool();
  const fs::path root = pool.lead().tree_inside();
  for (const fs::path& target : find_fuzz_targets(pair.after.build.folder)) {
    if (launches.size() == most_fuzz_targets) break;
    const std::string program = fmt::format(".aprkit-fuzz-{}", launches.size());
    FuzzBuild build = fuzz_build(target, ".aprkit-fuzz.c", client);
    std::ranges::copy(flags_for(kind), std::back_inserter(build.words));
    commands.push_back(ClientBuild::command(build.compiler, build.words) + " -o " + program);
    launches.push_back(
        {.program = root / program, .folder = root, .environment = {}, .fuzz_target = target});
  }
  if (launches.empty()) return launches;
  const std::array builds{&pair.after.build, &pair.before.build};
  std::array results{pool.new_snapshot(), pool.new_snapshot()};
  parallel_for(
      std::min<std::size_t>(2, pool.size()), 2, [&](std::size_t /*thread*/, std::size_t side) {
        Worker& worker = pool.at(side % pool.size());
        worker.load(*builds.at(side));
        write_source(
            worker.tree() / ".aprkit-fuzz.c",
            fmt::format(
                fuzz_main,
                "static char bytes[1 << 16]; size_t size = fread(bytes, 1, sizeof bytes, stdin);"));
        for (const std::string& command : commands) {
          const RunResult built = worker.run({{"sh", "-c", command}, worker.tree_inside()},
                                             {.time_limit = Seconds(30), .is_log = true});
          if (!built.end.succeeded() && side == 0)
            runner.run_control().log(LogLevel::detail,
                                     fmt::format("a fuzz target does not build: {}\n{}", command,
                                                 tail(built.output, 4, "  ")));
        }
        worker.save(results.at(side));
      });
  for (std::size_t side = 0; side < 2; ++side) *builds.at(side) = results.at(side);
  std::erase_if(launches, [&](const Launch& launch) {
    return !fs::exists(results[0].folder / launch.program.filename());
  });
  return launches;
}

void add_fuzz_seeds(const Launch& launch, const fs::path& copy, SeedSet& seeds) {
  std::set<std::string> texts = corpus_beside(copy / launch.fuzz_target);
  for (const Seed& seed : seeds.all) {
    for (std::size_t i = 0; i < seed.slots.size() && texts.size() < most_fuzz_seeds; ++i) {
      if (seed.slots[i].kind != Slot::Kind::arguments) texts.insert(seed.values[i].text);
    }
  }
  texts.erase("");
  if (texts.empty()) texts.insert("0");
  const Launch& own = seeds.launches.emplace_back(launch);
  for (const std::string& text : texts)
    take_slots(ProcessInput{{}, text, {}}, seeds.all.emplace_back(Seed{&own, launch.fuzz_target}));
}

}  // namespace aprkit::detail::exploration
