/** Decides whether loops and calls end, and skips work that is too long to follow. */
@NullMarked
package predictorder.analyzer.interpreter.termination;

import org.jspecify.annotations.NullMarked;
