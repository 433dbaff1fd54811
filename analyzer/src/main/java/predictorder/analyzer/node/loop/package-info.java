/** Node's event loop: its phases and queues, timers, immediates and the thread pool. */
@NullMarked
package predictorder.analyzer.node.loop;

import org.jspecify.annotations.NullMarked;
