/** Web streams, with the microtasks that each runtime spends on them: https://streams.spec.whatwg.org/ */
@NullMarked
package predictorder.analyzer.web.stream;

import org.jspecify.annotations.NullMarked;
