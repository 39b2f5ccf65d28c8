#include <cmath>
#include <span>
#include <stdexcept>

#include <fmt/format.h>
#include <llvm/Support/Base64.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/raw_ostream.h>

#include <aprkit/report.hpp>

#include "report/fields.hpp"

namespace aprkit {
namespace {

llvm::json::Value text(std::string_view bytes) { return as_utf8(bytes); }

class ReportWriter {
public:
  ReportWriter(std::string_view command, std::string_view status) {
    json_.objectBegin();
    json_.attribute("format", detail::report_format);
    json_.attribute("command", text(command));
    json_.attribute("status", text(status));
  }

  std::string finish() {
    json_.objectEnd();
    return output_ + "\n";
  }

  void field(llvm::StringRef name, const llvm::json::Value& value) { json_.attribute(name, value); }

  /// With all its digits. JSON has no `inf` or `nan`, so those are strings.
  void number(llvm::StringRef name, const std::string& decimal) {
    json_.attributeBegin(name);
    if (decimal.find_first_not_of("0123456789+-.e") == std::string::npos &&
        !decimal.starts_with('e')) {
      json_.rawValue(decimal);
    } else {
      json_.value(decimal);
    }
    json_.attributeEnd();
  }

  template <class Write>
  void object(llvm::StringRef name, Write write) {
    json_.attributeObject(name, write);
  }

  template <class Item, class Write>
  void objects(llvm::StringRef name, const std::vector<Item>& items, Write write) {
    json_.attributeArray(name, [&] {
      for (const Item& item : items) json_.object([&] { write(item); });
    });
  }

  void strings(llvm::StringRef name, std::span<const std::string> items) {
    json_.attributeArray(name, [&] {
      for (const std::string& item : items) json_.value(text(item));
    });
  }

  /// Bytes that are not UTF-8 are given a second time, exactly.
  void bytes(const std::string& name, const std::string& value) {
    field(name, text(value));
    if (!llvm::json::isUTF8(value)) field(name + "_base64", llvm::encodeBase64(value));
  }

  void input(const Input& given) {
    bytes("input", given.text);
    strings("arguments", given.arguments);
  }

  void questions(const std::vector<Question>& list) {
    objects("questions", list, [&](const Question& question) {
      input(question.input);
      objects("options", question.options, [&](const Question::Option& option) {
        bytes("output", option.output);
        field("patches", llvm::json::Array(option.patches));
        field("unpatched", option.is_unpatched);
      });
    });
  }

  void patches(llvm::StringRef name, const std::vector<Patch>& list) {
    objects(name, list, [&](const Patch& patch) {
      bytes("diff", patch.diff);
      field("repairer", text(patch.repairer));
      field("edits", patch.edits);
      field("verdict", text(to_string(patch.verdict)));
      if (patch.defect) field("defect", text(to_string(*patch.defect)));
      if (patch.confidence) field("confidence", std::round(*patch.confidence * 128) / 128);
      if (patch.group) field("group", *patch.group);
      object("tests", [&] {
        strings("fixed", patch.tests.fixed);
        strings("broken", patch.tests.broken);
        strings("still_failing", patch.tests.still_failing);
      });
      object("inputs", [&] {
        field("generated", patch.inputs.generated);
        field("reached", patch.inputs.reached);
        field("changed", patch.inputs.changed);
      });
      objects("differences", patch.differences, [&](const Difference& difference) {
        field("input", text(difference.input));
        field("near", difference.near == Difference::Near::failing ? "failing" : "passing");
        if (!difference.parts.empty()) field("parts", text(difference.parts));
        bytes("before", difference.before);
        bytes("after", difference.after);
        bytes("replay", difference.replay);
        field("language", difference.is_call ? "c" : "sh");
        if (!difference.test.empty()) bytes("test", difference.test);
      });
      objects("evidence", patch.evidence, [&](const Evidence& evidence) {
        field("oracle", text(evidence.oracle));
        field("finding", text(to_string(evidence.judgement.finding)));
        field("reason", text(evidence.judgement.reason));
        field("file", text(evidence.judgement.file));
        field("line", evidence.judgement.line);
        field("next_step", text(evidence.judgement.next_step));
        if (!evidence.judgement.witness.empty()) bytes("witness", evidence.judgement.witness);
        if (evidence.judgement.input) input(*evidence.judgement.input);
      });
    });
  }

  void locations(const std::vector<Location>& list) {
    objects("locations", list, [&](const Location& location) {
      field("file", text(location.file));
      field("line", location.line);
      field("score", location.score);
      field("function", text(location.function));
      field("text", text(location.text));
    });
  }

