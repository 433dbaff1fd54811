/** The records that a run leaves: its events, facts and printed lines, and their places in the source. */
@NullMarked
package predictorder.analyzer.run.log;

import org.jspecify.annotations.NullMarked;
