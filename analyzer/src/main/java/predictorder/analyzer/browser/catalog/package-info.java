/** Which members real browsers have, so that one without a model is named to the user and never taken for missing. */
@NullMarked
package predictorder.analyzer.browser.catalog;

import org.jspecify.annotations.NullMarked;
