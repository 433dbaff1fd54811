/** Node's {@code zlib}. Compressed bytes are unknown, as they vary between builds, but they unpack to exact data. */
@NullMarked
package predictorder.analyzer.node.zlib;

import org.jspecify.annotations.NullMarked;
