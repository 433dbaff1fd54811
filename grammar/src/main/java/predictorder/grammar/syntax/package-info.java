/** Our own immutable syntax tree, and the source text that its ranges point into. */
@NullMarked
package predictorder.grammar.syntax;

import org.jspecify.annotations.NullMarked;
