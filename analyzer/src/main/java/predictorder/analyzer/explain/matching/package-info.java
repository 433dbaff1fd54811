/** Reads an answer against printed lines, one line at a time. It knows nothing of programs or orders. */
@NullMarked
package predictorder.analyzer.explain.matching;

import org.jspecify.annotations.NullMarked;
