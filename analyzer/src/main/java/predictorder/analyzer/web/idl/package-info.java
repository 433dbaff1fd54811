/** What the classes of the web APIs have in common: https://webidl.spec.whatwg.org/ */
@NullMarked
package predictorder.analyzer.web.idl;

import org.jspecify.annotations.NullMarked;
