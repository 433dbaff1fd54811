/** Folders as operands: the programs in them, and the report on all of those. */
@NullMarked
package predictorder.cli.folder;

import org.jspecify.annotations.NullMarked;
