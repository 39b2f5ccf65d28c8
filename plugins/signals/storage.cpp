#include "storage.hpp"

#include <filesystem>

#include <fmt/format.h>
#include <llvm/Support/MemoryBuffer.h>

#include <aprkit/analysis.hpp>
#include <aprkit/error.hpp>

namespace aprkit::signals {
namespace {

namespace json = llvm::json;
using Rows = std::vector<std::vector<double>>;

/// Of what this plugin stores, apart from that of the report around it.
constexpr std::int64_t stored_format = 1;

json::Value rows_of(const Matrix& matrix) {
  json::Array rows;
  for (const auto& row : matrix.rowwise())
    rows.push_back(std::vector<double>(row.begin(), row.end()));
  return rows;
}

json::Value row_of(const Vector& vector) {
  return std::vector<double>(vector.begin(), vector.end());
}

class StoredFile {
public:
  StoredFile(std::string path, const char* member, std::string maker)
      : path_(std::move(path)), maker_(std::move(maker)) {
    constexpr std::uint64_t largest = 256UL << 20U;
    std::error_code error;
    const std::uint64_t size = std::filesystem::file_size(path_, error);
    if (error) refuse(error.message());
    if (size > largest) refuse(fmt::format("it is larger than {} MiB", largest >> 20U));
    const auto buffer = llvm::MemoryBuffer::getFile(path_);
    if (!buffer) refuse(buffer.getError().message());
    if (!is_shallow_json((*buffer)->getBuffer())) refuse("it is nested too deeply");
    auto parsed = json::parse((*buffer)->getBuffer());
    if (!parsed) refuse("it is no JSON: " + llvm::toString(parsed.takeError()));
    root_ = get<json::Value>(*parsed, member);
    if (get<std::int64_t>(root_, "format") != stored_format) refuse("a later aprkit wrote it");
  }

  [[nodiscard]] const json::Value& root() const { return root_; }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw Error(fmt::format("cannot use {}: {}.\nGive a file that `{} --json FILE` wrote.", path_,
                            cause, maker_));
  }

  static const json::Value* find(const json::Value& owner, llvm::StringRef member) {
    return owner.getAsObject() != nullptr ? owner.getAsObject()->get(member) : nullptr;
  }

  template <class Type>
  [[nodiscard]] Type get(const json::Value& owner, llvm::StringRef member) const {
    const json::Value* value = find(owner, member);
    if (value == nullptr) refuse("it lacks " + member.str());
    if constexpr (std::is_same_v<Type, json::Value>) {
      return *value;
    } else if constexpr (std::is_same_v<Type, json::Array>) {
      if (value->getAsArray() == nullptr) refuse("its " + member.str() + " is no list");
      return *value->getAsArray();
    } else {
      Type result{};
      json::Path::Root place;
      if (!fromJSON(*value, result, place)) refuse("its " + member.str() + " has the wrong type");
      return result;
    }
  }

  [[nodiscard]] Matrix matrix_of(const Rows& rows, Eigen::Index columns) const {
    Matrix matrix(std::ssize(rows), columns);
    for (Eigen::Index i = 0; i < matrix.rows(); ++i) {
      if (std::ssize(rows[i]) != columns) refuse("a row of numbers has the wrong length");
      matrix.row(i) = Vector::Map(rows[i].data(), columns);
    }
    if (rows.empty() || !matrix.allFinite()) refuse("a table of numbers is empty or not finite");
    return matrix;
  }

  [[nodiscard]] Vector vector_at(llvm::StringRef member, Eigen::Index size) const {
    return matrix_of({get<std::vector<double>>(root_, member)}, size).transpose();
  }

private:
  std::string path_;
  std::string maker_;
  json::Value root_ = nullptr;
};

}  // namespace

