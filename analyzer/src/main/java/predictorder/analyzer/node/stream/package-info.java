/** Node's streams. Each queues the same ticks and microtasks as the real one, since programs can see their order. */
@NullMarked
package predictorder.analyzer.node.stream;

import org.jspecify.annotations.NullMarked;
