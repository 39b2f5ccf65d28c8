#include "process/worker.hpp"

#include <fcntl.h>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "process/launch.hpp"

namespace aprkit::detail {

Worker::Worker(SandboxPlan plan, const RunControl& run_control)
    : plan_(std::move(plan)),
      run_control_(run_control),
      mounts_in_tmp_(mounts_in_tmp(plan_)),
      discard_(checked(::open("/dev/null", O_WRONLY | O_CLOEXEC), "open")),
      trial_{plan_.folder.string() + "-trial"} {
  fs::create_directories(tree());
  fs::create_directories(tmp());
  for (std::size_t i = 0; i < plan_.outside.size(); ++i)
    fs::create_directories(outside_in_copy(tree(), i));
  if (!plan_.lead_folder.empty() && plan_.lead_folder != plan_.folder)
    relocation_.emplace(plan_.lead_folder, plan_.folder);
  if (isolation() == Isolation::fallback)
    fs::copy_file(support_folder() / preloaded_name, plan_.folder / preloaded_name,
                  fs::copy_options::skip_existing);
  // So that a command finds `../build` beside the copy too.
  for (const auto& [original, copy] : moved_folders()) {
    const fs::path folder = original;
    std::error_code ignored;
    if (copy != tree() && folder.parent_path() == plan_.mount_point.parent_path())
      fs::create_symlink(copy, plan_.folder / folder.filename(), ignored);
  }
  open_sandbox();
}

std::vector<MovedFolder> Worker::moved_folders() const {
  if (plan_.lead_folder.empty()) return {};
  std::vector<MovedFolder> folders{{plan_.mount_point, tree()}};
  for (const fs::path& spelling : plan_.visible) {
    std::error_code ignored;
    if (spelling != plan_.mount_point && fs::equivalent(spelling, plan_.mount_point, ignored))
      folders.push_back({spelling, tree()});
  }
  for (std::size_t i = 0; i < plan_.outside.size(); ++i)
    folders.push_back({plan_.outside[i], outside_in_copy(tree(), i)});
  return folders;
}

void Worker::learn_own_build(const Snapshot& snapshot) {
  for (const fs::path& log : ninja_logs_in(snapshot.folder)) {
    if (relocation_ && fs::exists(tree() / log))
      relocation_->learn_from_ninja(read_file(snapshot.folder / log), read_file(tree() / log));
  }
}

void Worker::open_sandbox() {
  server_.reset();
  sandbox_.reset();
  std::string why_not;
  auto opened = Sandbox::open(plan_, control_.descriptor(), why_not);
  if (!opened && plan_.limits_shared_memory && why_not.find("--size") != std::string::npos) {
    plan_.limits_shared_memory = false;
    open_sandbox();
    return;
  }
  if (!opened) throw Error(fmt::format("the sandbox does not start ({})", why_not));
  sandbox_ = std::make_unique<Sandbox>(std::move(*opened));
}

fs::path Worker::tree_inside() const {
  return isolation() == Isolation::namespaces ? plan_.mount_point : tree();
}

fs::path Worker::tmp_inside() const {
  return isolation() == Isolation::namespaces ? "/tmp" : tmp();
}

Worker& Worker::second() {
  if (isolation() != Isolation::namespaces) return *this;
  if (!second_) {
    SandboxPlan plan = plan_;
    plan.folder += "-second";
    second_ = std::make_unique<Worker>(std::move(plan), run_control_);
  }
  return *second_;
}

void Worker::stop_server() {
  server_.reset();
  sandbox_->stop();
}

void Worker::load(const Snapshot& snapshot) {
  if (snapshot == loaded_ && !is_dirty()) return;
  if (snapshot != loaded_) stop_server();
  const auto changes = snapshot == loaded_ ? tree_changes_.changes() : std::nullopt;
  loaded_ = {};
  const Relocation* relocation = relocation_ ? &*relocation_ : nullptr;
  if (changes) {
    for (const fs::path& entry : *changes) mirror_entry(snapshot.folder, tree(), entry, relocation);
    tree_changes_.renew(*changes);
  } else {
    mirror(snapshot.folder, tree(), &run_control_, relocation);
    tree_changes_.watch(tree());
  }
  std::error_code ignored;
  fs::permissions(tmp(), fs::perms::owner_all, ignored);
  for (const fs::directory_entry& entry : fs::directory_iterator(tmp(), ignored)) {
    if (!mounts_in_tmp_.contains(entry.path().filename())) remove_tree(entry.path());
  }
  tmp_changes_.watch(tmp());
  loaded_ = snapshot;
}

std::optional<std::vector<fs::path>> Worker::written() {
  const auto in_tree = tree_changes_.changes();
  const auto in_tmp = tmp_changes_.changes();
  if (!in_tree || !in_tmp) return std::nullopt;
  std::vector<fs::path> paths;
  for (const fs::path& entry : *in_tree) paths.push_back(tree() / entry);
  for (const fs::path& entry : *in_tmp) paths.push_back(tmp() / entry);
  return paths;
}

void Worker::save(Snapshot& snapshot) const {
  ++snapshot.version;
  const auto back = relocation_ ? std::optional(relocation_->reversed()) : std::nullopt;
  mirror(tree(), snapshot.folder, nullptr, back ? &*back : nullptr);
}

std::string Worker::with_own_paths(std::string_view text) const {
  return relocation_ ? relocation_->apply(text) : std::string(text);
}

std::string Worker::with_lead_paths(std::string_view text) const {
  return relocation_ ? Relocation(plan_.folder, plan_.lead_folder).apply(text) : std::string(text);
}

Command Worker::at_own_paths(Command command) const {
  const std::vector<MovedFolder> folders = moved_folders();
  const auto moved = [&](const std::string& text) {
    return with_moved_folders(with_own_paths(text), folders);
  };
  command.directory = moved(command.directory);
  for (std::string& word : command.arguments) word = moved(word);
  for (std::string& setting : command.environment) setting = moved(setting);
  return command;
}

RunResult Worker::run(const Command& command, const RunOptions& options) {
  if (plan_.lead_folder.empty()) return run_as_given(command, options);
  RunResult result = run_as_given(at_own_paths(command), options);
  result.output = with_lead_paths(result.output);
  result.errors = with_lead_paths(result.errors);
  return result;
}

RunResult Worker::run_as_given(const Command& command, const RunOptions& options) {
  run_control_.check();
  const bool is_served =
      options.startup != Startup::exec && ServerClient::accepts(command.arguments);
  if (!is_served) stop_server();
  if (!sandbox_->is_alive()) open_sandbox();
  input_.assign(options.input);
  output_.assign("");
  const Clock::time_point start = Clock::now();
  ProcessEnd end;
  if (is_served) {
    end = run_served(command, options);
  } else {
    int errors = options.is_log ? output_.descriptor() : discard_.get();
    if (options.keeps_errors) {
      errors_.assign("");
      errors = errors_.descriptor();
    }
    sandbox_->start(command, {input_.descriptor(), output_.descriptor(), errors});
    end = sandbox_->wait(options.time_limit, run_control_);
  }
  const Seconds time = Clock::now() - start;
  return {end, output_.read(options.is_log ? kept_log_bytes : SIZE_MAX), time,
          options.keeps_errors ? errors_.read() : ""};
}

bool Worker::is_serving(Command command) const {
  command.arguments.resize(1);
  return server_ && server_->is_alive() && at_own_paths(std::move(command)) == served_;
}

ProcessEnd Worker::run_served(const Command& command, const RunOptions& options) {
  Command program = command;
  program.arguments.resize(1);
  if (options.startup == Startup::in_process) program.arguments.emplace_back("in-process");
  if (!server_ || !server_->is_alive() || program != served_) {
    server_ = std::make_unique<ServerClient>(
        *sandbox_, program, std::vector{input_.descriptor(), output_.descriptor(), discard_.get()});
    served_ = std::move(program);
  }
  return server_->run(command.arguments, options.time_limit, run_control_);
}

}  // namespace aprkit::detail
