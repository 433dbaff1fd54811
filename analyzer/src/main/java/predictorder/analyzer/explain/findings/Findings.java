package predictorder.analyzer.explain.findings;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.run.log.Marks;

/** Collects the findings about one prediction. */
public final class Findings {
    /** A mistake in a loop or a helper would otherwise fill the screen. */
    private static final int MOST_OF_A_KIND = 5;

    final ExploredProgram explored;
    private final List<Diagnostic> diagnostics;
    private final Set<String> stated = new HashSet<>();

    private Findings(ExploredProgram explored) {
        this.explored = explored;
        this.diagnostics = new ArrayList<>(explored.prediction().diagnostics());
    }

    /** The prediction with its findings, causes before their effects. */
    public static Prediction addTo(ExploredProgram explored) {
        Prediction p = explored.prediction();
        if (explored.isRejected()) {
            return p;
        }
        Findings findings = new Findings(explored);
        UndeclaredNames.find(findings);
        UnloadedModules.find(findings);
        Race.find(findings);
        CalledNotPassed.find(findings);
        EmittedTooEarly.find(findings);
        UnhandledRejection.find(findings);
        Starvation.find(findings);
        NeverClicked.find(findings);
        NeverPrints.find(findings);
        OtherHost.find(findings);
        return new Prediction(
                p.file(),
                p.runtime(),
                p.entry(),
                p.verdict(),
                p.certainty(),
                p.orders(),
                p.pattern(),
                p.assumptions(),
                findings.diagnostics,
                p.sources());
    }

    void warn(String code, Phrase message, @Nullable Place at) {
        add(code, Diagnostic.Severity.WARNING, message, at);
    }

    void add(String code, Diagnostic.Severity severity, Phrase message, @Nullable Place at) {
        String text = Marks.shown(explored.wording().text(message));
        if (count(code) < MOST_OF_A_KIND && stated.add(text + (at == null ? "" : at.line()))) {
            diagnostics.add(new Diagnostic(code, severity, text, at));
        }
    }

    boolean hasRoomFor(String code) {
        return count(code) < MOST_OF_A_KIND;
    }

    int count(String code) {
        int count = 0;
        for (Diagnostic diagnostic : diagnostics) {
            count += diagnostic.code().equals(code) ? 1 : 0;
        }
        return count;
    }
}
