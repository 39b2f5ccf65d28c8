#include "source/syntax/front_end.hpp"

#include <algorithm>
#include <system_error>

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Basic/Version.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Frontend/Utils.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/Support/VirtualFileSystem.h>

#include "source/syntax/ast_reader.hpp"
#include "source/syntax/clang_driver.hpp"
#include "source/syntax/clang_flags.hpp"
#include "source/syntax/dialect.hpp"
#include "source/syntax/llvm_versions.hpp"
#include "support/parallel.hpp"

namespace aprkit::detail {
namespace {

/// The folder of Clang's own headers. An archive of aprkit carries one.
std::string clang_resources() {
  const fs::path carried = support_folder() / "clang";
  return fs::exists(carried) ? carried.string() : APRKIT_CLANG_RESOURCES;
}

/// Shows the view's copy at the root's path, and keeps a working folder of its own.
class ViewFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  ViewFileSystem(const SourceView& view, fs::path directory)
      : ProxyFileSystem(llvm::vfs::getRealFileSystem()),
        view_(view),
        directory_(std::move(directory)) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine& path) override {
    auto found = ProxyFileSystem::status(on_disk(path.str()).string());
    if (!found) return found;
    return llvm::vfs::Status::copyWithNewName(*found, path);
  }
  bool exists(const llvm::Twine& path) override { return static_cast<bool>(status(path)); }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(
      const llvm::Twine& path) override {
    return llvm::vfs::File::getWithPath(
        ProxyFileSystem::openFileForRead(on_disk(path.str()).string()), path);
  }
  [[nodiscard]] llvm::ErrorOr<std::string> getCurrentWorkingDirectory() const override {
    return directory_.string();
  }
  std::error_code setCurrentWorkingDirectory(const llvm::Twine& path) override {
    directory_ /= path.str();
    return {};
  }

  /// The one name, relative to the root, of a file that may be reached by many; else empty.
  [[nodiscard]] std::string project_path(const fs::path& path) const {
    return relative_within(resolve_in_copy(directory_ / path, view_.root, view_.copy), view_.root)
        .value_or("")
        .string();
  }

  /// The same without following links.
  [[nodiscard]] std::string spelled_path(const fs::path& path) const {
    return relative_within(directory_ / path, view_.root).value_or("").string();
  }

private:
  [[nodiscard]] fs::path on_disk(const fs::path& path) const {
    const fs::path absolute = directory_ / path;
    // Clang's own header would pass on to gcc's, whose built-in functions take other types.
    if (path.filename() == "stdatomic.h" && path.native().find("/lib/gcc/") != std::string::npos)
      return {};
    return view_.copy == view_.root ? absolute : view_.on_disk(absolute);
  }

  const SourceView& view_;
  fs::path directory_;
};

std::string path_of(clang::FileID file, const clang::SourceManager& sources,
                    const ViewFileSystem& files) {
  const auto entry = sources.getFileEntryRefForID(file);
  return entry ? files.project_path(entry->getName().str()) : "";
}

class ErrorCollector : public clang::DiagnosticConsumer {
public:
  ErrorCollector(const ViewFileSystem& files, std::vector<CompileError>& errors)
      : files_(files), errors_(errors) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                        const clang::Diagnostic& diagnostic) override {
    if (level >= clang::DiagnosticsEngine::Error) {
      llvm::SmallString<128> message;
      diagnostic.FormatDiagnostic(message);
      errors_.push_back({message.str().str(), {}});
    } else if (level != clang::DiagnosticsEngine::Note || errors_.empty()) {
      return;
    }
    if (!diagnostic.hasSourceManager() || diagnostic.getLocation().isInvalid()) return;
    const clang::SourceManager& sources = diagnostic.getSourceManager();
    const auto [file, offset] = sources.getDecomposedExpansionLoc(diagnostic.getLocation());
    errors_.back().positions.push_back({path_of(file, sources, files_), offset});
  }

private:
  const ViewFileSystem& files_;
  std::vector<CompileError>& errors_;
};

class HandlerAction : public clang::ASTFrontendAction {
public:
  explicit HandlerAction(std::function<void(clang::ASTContext&)> handle)
      : handle_(std::move(handle)) {}

protected:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& /*compiler*/,
                                                        llvm::StringRef /*file*/) override {
    return std::make_unique<clang::ASTConsumer>();
  }
  void EndSourceFileAction() override { handle_(getCompilerInstance().getASTContext()); }

private:
  std::function<void(clang::ASTContext&)> handle_;
};

bool has_error(const ParsedFunction& function, const std::vector<CompileError>& errors) {
  return std::ranges::any_of(errors, [&](const CompileError& error) {
    if (error.positions.empty()) return false;
    const auto& [path, offset] = error.positions.front();
    return path == function.path && function.record->body().range.contains({offset, offset});
  });
}

}  // namespace

