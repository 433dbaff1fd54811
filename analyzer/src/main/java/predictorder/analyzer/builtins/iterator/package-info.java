/** Iterator, its helpers, and the base of the library's own iterators. */
@NullMarked
package predictorder.analyzer.builtins.iterator;

import org.jspecify.annotations.NullMarked;
