/** Values that cannot be known without running the program, and what branches find out about them. */
@NullMarked
package predictorder.analyzer.value.unknown;

import org.jspecify.annotations.NullMarked;
