/** Bytes and text: encodings, Base64, blobs and random values. */
@NullMarked
package predictorder.analyzer.web.data;

import org.jspecify.annotations.NullMarked;
