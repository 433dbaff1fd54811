/** {@code fetch} and its classes: https://fetch.spec.whatwg.org/. No request leaves the analysis. */
@NullMarked
package predictorder.analyzer.web.fetch;

import org.jspecify.annotations.NullMarked;
