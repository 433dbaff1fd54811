/** The {@code process} object, and how a Node program ends: https://nodejs.org/api/process.html */
@NullMarked
package predictorder.analyzer.node.process;

import org.jspecify.annotations.NullMarked;
