/** The {@code reproduce} command. */
@NullMarked
package predictorder.cli.reproduce;

import org.jspecify.annotations.NullMarked;
