/** The {@code test} command and its reports. */
@NullMarked
package predictorder.cli.tests;

import org.jspecify.annotations.NullMarked;
