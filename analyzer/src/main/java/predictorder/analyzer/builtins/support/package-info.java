/** What the library's globals share: their base classes, argument checks and the releases that added each member. */
@NullMarked
package predictorder.analyzer.builtins.support;

import org.jspecify.annotations.NullMarked;
