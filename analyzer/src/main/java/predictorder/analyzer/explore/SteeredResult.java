package predictorder.analyzer.explore;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Choices;

/**
 * The result of a steered search.
 *
 * @param found a run that the steering accepts, or null
 * @param coverage finding none proves that there is none only if this is complete
 * @param closest the choices of the run that followed the steering furthest
 */
public record SteeredResult(@Nullable Outcome found, Coverage coverage, Choices closest) {}
