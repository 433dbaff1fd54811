/** As much of the DOM as the order of output depends on: https://dom.spec.whatwg.org/ */
@NullMarked
package predictorder.analyzer.browser.dom;

import org.jspecify.annotations.NullMarked;
