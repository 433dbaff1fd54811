/** {@code URL} and {@code URLSearchParams}: https://url.spec.whatwg.org/ */
@NullMarked
package predictorder.analyzer.web.url;

import org.jspecify.annotations.NullMarked;
