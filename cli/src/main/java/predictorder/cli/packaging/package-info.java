/** A step of the build, which is not itself in the jar. */
@NullMarked
package predictorder.cli.packaging;

import org.jspecify.annotations.NullMarked;
