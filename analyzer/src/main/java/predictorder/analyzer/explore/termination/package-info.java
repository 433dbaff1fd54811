/** Proves that a run never ends, and skips waits and work that would take too long to follow. */
@NullMarked
package predictorder.analyzer.explore.termination;

import org.jspecify.annotations.NullMarked;
