#pragma once

// A C program as the symbolic engine runs it: LLVM's unoptimised IR, cut down to a few actions on
// bit-vectors. Variables stay in memory. An aggregate in a temporary is its bytes.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "symbolic/engine/outline.hpp"
#include "symbolic/smt/formula.hpp"

namespace aprkit::detail::symbolic {

using smt::Bits;
using smt::Op;
using smt::Term;

/// A pointer is an object's number above a signed offset. Object 0 is none, and global `i` of the
/// code is object `i + 1`.
inline constexpr unsigned offset_bits = 40;
inline constexpr unsigned object_bits = 64 - offset_bits;

/// Line 0 is in no file of the user's.
struct Place {
  std::uint32_t file = 0;
  std::uint32_t line = 0;

  friend auto operator<=>(const Place&, const Place&) = default;
};

/// What can come over a run. model/intrinsics.h numbers the first ones too.
enum class Hazard : std::uint8_t {
  assertion,
  abort,
  assumption,
  bound,        ///< The run is longer, or its data larger, than the bound allows
  unsupported,  ///< The engine cannot follow it
  malformed,    ///< Standard input is not what the program asks for
  odd_input,    ///< Valid, but nothing that a person would type
  exit,
  bounds,  ///< A bad address or `free`
  null,
  division,
  overflow,    ///< Of signed arithmetic, which then wraps around
  lost_bits,   ///< By a left shift, or by a conversion from floating point
  wide_shift,  ///< By a negative count, or by the width or more
  uninitialised,
  undefined,    ///< The compiler or the C library may choose what happens
  unspecified,  ///< They may choose a value, and the run goes on with an unusual one
};

struct Operand {
  enum class Kind : std::uint8_t { number, temporary, undefined };

  /// The number, or which temporary.
  Bits value = 0;
  Kind kind = Kind::number;
  std::uint8_t width = 1;
};

enum class Action : std::uint8_t {
  compute,   ///< `op`, with `detail`
  hazard,    ///< Happens if the operand is true; `detail` is the `Hazard`, and `text` its cause
  allocate,  ///< So many bytes of stack for the `Variable` in `detail`
  load,      ///< `detail` is whether the value is used, and not only moved
  store,     ///< The second operand, at the first
  forget,    ///< The value of the local that it points to, whose declaration is reached
  advance,   ///< A pointer, by a signed number of bytes
  confine,   ///< A pointer that was advanced, which must not have left its object
  narrow,    ///< A pointer, to the member array of so many bytes that begins there
  widen,     ///< A pointer, to its whole object again
  relate,    ///< Two pointers, of which the program asks `op`: `equal`, or else their order
  expose,    ///< A pointer, of which the program makes a number
  call,      ///< The first operand, with the others; `detail` is whether the result is used
};

struct Instruction {
  Action action = Action::compute;
  Op op = Op::constant;
  /// Of the result; 0 for none.
  std::uint8_t width = 0;
  std::uint32_t detail = 0;
  std::uint32_t result = 0;
  Place place = {};
  std::vector<Operand> operands = {};
  /// For a call: the `Passing` of its result, and then of each argument. For a load or store: that
  /// of each byte, with `as_int` for any integer; empty for a variable that has only one type.
  std::string text = {};
  /// One of the routine's. For `allocate`, that in which the object lives.
  std::uint32_t scope = 0;
  /// What the address of a load or store must be a multiple of.
  std::uint32_t alignment = 1;
  /// For a call: the callee is declared to return new memory, as `malloc` does.
  bool returns_new_memory = false;
};

/// How a value goes to or from a function. model/intrinsics.h has the same letters.
enum Passing : char {
  as_nothing = 'v',
  as_int = 'i',
  as_long = 'l',
  as_pointer = 'p',
  as_float = 'f',
  as_double = 'd',
  as_other = 'x',
};

struct Edge {
  std::uint32_t target = 0;
  /// Unset for the edge that is taken if no other is.
  std::optional<Bits> when = {};
  /// For the target's parameters.
  std::vector<Operand> carried = {};
};

struct Block {
  /// Temporaries that the incoming edge sets.
  std::vector<std::uint32_t> parameters;
  std::vector<Instruction> instructions;
  /// What the edges are chosen by or, if there are none, the result.
  std::optional<Operand> operand;
  /// The default comes last. Without any, the block returns.
  std::vector<Edge> edges;
  Place place;
  /// It comes after the condition of a `for` or `while`.
  bool is_loop_body = false;
};

/// A block in the order of execution. Every edge goes forward in it, or back to the head of a loop
/// around it.
struct Stop {
  std::uint32_t block = 0;
  /// For the head of a loop, the position after the loop's last block; else 0.
  std::uint32_t loop_end = 0;
};

struct Parameter {
  std::uint8_t width = 0;
  /// If not 0, it points to a record of this size, of which the function gets a copy.
  std::uint32_t copied_bytes = 0;
  std::uint32_t variable = 0;
};

struct Routine {
  /// They are the first temporaries.
  std::vector<Parameter> parameters;
  std::uint32_t temporaries = 0;
  bool is_variadic = false;
  /// It is part of the model of the C library.
  bool is_library = false;
  /// The first is the entry.
  std::vector<Block> blocks;
  std::vector<Stop> order;
  /// As for a call.
  std::string passing;
  /// 0 unless its result is an integer.
  unsigned result_width = 0;
  /// For each block of the source, the one around it. The first is the function's own.
  std::vector<std::uint32_t> outer_scopes = {0};
};

/// Enough of a type to name the part of a variable at an offset, and to print it.
struct DataType {
  enum class Kind : std::uint8_t { other, signed_integer, unsigned_integer, real, array, record };
  struct Member {
    std::string name;
    std::uint64_t bit = 0;
    std::uint64_t width = 0;
    std::uint32_t type = 0;
  };

  Kind kind = Kind::other;
  std::uint64_t size = 0;
  /// An array has one, without a name: its element.
  std::vector<Member> members = {};
};

struct Variable {
  std::string name;
  std::uint32_t type = 0;
};

struct Global {
  enum class Kind : std::uint8_t { variable, constant, function, undefined };
  struct Cell {
    std::uint64_t offset;
    Operand value;
    /// As for a store.
    std::string layout;
  };

  std::string name;
  Kind kind = Kind::undefined;
  std::uint64_t size = 0;
  std::uint32_t variable = 0;
  /// Its first value, where that is not zero.
  std::vector<Cell> cells = {};
  Routine routine = {};
  /// It is part of the model of the C library.
  bool is_library = false;
};

struct Code {
  std::vector<Global> globals;
  /// Entry 0 of each stands for none.
  std::vector<std::string> files = {""};
  std::vector<DataType> types = {{}};
  std::vector<Variable> variables = {{}};
  /// The globals that are called before the entry.
  std::vector<std::uint32_t> constructors;
  /// What the program has that keeps the engine from running any of it, if anything.
  std::string obstacle;
  /// The program names `errno`.
  bool uses_errno = false;
  /// It is optimized on the premise that no object is read as another type.
  bool relies_on_aliasing = false;
  Outline outline;

  /// "main.c:12".
  [[nodiscard]] std::string name_of(Place place) const {
    return place.line == 0 ? "the entry" : files[place.file] + ":" + std::to_string(place.line);
  }
};

/// Gives the routine its `order`. Any graph has one: a loop that `goto` enters in the middle has
/// its first block as its head. Returns false if a temporary outlives the loop that sets it.
bool find_order(Routine& routine);

}  // namespace aprkit::detail::symbolic
