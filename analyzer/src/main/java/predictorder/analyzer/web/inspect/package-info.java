/** Values as text: Node's {@code util.inspect} and {@code util.format}, and the one-line previews of DevTools. */
@NullMarked
package predictorder.analyzer.web.inspect;

import org.jspecify.annotations.NullMarked;
