/** Array, with the algorithms that typed arrays share. */
@NullMarked
package predictorder.analyzer.builtins.array;

import org.jspecify.annotations.NullMarked;
