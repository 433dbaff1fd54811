/** RegExp. Patterns are translated for the JDK's matcher. */
@NullMarked
package predictorder.analyzer.builtins.regexp;

import org.jspecify.annotations.NullMarked;
