/** What every core module stands on: Node's coded errors, the list of its exports by version, and the process. */
@NullMarked
package predictorder.analyzer.node.support;

import org.jspecify.annotations.NullMarked;
