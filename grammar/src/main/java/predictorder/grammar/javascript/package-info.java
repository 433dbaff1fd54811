/** Turns JavaScript text into our tree with the GraalJS parser. No other package imports Graal. */
@NullMarked
package predictorder.grammar.javascript;

import org.jspecify.annotations.NullMarked;
