/** All runs of a program, merged into distinct orders. */
@NullMarked
package predictorder.analyzer.explore;

import org.jspecify.annotations.NullMarked;
