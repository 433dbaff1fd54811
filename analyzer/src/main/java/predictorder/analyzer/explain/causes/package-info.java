/** Reads a trace backwards: what led to a printed line, what put it ahead of another, what kept one from printing. */
@NullMarked
package predictorder.analyzer.explain.causes;

import org.jspecify.annotations.NullMarked;
