/** HTML pages and CSS selectors. The only place that imports jsoup. */
@NullMarked
package predictorder.grammar.page;

import org.jspecify.annotations.NullMarked;
