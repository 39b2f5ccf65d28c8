#include "evidence/exploration/variation.hpp"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "runtime/driver/protocol.h"

namespace aprkit::detail::exploration {
namespace {

/// Files and standard input have one set of donors, since programs take either.
std::string pool_of(const Slot& slot) {
  if (slot.kind == Slot::Kind::arguments) return "-";
  return slot.kind > Slot::Kind::arguments ? "" : slot.name;
}

std::string unescaped(llvm::StringRef literal) {
  std::string text;
  for (llvm::StringRef rest = literal.drop_front().drop_back(); !rest.empty();) {
    char next = rest.front();
    rest = rest.drop_front();
    if (next == '\\' && !rest.empty()) {
      const std::size_t known = std::string_view("ntrfvba0").find(rest.front());
      next = known != std::string_view::npos ? "\n\t\r\f\v\b\a"[known] : rest.front();
      rest = rest.drop_front();
    }
    text += next;
  }
  return text;
}

void add_literals(std::string_view code, Literals& literals) {
  constexpr std::size_t longest_word = 24;
  for (const Token& token : tokenize(code).list) {
    if (token.kind != Token::Kind::literal) continue;
    const llvm::StringRef text = token.text;
    if (std::int64_t number = 0; !text.rtrim("uUlL").getAsInteger(0, number)) {
      literals.numbers.push_back(number);
    } else if (text.starts_with("'") && text.size() > 2) {
      literals.characters += unescaped(text).front();
    } else if (text.starts_with("\"") && text.size() > 2 && text.size() < longest_word) {
      literals.words.push_back(unescaped(text));
    }
  }
}

/// The patch's own count several times, so that they are drawn more often.
Literals literals_near(const Marks& marks, std::span<const std::string> removed) {
  constexpr std::size_t reach = 1500;
  constexpr int weight_of_patch = 6;
  Literals literals;
  for (const NodeRecord* site : marks.patched_sites) {
    const ByteRange body = site->function->body().range;
    const std::size_t begin = std::max(body.begin + reach, site->range.begin) - reach;
    const std::size_t end = std::min(body.end, site->range.begin + reach);
    const std::string_view text = site->function->file->text;
    const Token* first = site->function->file->tokens.from(begin);
    if (first != nullptr && first->begin < end)
      add_literals(text.substr(first->begin, end - first->begin), literals);
    for (int i = 0; i < weight_of_patch; ++i)
      add_literals(Node(*site).text().substr(0, reach / 4), literals);
  }
  for (const std::string& text : removed) {
    for (int i = 0; i < weight_of_patch; ++i) add_literals(text, literals);
  }
  return literals;
}

/// The strings beside a `main` that could name an option, since tests seldom use them all.
std::vector<std::string> long_options_of(const ProgramRecord& program) {
  static const llvm::Regex name("^\"-{0,2}[a-z][-a-z0-9]+\"$");
  std::set<std::string> options;
  for (const auto& file : program.files) {
    if (std::ranges::none_of(file->functions,
                             [](const auto& each) { return each->name == "main"; }))
      continue;
    for (const Token& token : file->tokens.list) {
      if (token.kind != Token::Kind::literal || !name.match(token.text)) continue;
      const std::string word = unescaped(token.text);
      options.insert(word.starts_with('-') ? word : "--" + word);
    }
  }
  return {options.begin(), options.end()};
}

std::int64_t as_integer(double number) {
  constexpr double bound = 4e18;
  return std::isnan(number) ? 0 : static_cast<std::int64_t>(std::clamp(number, -bound, bound));
}

/// One operand, and a value just at or beside the other.
std::pair<std::int64_t, std::int64_t> aim_of(const LoggedComparison& comparison, Random& random) {
  std::pair aim(as_integer(comparison.left), as_integer(comparison.right));
  if (random.happens(0.2)) std::swap(aim.first, aim.second);
  aim.second += aim.first != aim.second && random.happens(0.5) ? 0 : random.between(-1, 1);
  return aim;
}

bool names_file(const std::string& argument, const Seed& seed) {
  return std::ranges::any_of(seed.slots, [&](const Slot& slot) {
    return slot.kind == Slot::Kind::file &&
           (slot.name == argument || slot.name.starts_with(argument + "/"));
  });
}

bool is_named(const Slot& file, const Variant& variant) {
  return std::ranges::count(variant.process_input().arguments, file.name) > 0;
}

std::vector<std::string> simpler_arguments(const std::string& joined, const Seed& seed,
                                           std::size_t most) {
  const std::vector<std::string> arguments = split_arguments(joined);
  std::vector<std::string> simpler;
  for (std::size_t k = 0; k < arguments.size(); ++k) {
    std::vector<std::string> others = arguments;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(k));
    simpler.push_back(join_arguments(others));
    others = arguments;
    // What is left of an option or a file's name would mean something else.
    const bool is_name = arguments[k].starts_with('-') || names_file(arguments[k], seed);
    for (std::string& text : shorter_texts(arguments[k], is_name ? 0 : most / arguments.size())) {
      others[k] = std::move(text);
      simpler.push_back(join_arguments(others));
    }
  }
  return simpler;
}

/// As the driver would log it for a parameter of this type.
std::uint64_t fitted(std::uint64_t number, const TypeRecord& type) {
  if (type.scalar == Scalar::boolean) return number & 1U;
  const unsigned spare = 64 - (8 * type.size);
  const bool is_signed =
      type.size > 1 && static_cast<int>(type.scalar.value_or(Scalar::int32)) % 2 == 1;
  return is_signed ? static_cast<std::uint64_t>(static_cast<std::int64_t>(number << spare) >> spare)
                   : (number << spare) >> spare;
}

}  // namespace

