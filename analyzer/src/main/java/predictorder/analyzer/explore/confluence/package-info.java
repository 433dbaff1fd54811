/** Proves that tasks which fail on their own, or take turns at a queue, always come to the same end. */
@NullMarked
package predictorder.analyzer.explore.confluence;

import org.jspecify.annotations.NullMarked;
