/** The syntax of regular expressions: checks a pattern, and translates it for {@link java.util.regex.Pattern}. */
@NullMarked
package predictorder.grammar.regexp;

import org.jspecify.annotations.NullMarked;
