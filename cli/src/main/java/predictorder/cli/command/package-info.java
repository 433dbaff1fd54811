/** What the commands share: their input, the batch of files and the exit status. */
@NullMarked
package predictorder.cli.command;

import org.jspecify.annotations.NullMarked;
