/** The verdict on each test of a file, and the reason for a failure. */
@NullMarked
package predictorder.analyzer.explain.tests;

import org.jspecify.annotations.NullMarked;
