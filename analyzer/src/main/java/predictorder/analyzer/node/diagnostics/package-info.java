/** The module {@code diagnostics_channel}. */
@NullMarked
package predictorder.analyzer.node.diagnostics;

import org.jspecify.annotations.NullMarked;
