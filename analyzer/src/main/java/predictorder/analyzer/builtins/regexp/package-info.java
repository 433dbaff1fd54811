/** RegExp: its objects, its methods and their results. */
@NullMarked
package predictorder.analyzer.builtins.regexp;

import org.jspecify.annotations.NullMarked;
