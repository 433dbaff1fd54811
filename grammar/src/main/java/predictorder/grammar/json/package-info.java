/** JSON text to a tree. */
@NullMarked
package predictorder.grammar.json;

import org.jspecify.annotations.NullMarked;
