package predictorder.cli;

import java.util.List;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;
import predictorder.cli.arguments.Command;

/**
 * Analyzes a few lines on a spare core, so that the JVM has loaded and linked the code which the command needs later.
 * {@code check} reads the answers before it gets to the program, and {@code compare} comes to browsers and modules last.
 */
final class HeadStart {
    private static final String PROGRAM = """
            async function work(name) { console.log('a' + name); await Promise.resolve(); console.log('b'); }
            work(1).then(() => new Promise(resolve => setTimeout(resolve, 0)));
            Promise.resolve().then(() => console.log('c'));
            """;

    private HeadStart() {}

    /** The command is the first word of the command line. */
    static void beginFor(String word) {
        Command command = Command.named(word);
        if ((command == Command.CHECK || command == Command.COMPARE)
                && Runtime.getRuntime().availableProcessors() > 1) {
            Thread thread = Analyzer.newThread(() -> warmUp(command));
            thread.setDaemon(true);
            thread.start();
        }
    }

    private static void warmUp(Command command) {
        Source source = Source.of("warm-up.js", PROGRAM);
        if (command == Command.COMPARE) {
            Analyzer.predict(
                    source, Options.DEFAULTS.withRuntime(JsRuntime.CHROME).withTracedOrder(Options.TRACE_NONE));
            Analyzer.compare(source, Options.DEFAULTS, List.of(JsRuntime.NODE, JsRuntime.node(10)));
        } else {
            Analyzer.predict(source, Options.DEFAULTS.withTracedOrder(Options.TRACE_NONE));
        }
    }
}