json::Object to_json(const Version& version) {
  json::Array runs;
  for (const Profile& run : version.runs) {
    json::Array functions;
    for (const auto& [name, function] : run.functions) {
      json::Object callees;
      for (const auto& [callee, count] : function.callees) callees[json::fixUTF8(callee)] = count;
      json::Object own{{"name", as_utf8(name)}, {"callees", std::move(callees)}};
      for (std::size_t i = 0; i < counter_names.size(); ++i)
        own[std::string(counter_names.at(i))] = function.counters.at(i);
      functions.push_back(std::move(own));
    }
    runs.push_back(json::Object{{"test", as_utf8(run.test)},
                                {"input_key", run.input_key},
                                {"passes", run.passes},
                                {"output_bytes", run.output_bytes},
                                {"functions", std::move(functions)}});
  }
  return json::Object{{"format", stored_format},
                      {"program", as_utf8(version.program)},
                      {"collector", version.collector},
                      {"runs", std::move(runs)}};
}

Version read_version(const std::string& path) {
  const StoredFile file(path, "signals", "aprkit signals INPUT");
  Version version{file.get<std::string>(file.root(), "program"),
                  file.get<std::string>(file.root(), "collector"),
                  {}};
  for (const json::Value& run : file.get<json::Array>(file.root(), "runs")) {
    Profile& profile = version.runs.emplace_back(
        Profile{file.get<std::string>(run, "test"), file.get<std::string>(run, "input_key"),
                file.get<bool>(run, "passes"), file.get<std::uint64_t>(run, "output_bytes")});
    for (const json::Value& function : file.get<json::Array>(run, "functions")) {
      FunctionProfile& own = profile.functions[file.get<std::string>(function, "name")];
      own.callees = file.get<std::map<std::string, std::uint64_t>>(function, "callees");
      for (std::size_t i = 0; i < counter_names.size(); ++i)
        own.counters.at(i) = file.get<std::uint64_t>(function, counter_names.at(i));
    }
  }
  return version;
}

json::Object to_json(const Model& model) {
  json::Object stored{
      {"format", stored_format},        {"kind", model.forest ? "supervised" : "unsupervised"},
      {"program", model.program},       {"collector", model.collector},
      {"functions", model.functions},   {"means", row_of(model.means)},
      {"scales", row_of(model.scales)}, {"threshold", model.threshold}};
  if (model.clusters) {
    stored["centres"] = rows_of(model.clusters->centres);
    stored["radii"] = row_of(model.clusters->radii);
  }
  if (model.forest) {
    json::Array trees;
    for (const Matrix& tree : model.forest->trees) trees.push_back(rows_of(tree));
    json::Object passing;
    for (const auto& [key, runs] : model.passing) passing[key] = rows_of(runs);
    stored["trees"] = std::move(trees);
    stored["passing"] = std::move(passing);
  }
  return stored;
}

Model read_model(const std::string& path) {
  const StoredFile file(path, "model", "aprkit signals train RUNS...");
  const json::Value& root = file.root();
  Model model{file.get<std::string>(root, "program"), file.get<std::string>(root, "collector"),
              file.get<std::vector<std::string>>(root, "functions")};
  const Eigen::Index signals = model.signal_count();
  model.means = file.vector_at("means", signals);
  model.scales = file.vector_at("scales", signals);
  model.threshold = file.get<double>(root, "threshold");
  if (model.scales.minCoeff() <= 0) file.refuse("a scale is not above 0");
  if (file.get<std::string>(root, "kind") == "unsupervised") {
    const Matrix centres = file.matrix_of(file.get<Rows>(root, "centres"), signals);
    model.clusters = {centres, file.vector_at("radii", centres.rows())};
    if (model.clusters->radii.minCoeff() <= 0) file.refuse("a radius is not above 0");
    return model;
  }
  Forest forest;
  for (const Rows& tree : file.get<std::vector<Rows>>(root, "trees"))
    forest.trees.push_back(file.matrix_of(tree, 3));
  if (!forest.is_sound(Model::feature_count())) file.refuse("a tree is damaged");
  model.forest = std::move(forest);
  for (const auto& [key, runs] : file.get<std::map<std::string, Rows>>(root, "passing"))
    model.passing[key] = file.matrix_of(runs, signals);
  return model;
}

}  // namespace aprkit::signals
