/** Answers why one line prints before another, or why a line prints when it does. */
@NullMarked
package predictorder.analyzer.explain.why;

import org.jspecify.annotations.NullMarked;
