/** Writing to a terminal: encoding, colour, widths, and keeping a stranger's text from controlling it. */
@NullMarked
package predictorder.cli.terminal;

import org.jspecify.annotations.NullMarked;