  void tests(const TestSummary& summary) {
    object("tests", [&] {
      strings("passing", summary.passing);
      strings("failing", summary.failing);
      strings("set_aside", summary.set_aside);
      strings("excused", summary.excused);
      strings("rebuilt", summary.rebuilt);
      strings("uninitialised", summary.uninitialised);
    });
  }

private:
  std::string output_;
  llvm::raw_string_ostream stream_{output_};
  llvm::json::OStream json_{stream_, 2};
};

}  // namespace

std::string to_json(const RepairReport& report) {
  ReportWriter json("repair", report.patches.empty() ? "no-patch" : "repaired");
  json.field("ended", text(to_string(report.ended)));
  json.field("root", text(report.root.string()));
  json.strings("repairers", report.repairers);
  json.patches("patches", report.patches);
  json.patches("rejected", report.rejected);
  json.questions(report.questions);
  json.objects("answers", report.answers, [&](const Example& answer) {
    json.input(answer.input);
    json.bytes("output", answer.output);
  });
  if (report.best_partial) {
    json.object("best_partial", [&, &partial = *report.best_partial] {
      json.bytes("diff", partial.diff);
      json.strings("fixes", partial.fixes);
      json.strings("breaks", partial.breaks);
    });
  }
  json.tests(report.tests);
  json.object("stats", [&, &stats = report.stats] {
    json.field("candidates", stats.candidates);
    json.field("recalled", stats.recalled);
    json.field("test_runs", stats.test_runs);
    json.field("compilations", stats.compilations);
    json.field("unconfirmed", stats.unconfirmed);
    json.field("seconds", stats.seconds);
    json.field("setup_seconds", stats.setup_seconds);
    json.field("first_patch_seconds", stats.first_patch_seconds);
    json.field("exhausted", report.ended == EndReason::exhausted);
    json.field("truncated", stats.truncated);
  });
  json.locations(report.locations);
  json.objects("timeline", report.timeline, [&](const Moment& moment) {
    json.number("seconds", fmt::format("{:.3f}", moment.seconds));
    json.field("candidates", moment.candidates);
    json.field("phase", text(moment.phase));
  });
  json.strings("warnings", report.warnings);
  return json.finish();
}

std::string to_json(const AssessReport& report) {
  ReportWriter json("assess", "assessed");
  json.field("root", text(report.root.string()));
  json.patches("patches", report.patches);
  json.questions(report.questions);
  json.strings("unfinished", report.unfinished);
  json.tests(report.tests);
  json.field("build_seconds", report.build_seconds);
  json.field("suite_seconds", report.suite_seconds);
  json.field("seconds", report.seconds);
  json.strings("warnings", report.warnings);
  return json.finish();
}

std::string to_json(const LocalizeReport& report) {
  ReportWriter json("localize", "located");
  json.field("localizer", text(report.localizer));
  json.field("root", text(report.root.string()));
  json.locations(report.locations);
  json.tests(report.tests);
  json.field("build_seconds", report.build_seconds);
  json.field("suite_seconds", report.suite_seconds);
  json.strings("warnings", report.warnings);
  return json.finish();
}

std::string to_json(const VerifyReport& report) {
  ReportWriter json("verify", to_string(report.status));
  json.field("reason", text(report.reason));
  if (!report.root.empty()) json.field("root", text(report.root.string()));
  json.field("complete", report.complete);
  json.strings("assumptions", report.assumptions);
  if (report.status == VerifyReport::Status::violated) {
    json.object("counterexample", [&] {
      for (const auto& [name, number] : report.counterexample) json.number(name, number);
      if (report.standard_input) json.bytes("stdin", *report.standard_input);
    });
    json.objects("trace", report.trace, [&](const VerifyReport::Step& step) {
      json.field("file", text(step.file));
      json.field("line", step.line);
      json.field("text", text(step.text));
    });
    json.field("replay", text(report.replay));
    json.field("needs_sanitizers", report.needs_sanitizers);
  }
  json.field("seconds", report.seconds);
  json.strings("warnings", report.warnings);
  return json.finish();
}

std::string to_json(const AnalysisReport& report) {
  llvm::Expected<llvm::json::Value> parsed = llvm::json::parse(report.result.json);
  const std::string fault = "the analysis '" + report.analysis + "' gave no JSON object";
  if (!parsed) throw std::runtime_error(fault + ": " + llvm::toString(parsed.takeError()));
  const llvm::json::Object* members = parsed->getAsObject();
  if (members == nullptr) throw std::runtime_error(fault);

  ReportWriter json(report.analysis, report.result.status);
  for (const auto* member : llvm::json::sortedElements(*members)) {
    const llvm::StringRef name = member->first;
    if (name != "format" && name != "command" && name != "status") json.field(name, member->second);
  }
  return json.finish();
}

std::string to_json(const std::vector<ComponentInfo>& components) {
  ReportWriter json("plugins", "listed");
  json.objects("components", components, [&](const ComponentInfo& component) {
    json.field("kind", text(to_string(component.kind)));
    json.field("id", text(component.id));
    json.field("description", text(component.description));
    json.field("plugin", text(component.plugin));
    json.field("default", component.is_default);
    json.objects("options", component.options, [&](const OptionInfo& option) {
      json.field("name", text(option.name));
      json.field("default", text(option.initial));
      json.field("values", text(option.values));
      json.field("description", text(option.description));
    });
  });
  return json.finish();
}

std::string to_json(const std::vector<Diagnosis>& findings) {
  Diagnosis::State worst = Diagnosis::State::ok;
  for (const Diagnosis& finding : findings) worst = std::max(worst, finding.state);
  ReportWriter json("doctor", to_string(worst));
  json.objects("checks", findings, [&](const Diagnosis& finding) {
    json.field("subject", text(finding.subject));
    json.field("state", text(to_string(finding.state)));
    json.field("detail", text(finding.detail));
  });
  return json.finish();
}

}  // namespace aprkit
