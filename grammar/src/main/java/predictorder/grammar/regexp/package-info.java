/** The syntax of regular expressions: a parser to a tree, and the Unicode tables that give its classes their members. */
@NullMarked
package predictorder.grammar.regexp;

import org.jspecify.annotations.NullMarked;
