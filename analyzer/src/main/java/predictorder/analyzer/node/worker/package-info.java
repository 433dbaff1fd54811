/** Node's {@code worker_threads}. */
@NullMarked
package predictorder.analyzer.node.worker;

import org.jspecify.annotations.NullMarked;
