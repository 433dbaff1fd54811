/** Turns syntax into nodes, and puts the interpreter together. */
@NullMarked
package predictorder.analyzer.interpreter.compile;

import org.jspecify.annotations.NullMarked;
