/** Runs TeaVM, and adapts the classes that it reads. */
@NullMarked
package predictorder.javascript.build;

import org.jspecify.annotations.NullMarked;
