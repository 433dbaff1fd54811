/** What each task of a run reads and writes, and which tasks cause which. */
@NullMarked
package predictorder.analyzer.run.access;

import org.jspecify.annotations.NullMarked;
