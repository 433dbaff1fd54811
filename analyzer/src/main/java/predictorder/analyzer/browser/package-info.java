/** Chrome and Firefox as a platform. */
@NullMarked
package predictorder.analyzer.browser;

import org.jspecify.annotations.NullMarked;
