/** The {@code assert} module and Node's deep equality. */
@NullMarked
package predictorder.analyzer.node.assertion;

import org.jspecify.annotations.NullMarked;
