#include "report/fields.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <llvm/Support/FormatVariadic.h>

#include <aprkit/error.hpp>

#include "support/json.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

[[noreturn]] void refuse_report(std::string_view cause) {
  throw Error(
      fmt::format("this is no report of aprkit: {}.\nGive a file that --json wrote.", cause));
}

}  // namespace

llvm::json::Value parse_report(std::string_view text) {
  llvm::Expected<llvm::json::Value> parsed = parse_json(text);
  if (!parsed) refuse_report(llvm::toString(parsed.takeError()));
  const Fields report(&*parsed);
  if (report["format"].whole() > report_format) {
    throw Error(fmt::format(
        "the report has format {}, and this aprkit reads up to {}.\nInstall a newer aprkit.",
        report["format"].text(), report_format));
  }
  if (report["format"].whole() == 0 || !report["command"] || !report["status"])
    refuse_report("it lacks `format`, `command` or `status`");
  return std::move(*parsed);
}

Fields Fields::operator[](std::string_view name) const {
  const llvm::json::Object* object = value_ != nullptr ? value_->getAsObject() : nullptr;
  return Fields(object != nullptr ? object->get(name) : nullptr);
}

std::string Fields::text() const {
  if (value_ == nullptr) return {};
  if (const auto whole = value_->getAsInteger()) return std::to_string(*whole);
  if (const auto large = value_->getAsUINT64()) return std::to_string(*large);
  if (const auto real = value_->getAsNumber()) return fmt::format("{}", *real);
  if (const auto flag = value_->getAsBoolean()) return *flag ? "true" : "false";
  return value_->getAsString().value_or("").str();
}

double Fields::number() const { return value_ != nullptr ? value_->getAsNumber().value_or(0) : 0; }

std::size_t Fields::whole() const {
  return static_cast<std::size_t>(std::clamp(number(), 0.0, 1e15));
}

std::vector<Fields> Fields::items() const {
  const llvm::json::Array* array = value_ != nullptr ? value_->getAsArray() : nullptr;
  if (array == nullptr) return {};
  std::vector<Fields> items;
  items.reserve(array->size());
  for (const llvm::json::Value& item : *array) items.emplace_back(&item);
  return items;
}

std::vector<std::string> Fields::names() const {
  const llvm::json::Object* object = value_ != nullptr ? value_->getAsObject() : nullptr;
  if (object == nullptr) return {};
  std::vector<std::string> names;
  for (const auto& [name, value] : *object) names.push_back(name.str());
  std::ranges::sort(names);
  return names;
}

std::string Fields::json() const {
  return value_ != nullptr ? llvm::formatv("{0}", *value_).str() : "null";
}

fs::path root_of(Fields report, const fs::path& otherwise) {
  const std::string own = report["root"].text();
  return own.empty() ? fs::absolute(otherwise / ".").lexically_normal() : fs::path(own);
}

}  // namespace aprkit::detail
