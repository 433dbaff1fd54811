/** The races that print nothing, each found in the history of a run that shows its harm. */
@NullMarked
package predictorder.analyzer.explain.races;

import org.jspecify.annotations.NullMarked;