VariantMutator::VariantMutator(const SeedSet& seeds, const Marks& marks,
                               std::span<const std::string> removed, const ProgramRecord& program)
    : near_(literals_near(marks, removed)), options_(long_options_of(program)) {
  std::map<std::string, std::set<std::string>> donors;
  for (const Seed& seed : seeds.all) {
    for (std::size_t i = 0; i < seed.slots.size(); ++i) {
      const Slot& slot = seed.slots[i];
      if (slot.is_number()) {
        numbers_[slot.name].push_back(seed.values[i].number);
      } else if (seed.near == Difference::Near::failing) {
        // What is copied from a failing check would make a variant of a passing one fail too.
        donors.try_emplace(pool_of(slot));
      } else if (slot.kind != Slot::Kind::arguments) {
        donors[pool_of(slot)].insert(seed.values[i].text);
      } else {
        std::ranges::copy_if(split_arguments(seed.values[i].text), std::back_inserter(arguments_),
                             [&](const std::string& word) { return !names_file(word, seed); });
      }
    }
  }
  donors["-"].insert(arguments_.begin(), arguments_.end());
  const Literals all = Literals::of(Program(program));
  for (const auto& [pool, texts] : donors)
    texts_.try_emplace(pool, std::vector(texts.begin(), texts.end()), near_, all);
}

std::uint64_t VariantMutator::new_integer(const Slot& slot, std::uint64_t number,
                                          Random& random) const {
  if (random.happens(0.3)) return number + static_cast<std::uint64_t>(random.between(-3, 3));
  if (random.happens(0.35)) return static_cast<std::uint64_t>(random.between(-2, 20));
  if (random.happens(0.2)) return random.pick(numbers_.at(slot.name));
  // It may be a set of flags.
  if (random.happens(0.25)) return number ^ (1ULL << random.below(random.happens(0.7) ? 8 : 64));
  const auto beside = static_cast<std::uint64_t>(random.between(-1, 1));
  if (!near_.numbers.empty() && random.happens(0.3))
    return static_cast<std::uint64_t>(random.pick(near_.numbers)) + beside;
  constexpr std::array widths{7U, 8U, 15U, 16U, 31U, 32U, 63U};
  return random.happens(0.6) ? random.below(std::size_t{16} << random.below(18))
                             : (1ULL << random.pick(widths)) + beside;
}

double VariantMutator::new_real(double number, Random& random) const {
  constexpr std::array<double, 14> edges{0,       0.5,          1,        0.1,          10,
                                         1e-5,    1e15,         1e21,     2147483648.0, DBL_MAX,
                                         DBL_MIN, DBL_TRUE_MIN, INFINITY, NAN};
  const double sign = random.happens(0.35) ? -1 : 1;
  if (random.happens(0.25)) return sign * random.pick(edges);
  if (random.happens(0.3)) return sign * number * std::pow(10, random.between(-3, 3));
  if (!near_.numbers.empty() && random.happens(0.1))
    return sign * static_cast<double>(random.pick(near_.numbers));
  const double step =
      static_cast<double>(random.between(-999, 999)) / std::pow(10, random.below(4));
  return random.happens(0.5) ? number + step : step;
}

void VariantMutator::vary_arguments(const Seed& seed, const LoggedComparison* comparison,
                                    std::string& text, Random& random) const {
  std::vector<std::string> arguments = split_arguments(text);
  const auto some =
      arguments.begin() +
      static_cast<std::ptrdiff_t>(random.below(std::max<std::size_t>(arguments.size(), 1)));
  if (!options_.empty() && random.happens(0.1)) {
    arguments.insert(arguments.begin(), random.pick(options_));
  } else if (arguments.empty() || random.happens(0.15) ||
             (names_file(*some, seed) && random.happens(0.9))) {
    const char letter = static_cast<char>((random.happens(0.7) ? 'a' : 'A') + random.below(26));
    arguments.insert(random.happens(0.6) ? arguments.begin() : some,
                     !arguments_.empty() && random.happens(0.6) ? random.pick(arguments_)
                                                                : std::string{'-', letter});
  } else if (random.happens(0.08)) {
    arguments.erase(some);
  } else if (!arguments_.empty() && random.happens(0.1)) {
    *some = random.pick(arguments_);
  } else if (comparison != nullptr) {
    const auto [seen, wanted] = aim_of(*comparison, random);
    steer_text(*some, seen, wanted, random);
  } else {
    texts_.at("-").mutate(*some, random);
  }
  text = join_arguments(arguments);
}

