/** What tests use: {@code expect}, mock functions and fake timers, as Jest 30, Vitest 5 and node:test have them. */
@NullMarked
package predictorder.analyzer.testing.kit;

import org.jspecify.annotations.NullMarked;
