/** The {@code timers} and {@code timers/promises} modules, over the loop's own timers. */
@NullMarked
package predictorder.analyzer.node.timers;

import org.jspecify.annotations.NullMarked;
