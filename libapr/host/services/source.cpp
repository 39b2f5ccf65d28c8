#include <aprkit/source.hpp>

#include "host/context_state.hpp"
#include "subject/build/loose_sources.hpp"

namespace aprkit {

Source::Source(const Context& context, const std::string& path,
               const std::map<std::string, std::string>& headers) {
  using namespace detail;
  Session& session = ContextState::of(context).session;
  const LooseFiles* given = standalone_sources(session.request());
  LooseFiles files = given != nullptr ? *given : LooseFiles();
  files.files = {path};
  // Nothing is run, but loose files must have tests or a specification.
  files.specification.emplace();
  const LooseSources sources(files);
  SourceView view{sources.root, sources.root};
  std::vector<CompileCommand> commands = sources.commands();
  const std::string folder = ".aprkit-headers/";
  for (const auto& [name, text] : headers) view.overlay[folder + name] = text;
  commands.front().arguments.push_back("-I" + (sources.root / folder).string());
  const std::string own = sources.path_of(sources.files.front());
  ReadProgram read = read_program(
      std::move(commands), view,
      [&](const std::string& each, std::string_view) { return each == own; }, 1,
      session.run_control());
  if (!read.problems.empty())
    throw Error(read.problems.front() +
                ".\nFix that first, or pass the flags it needs in --cflags.");
  program_ = std::move(read.program);
}

Source::Source(Source&& other) noexcept = default;
Source& Source::operator=(Source&& other) noexcept = default;
Source::~Source() = default;

Program Source::program() const { return Program(*program_); }

}  // namespace aprkit
