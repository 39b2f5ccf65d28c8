#pragma once

// Questions about the syntax tree that several templates ask.

#include <optional>
#include <vector>

#include <aprkit/program.hpp>

namespace aprkit::templates {

bool is_loop(Node node);
bool is_jump(Node statement);
bool is_number(Type type);
/// A subscript, member or dereference.
bool is_element(Node node);
/// Of `+ - * / % << >>`, with the operator in the file.
bool is_arithmetic(Node node);
bool is_comparison(Node node);
bool is_logical(Node node);
bool is_step(Node node);

/// Assignments, `++`, `--` and calls. Such an expression is never copied or dropped.
bool has_side_effects(Node node);
bool makes_call(Node node);
/// Whether the node is assigned to, stepped, or has its address taken.
bool is_written(Node node);
/// Whether the node's value is used as true or false.
bool is_tested(Node node);
/// Whether it stands in a `case`, or in a declaration that is static or of an array.
bool must_be_constant(Node node);
/// Whether its value is thrown away.
bool is_discarded(Node node);

/// Of a number or character, or of a name that stands for one.
std::optional<long double> constant_value(Node node);

Node without_parentheses(Node node);
/// The expressions of a statement that stand in the file, outside the sites within it; each once,
/// however often a macro expands it.
std::vector<Node> own_expressions(Node statement);
std::optional<Node> child_with(Node parent, Role role);
/// The statement `offset` places on in the same block.
std::optional<Node> sibling(Node statement, int offset);

}  // namespace aprkit::templates
