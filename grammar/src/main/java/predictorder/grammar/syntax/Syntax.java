package predictorder.grammar.syntax;

/**
 * A node of the tree. Its range is a pair of offsets into the source text, the end exclusive, without enclosing
 * parentheses. Nodes are told apart by identity: the equality that records generate walks whole subtrees.
 */
public sealed interface Syntax permits Program, Statement, Expression, Pattern, PropertyDefinition, Statement.Case {
    int start();

    int end();
}
