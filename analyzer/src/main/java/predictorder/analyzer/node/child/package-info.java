/** Child processes, as their parent sees them. {@code ChildProgram} is the door to what runs in one. */
@NullMarked
package predictorder.analyzer.node.child;

import org.jspecify.annotations.NullMarked;
