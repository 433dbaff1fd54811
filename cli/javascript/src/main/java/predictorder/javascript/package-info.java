/** What the analyzer offers to JavaScript once TeaVM has compiled it. */
@NullMarked
package predictorder.javascript;

import org.jspecify.annotations.NullMarked;
