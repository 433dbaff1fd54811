/** The {@code compare} command and its reports. */
@NullMarked
package predictorder.cli.compare;

import org.jspecify.annotations.NullMarked;
