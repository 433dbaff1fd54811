/** What the models of Node's stream, file, network and crypto modules have in common. */
@NullMarked
package predictorder.analyzer.node.io;

import org.jspecify.annotations.NullMarked;
