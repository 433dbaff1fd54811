/** Node's {@code fs} on a file system that exists only in the run. No real file is touched. */
@NullMarked
package predictorder.analyzer.node.fs;

import org.jspecify.annotations.NullMarked;
