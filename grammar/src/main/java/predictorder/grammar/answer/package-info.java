/** Answers as people type them. This package knows what they write around printed lines, not what was printed. */
@NullMarked
package predictorder.grammar.answer;

import org.jspecify.annotations.NullMarked;
