/** The life of a page: parsing, scripts and modules, the lifecycle events, and the user's clicks. */
@NullMarked
package predictorder.analyzer.browser.page;

import org.jspecify.annotations.NullMarked;
