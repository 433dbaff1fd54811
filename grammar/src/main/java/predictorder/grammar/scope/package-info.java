/** Which declaration each name in a program refers to, and which variables closures capture. */
@NullMarked
package predictorder.grammar.scope;

import org.jspecify.annotations.NullMarked;
