package predictorder.analyzer.explore.termination;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Order;

/**
 * What is proven about a run that never ends.
 *
 * @param repeat the lines that print again and again, if that is all that it will ever print
 * @param printsOn whether it may print more
 * @param mayBranch whether it can go on in other ways than the one that it has shown
 */
public record Endless(Order.@Nullable Repeat repeat, boolean printsOn, boolean mayBranch) {}
