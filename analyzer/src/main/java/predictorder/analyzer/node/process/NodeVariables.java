package predictorder.analyzer.node.process;

import java.util.List;
import java.util.Map;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;

/** The variables that change what Node itself does: https://nodejs.org/api/cli.html#environment-variables_1 */
public final class NodeVariables {
    /** Each name, and then the values that leave Node as the model has it. */
    private static final List<List<String>> HEEDED = List.of(
            List.of("FORCE_COLOR", "0"),
            List.of("NODE_DEBUG"),
            List.of("NODE_NO_WARNINGS", "0"),
            List.of("NODE_OPTIONS"),
            List.of("NODE_PATH"),
            List.of("NODE_PENDING_DEPRECATION", "0"),
            List.of("NODE_PRESERVE_SYMLINKS", "0"),
            List.of("NODE_REDIRECT_WARNINGS"),
            List.of("TZ", "UTC", "Etc/UTC"),
            List.of("UV_THREADPOOL_SIZE", "4"));

    private NodeVariables() {}

    /** The model does not heed them, so a run for which the user has set one is a guess. */
    public static void guessAboutGiven(Run run) {
        Map<String, String> given = run.options.launch().variables();
        for (List<String> variable : HEEDED) {
            String value = given.getOrDefault(variable.get(0), "");
            if (!value.isEmpty() && !variable.subList(1, variable.size()).contains(value)) {
                run.guess(Phrase.of("process.guess-variable-unheeded", variable.get(0)));
            }
        }
    }
}
