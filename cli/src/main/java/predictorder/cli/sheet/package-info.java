/** Class sheets in CSV or TSV: reading them, finding the column of answers, and writing them back. */
@NullMarked
package predictorder.cli.sheet;

import org.jspecify.annotations.NullMarked;
