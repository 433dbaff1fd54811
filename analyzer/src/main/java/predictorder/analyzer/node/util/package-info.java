/** Core modules that compute and do not wait: {@code util}, {@code path}, {@code url}, {@code os} and their like. */
@NullMarked
package predictorder.analyzer.node.util;

import org.jspecify.annotations.NullMarked;
