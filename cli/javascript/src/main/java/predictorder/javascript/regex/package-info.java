/** Java's regular expressions, said in JavaScript's syntax and run by the engine. */
@NullMarked
package predictorder.javascript.regex;

import org.jspecify.annotations.NullMarked;
