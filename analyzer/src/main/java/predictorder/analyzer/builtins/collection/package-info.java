/** Map, Set, their weak forms, WeakRef and FinalizationRegistry. */
@NullMarked
package predictorder.analyzer.builtins.collection;

import org.jspecify.annotations.NullMarked;
