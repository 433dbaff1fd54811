/** Date, whose time may be unknown. */
@NullMarked
package predictorder.analyzer.builtins.date;

import org.jspecify.annotations.NullMarked;
