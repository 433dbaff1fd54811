package predictorder.analyzer.explore;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Choices;

/**
 * The result of a steered search.
 *
 * @param found a run that the steering accepts, or null
 * @param exhaustive whether finding none proves that there is none
 * @param closest the choices of the run that followed the steering furthest
 */
public record SteeredResult(@Nullable Outcome found, boolean exhaustive, Choices closest) {}
