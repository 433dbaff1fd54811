/** The {@code why} command, in text and JSON. */
@NullMarked
package predictorder.cli.why;

import org.jspecify.annotations.NullMarked;
