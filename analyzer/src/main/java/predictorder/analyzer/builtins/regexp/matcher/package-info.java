/** Compiles the tree of a regular expression to a backtracking program, and runs that within the budget. */
@NullMarked
package predictorder.analyzer.builtins.regexp.matcher;

import org.jspecify.annotations.NullMarked;
