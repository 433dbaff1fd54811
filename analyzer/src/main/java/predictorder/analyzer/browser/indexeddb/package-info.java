/** IndexedDB: its stores, and the order in which requests and transactions are answered. */
@NullMarked
package predictorder.analyzer.browser.indexeddb;

import org.jspecify.annotations.NullMarked;
