/** The {@code async_hooks} module: context that follows callbacks and promises. */
@NullMarked
package predictorder.analyzer.node.hooks;

import org.jspecify.annotations.NullMarked;
