/** Node's {@code http}, and the client of {@code https}. Messages travel as HTTP/1.1 text over modelled sockets. */
@NullMarked
package predictorder.analyzer.node.http;

import org.jspecify.annotations.NullMarked;
