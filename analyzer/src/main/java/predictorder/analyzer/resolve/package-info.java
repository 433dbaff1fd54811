/** Which file a specifier stands for, on each major of Node and under a bundler. It knows nothing of any run. */
@NullMarked
package predictorder.analyzer.resolve;

import org.jspecify.annotations.NullMarked;
