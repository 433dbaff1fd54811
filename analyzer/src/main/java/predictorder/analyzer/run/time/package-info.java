/** Symbolic time: readings of the clock, and the bounds between them. */
@NullMarked
package predictorder.analyzer.run.time;

import org.jspecify.annotations.NullMarked;
