#pragma once

// Questions about the syntax tree that repairers ask.

#include <optional>
#include <vector>

#include <aprkit/export.hpp>
#include <aprkit/program.hpp>

namespace aprkit {

APRKIT_API bool is_loop(Node node);
APRKIT_API bool is_jump(Node statement);
APRKIT_API bool is_number(Type type);
/// A subscript, member or dereference.
APRKIT_API bool is_element(Node node);
/// Of `+ - * / % << >>`, with the operator in the file.
APRKIT_API bool is_arithmetic(Node node);
APRKIT_API bool is_comparison(Node node);
APRKIT_API bool is_logical(Node node);
APRKIT_API bool is_step(Node node);

/// Assignments, `++`, `--` and calls. Such an expression is never copied or dropped.
APRKIT_API bool has_side_effects(Node node);
APRKIT_API bool makes_call(Node node);
/// Whether the node is assigned to, stepped, or has its address taken.
APRKIT_API bool is_written(Node node);
/// Whether the node's value is used as true or false.
APRKIT_API bool is_tested(Node node);
/// Whether it stands in a `case`, or in a declaration that is static or of an array.
APRKIT_API bool must_be_constant(Node node);
/// Whether its value is thrown away.
APRKIT_API bool is_discarded(Node node);

/// Of a number or character, or of a name that stands for one.
APRKIT_API std::optional<long double> constant_value(Node node);

APRKIT_API Node without_parentheses(Node node);
/// The expressions of a statement that stand in the file, outside the sites within it; each once,
/// however often a macro expands it.
APRKIT_API std::vector<Node> own_expressions(Node statement);
APRKIT_API std::optional<Node> child_with(Node parent, Role role);
/// The statement `offset` places on in the same block.
APRKIT_API std::optional<Node> sibling(Node statement, int offset);

/// Whether `variable` surely has a value when `statement` starts. It does if it is initialised, or
/// if on every path there the program has assigned it, passed its address on, or itself read it.
APRKIT_API bool is_set_before(Symbol variable, Node statement);

/// Whether every path through `node` does one of those things, or leaves.
APRKIT_API bool surely_uses(Node node, Symbol variable);

}  // namespace aprkit
