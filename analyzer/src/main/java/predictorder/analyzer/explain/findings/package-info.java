/** What looks unintended in a program, one class for each kind. None may fire on healthy code. */
@NullMarked
package predictorder.analyzer.explain.findings;

import org.jspecify.annotations.NullMarked;
