/** The global object of a page, and its APIs other than the DOM. */
@NullMarked
package predictorder.analyzer.browser.window;

import org.jspecify.annotations.NullMarked;
