/** Node's {@code crypto}: hashes, key derivation and random data. */
@NullMarked
package predictorder.analyzer.node.crypto;

import org.jspecify.annotations.NullMarked;
