/** The {@code check} command: answers and quiz documents, in text and JSON. */
@NullMarked
package predictorder.cli.check;

import org.jspecify.annotations.NullMarked;
