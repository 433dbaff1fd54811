package predictorder.analyzer.report;

import java.util.Map;

/**
 * A program to put to a learner, with its answer.
 *
 * @param listings the text of each of the user's files by its name, the entry first, without the comments
 */
public record Exercise(Prediction prediction, Map<String, String> listings) {}
