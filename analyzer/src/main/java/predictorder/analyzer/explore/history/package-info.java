/** What each call of one run read, stored and waited for, with places and values. */
@NullMarked
package predictorder.analyzer.explore.history;

import org.jspecify.annotations.NullMarked;
