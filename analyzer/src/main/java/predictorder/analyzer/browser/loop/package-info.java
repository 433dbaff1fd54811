/** The event loop of a page: https://html.spec.whatwg.org/multipage/webappapis.html#event-loops */
@NullMarked
package predictorder.analyzer.browser.loop;

import org.jspecify.annotations.NullMarked;
