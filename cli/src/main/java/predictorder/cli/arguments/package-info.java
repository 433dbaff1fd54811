/** The commands and options that exist, and how a command line is read. */
@NullMarked
package predictorder.cli.arguments;

import org.jspecify.annotations.NullMarked;
