package predictorder.analyzer.explain.findings;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.IgnoreComments;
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
    final IgnoreComments ignored;
    private final List<Diagnostic> diagnostics;
    private final Set<String> stated = new HashSet<>();
    private final Set<String> found = new HashSet<>();

    private Findings(ExploredProgram explored) {
        this.explored = explored;
        this.ignored = new IgnoreComments(explored.analysis().sources());
        this.diagnostics = new ArrayList<>(explored.prediction().diagnostics());
        diagnostics.removeIf(known -> known.isFinding() && ignored.silence(known.code(), known.at()));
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
        if (!explored.facts("transaction-inactive").isEmpty()) {
            InactiveTransaction.find(findings);
        }
        UnhandledRejection.find(findings);
        Starvation.find(findings);
        NeverClicked.find(findings);
        NeverPrints.find(findings);
        UnseenRaces.find(findings);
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

    void warn(String code, Phrase message, @Nullable Place at, @Nullable Place related) {
        add(
                code,
                Diagnostic.Severity.WARNING,
                message,
                at,
                related == null || related.equals(at) ? List.of() : List.of(related));
    }

    void add(String code, Diagnostic.Severity severity, Phrase message, @Nullable Place at) {
        add(code, severity, message, at, List.of());
    }

    void add(String code, Diagnostic.Severity severity, Phrase message, @Nullable Place at, List<Place> related) {
        found.add(code);
        if (ignored.silence(code, at)) {
            return;
        }
        String text = Marks.shown(explored.wording().text(message));
        if (count(code) < MOST_OF_A_KIND && stated.add(text + (at == null ? "" : at.file() + at.line()))) {
            diagnostics.add(new Diagnostic(code, severity, text, at, related));
        }
    }

    boolean hasRoomFor(String code) {
        return count(code) < MOST_OF_A_KIND;
    }

    /** Whether there is such a finding, even one that a comment silences. */
    boolean hasFound(String code) {
        return found.contains(code);
    }

    private int count(String code) {
        int count = 0;
        for (Diagnostic diagnostic : diagnostics) {
            count += diagnostic.code().equals(code) ? 1 : 0;
        }
        return count;
    }
}
