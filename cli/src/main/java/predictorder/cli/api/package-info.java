/** JSON in, JSON out: the door through which the npm package's API and the playground reach the analyzer. */
@NullMarked
package predictorder.cli.api;

import org.jspecify.annotations.NullMarked;
