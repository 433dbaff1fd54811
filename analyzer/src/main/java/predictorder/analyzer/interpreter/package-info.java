/**
 * Runs JavaScript. Each function is compiled, when it is first called, into a tree of small nodes with resolved
 * variable slots. The tree is shared by all runs of an analysis, and everything that a run changes is in frames and
 * cells. An {@code await} or {@code yield} is always a statement of its own, so a suspended function is just its frame
 * and the path to that statement.
 */
@NullMarked
package predictorder.analyzer.interpreter;

import org.jspecify.annotations.NullMarked;