void VariantMutator::vary_slot(const Seed& seed, std::size_t position,
                               const LoggedComparison* comparison, SlotValue& value,
                               Random& random) const {
  const Slot& slot = seed.slots[position];
  const SlotValue& original = seed.values[position];
  if (slot.kind == Slot::Kind::arguments) {
    vary_arguments(seed, comparison, value.text, random);
    return;
  }
  const auto [seen, wanted] =
      comparison != nullptr ? aim_of(*comparison, random) : std::pair<std::int64_t, std::int64_t>();
  if (slot.kind == Slot::Kind::real) {
    const auto number = std::bit_cast<double>(value.number);
    value.number = std::bit_cast<std::uint64_t>(comparison != nullptr
                                                    ? number + comparison->right - comparison->left
                                                    : new_real(number, random));
  } else if (slot.is_number()) {
    const TypeRecord& type = *seed.function->parameters[slot.parameter]->type;
    const std::uint64_t number =
        fitted(comparison != nullptr ? value.number + static_cast<std::uint64_t>(wanted - seen)
                                     : new_integer(slot, value.number, random),
               type);
    // The tests may not show all the values of an enumeration, but those below theirs are likely.
    const bool is_bounded = slot.kind == Slot::Kind::capacity || type.is_enumeration;
    const std::uint64_t most =
        slot.kind == Slot::Kind::capacity
            ? original.number
            : std::max<std::uint64_t>(std::ranges::max(numbers_.at(slot.name)), 1);
    value.number = is_bounded && number > most ? number % (most + 1) : number;
  } else if (slot.kind == Slot::Kind::string && random.happens(0.005)) {
    value = {.is_null = true};
  } else {
    value.is_null = false;
    if (comparison != nullptr) {
      steer_text(value.text, seen, wanted, random);
    } else {
      texts_.at(pool_of(slot)).mutate(value.text, random);
    }
    std::size_t longest =
        slot.kind == Slot::Kind::string_in_place ? original.text.size() : aprkit_longest_text / 2;
    if (slot.kind == Slot::Kind::string || slot.kind == Slot::Kind::string_in_place)
      longest = std::min(longest, value.text.find('\0'));
    value.text.resize(std::min(value.text.size(), longest));
  }
}

Variant VariantMutator::vary(const Variant& parent, std::span<const LoggedComparison> comparisons,
                             Random& random) const {
  Variant variant = parent;
  const std::vector<Slot>& slots = parent.seed->slots;
  for (std::size_t changes = random.happens(0.65) ? 1 : 2 + random.below(3); changes > 0;
       --changes) {
    std::size_t position = random.below(slots.size());
    // A text has more to vary than a number, or than a file's name.
    if (const std::size_t other = random.below(slots.size());
        parent.values[other].text.size() > parent.values[position].text.size() &&
        random.happens(0.6))
      position = other;
    const LoggedComparison* comparison = nullptr;
    if (!comparisons.empty() && random.happens(0.2)) {
      // Those of the patch have the lower numbers.
      comparison = std::min(&random.pick(comparisons), &random.pick(comparisons),
                            [](auto* some, auto* other) { return some->number < other->number; });
    }
    vary_slot(*parent.seed, position, comparison, variant.values[position], random);
  }
  return variant;
}

std::vector<Variant> simpler_variants(const Variant& variant, std::size_t most) {
  std::vector<Variant> simpler;
  const auto add = [&](std::size_t position, SlotValue value) {
    simpler.push_back(variant);
    simpler.back().values[position] = std::move(value);
  };
  const Seed& seed = *variant.seed;
  for (std::size_t i = 0; i < seed.slots.size(); ++i) {
    const SlotValue& value = variant.values[i];
    if (seed.slots[i].is_number() || value.is_null) {
      if (value != seed.values[i] && seed.point) add(i, seed.values[i]);
    } else if (seed.slots[i].kind != Slot::Kind::arguments) {
      if (seed.slots[i].kind == Slot::Kind::file && !is_named(seed.slots[i], variant))
        add(i, {.is_null = true});
      const std::size_t share = 4 + (most * value.text.size() / (variant.size() + 1));
      for (std::string& text : shorter_texts(value.text, share)) add(i, {std::move(text)});
    } else {
      for (std::string& text : simpler_arguments(value.text, seed, most)) add(i, {std::move(text)});
    }
  }
  std::ranges::stable_sort(simpler, {}, &Variant::size);
  return simpler;
}

}  // namespace aprkit::detail::exploration
