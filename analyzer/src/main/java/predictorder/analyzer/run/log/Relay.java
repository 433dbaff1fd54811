package predictorder.analyzer.run.log;

import org.jspecify.annotations.Nullable;

/**
 * A call in progress of a function of the user's that does nothing but hand its arguments on towards a print.
 *
 * @param function the definition of that function
 * @param call the user's code that brought the call about
 * @param direct whether that code calls it itself, and not through a builtin, a package or a queue
 * @param outer the call that this one is made by, if it is of such a function too
 */
public record Relay(
        Site function, Site call, boolean direct, @Nullable Relay outer) {}
