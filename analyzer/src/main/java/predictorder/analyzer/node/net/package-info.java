/** Node's {@code net} and {@code dns} on a network that exists only in the run. No real socket is opened. */
@NullMarked
package predictorder.analyzer.node.net;

import org.jspecify.annotations.NullMarked;