fs::path SourceView::on_disk(const fs::path& path) const {
  const fs::path resolved = resolve_in_copy(path, root, copy);
  for (std::size_t i = 0; i < outside.size(); ++i) {
    if (const auto below = relative_within(resolved, outside[i]))
      return outside_in_copy(copy, i) / *below;
  }
  return in_copy(resolved, root, copy);
}

void run_clang(const CompileCommand& command, const SourceView& view,
               std::span<const std::string> flags, clang::FrontendAction& action,
               std::vector<CompileError>& errors) {
  // gcc only warns about much old C that Clang rejects by default, and -Wno-everything accepts it.
  std::vector<std::string> words = flags_for_parsing(command.arguments);
  if (command.dialect) {
    const std::vector<std::string> defaults = flags_of_dialect(*command.dialect);
    words.insert(words.begin(), defaults.begin(), defaults.end());
  }
  words.insert(words.begin(), {"clang", "-fsyntax-only", "-Wno-everything", "-ferror-limit=0",
                               "-fno-spell-checking", "-fno-caret-diagnostics",
                               "-fbracket-depth=1024", "-resource-dir", clang_resources()});
  words.insert(words.end(), flags.begin(), flags.end());
  words.insert(words.end(), {"-x", "c", command.file.string()});
  std::vector<const char*> arguments;
  arguments.reserve(words.size());
  for (const std::string& word : words) arguments.push_back(word.c_str());

  const auto files = llvm::makeIntrusiveRefCnt<ViewFileSystem>(view, command.directory);
  ErrorCollector collector(*files, errors);
  std::shared_ptr<clang::CompilerInvocation> invocation =
      invocation_of(arguments, files, collector);
  if (!invocation) return;
  invocation->getFrontendOpts().DisableFree = false;
  for (const auto& [path, text] : view.overlay) {
    invocation->getPreprocessorOpts().addRemappedFile(
        (view.root / path).string(), llvm::MemoryBuffer::getMemBuffer(text).release());
  }

  const auto compiler = compiler_for(std::move(invocation), files, collector);
  if (command.dialect) predefine_macros(*command.dialect, *compiler);
  compiler->ExecuteAction(action);
}

std::vector<CompileError> inspect_unit(const CompileCommand& command, const SourceView& view,
                                       const std::function<void(clang::ASTContext&)>& inspect) {
  std::vector<CompileError> errors;
  HandlerAction action(inspect);
  run_on_large_stack([&] { run_clang(command, view, {}, action, errors); });
  return errors;
}

ParsedUnit parse_unit(const CompileCommand& command, const SourceView& view) {
  ParsedUnit unit;
  const ViewFileSystem files(view, command.directory);
  const auto read = [&](clang::ASTContext& context) {
    const clang::SourceManager& sources = context.getSourceManager();
    llvm::DenseMap<clang::FileID, std::string> paths;
    for (unsigned i = 0; i < sources.local_sloc_entry_size(); ++i) {
      const clang::SrcMgr::SLocEntry& entry = sources.getLocalSLocEntry(i);
      if (!entry.isFile() || clang::SrcMgr::isSystem(entry.getFile().getFileCharacteristic())) {
        continue;
      }
      const auto file =
          sources.getFileID(clang::SourceLocation::getFromRawEncoding(entry.getOffset()));
      const std::string path = path_of(file, sources, files);
      if (path.empty()) {
        unit.outside_files.insert(command.directory / entry.getFile().getName().str());
        continue;
      }
      unit.files.try_emplace(path, sources.getBufferData(file));
      paths[file] = path;
      const std::string spelled = files.spelled_path(entry.getFile().getName().str());
      if (!spelled.empty() && spelled != path) unit.links[spelled] = path;
    }
    unit.functions = read_functions(context, paths);
  };
  unit.errors = inspect_unit(command, view, read);
  std::erase_if(unit.functions,
                [&](const ParsedFunction& function) { return has_error(function, unit.errors); });
  return unit;
}

std::vector<CompileError> check_unit(const CompileCommand& command, const SourceView& view) {
  return inspect_unit(command, view, [](clang::ASTContext& /*context*/) {});
}

std::vector<CompileError> check_unit_and_calls(const CompileCommand& command,
                                               const SourceView& view) {
  const std::vector<std::string> flags{"-Wsystem-headers", "-Werror=implicit-function-declaration"};
  std::vector<CompileError> errors;
  HandlerAction action([](clang::ASTContext& /*context*/) {});
  run_on_large_stack([&] { run_clang(command, view, flags, action, errors); });
  return errors;
}

std::string undeclared_function(const CompileError& error) {
  const llvm::StringRef message = error.message;
  const bool is_such = message.starts_with("call to undeclared") ||
                       message.starts_with("implicit declaration of") ||
                       message.starts_with("implicitly declaring");
  return is_such ? message.split('\'').second.split('\'').first.str() : "";
}

std::string clang_version() { return CLANG_VERSION_STRING; }

}  // namespace aprkit::detail
