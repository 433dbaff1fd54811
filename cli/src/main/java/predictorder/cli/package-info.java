/** The commands of the command line, and what they share: reading sources, running batches, exit statuses. */
@NullMarked
package predictorder.cli;

import org.jspecify.annotations.NullMarked;
