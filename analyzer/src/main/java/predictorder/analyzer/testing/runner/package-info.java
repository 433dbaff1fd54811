/** Suites, hooks and tests, scheduled as node:test, Mocha, Jest and Vitest do it. */
@NullMarked
package predictorder.analyzer.testing.runner;

import org.jspecify.annotations.NullMarked;
