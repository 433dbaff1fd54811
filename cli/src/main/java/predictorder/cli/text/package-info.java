/** The text report of a prediction. */
@NullMarked
package predictorder.cli.text;

import org.jspecify.annotations.NullMarked;
