/** Buffers, with known or unknown contents, and the encodings between them and text. */
@NullMarked
package predictorder.analyzer.node.buffer;

import org.jspecify.annotations.NullMarked;
