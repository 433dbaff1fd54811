package predictorder.analyzer.explain.findings;

import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.resolve.PackageSpecifier;
import predictorder.analyzer.run.log.Fact;
import predictorder.analyzer.run.log.Marks;

/** A file of the program cannot be loaded: it is not there or not installed, or Node refuses it or its package.json. */
final class UnloadedModules {
    private UnloadedModules() {}

    static void find(Findings findings) {
        for (Fact fact : findings.explored.factsAnywhere("package-not-installed")) {
            String key = PackageSpecifier.isAlias(fact.subject())
                    ? "modules.finding-alias"
                    : "modules.finding-not-installed";
            Phrase message = Phrase.of(key, Marks.excerpt(fact.subject()));
            findings.warn("package-not-installed", message, Narrator.place(fact.at()));
        }
        for (Fact fact : findings.explored.factsAnywhere("native-code")) {
            findings.warn(
                    "native-code", Phrase.of("modules.finding-native", fact.subject()), Narrator.place(fact.at()));
        }
        for (Fact fact : findings.explored.factsAnywhere("broken-manifest")) {
            boolean isInstalled = fact.at() != null && fact.at().file().isInPackage();
            String key = isInstalled ? "modules.finding-broken-package" : "modules.finding-broken-manifest";
            findings.warn("broken-manifest", Phrase.of(key, fact.subject()), Narrator.place(fact.at()));
        }
        for (Fact fact : findings.explored.factsOfSource("type-syntax")) {
            Phrase message = Phrase.of("syntax.type-syntax", fact.subject());
            findings.add("syntax-error", Diagnostic.Severity.ERROR, message, Narrator.place(fact.at()));
        }
        for (Fact fact : findings.explored.factsOfSource("module-not-found")) {
            Phrase message = Phrase.of("modules.finding-missing", Marks.excerpt(fact.subject()));
            findings.warn("module-not-found", message, Narrator.place(fact.at()));
        }
        for (Fact fact : findings.explored.factsOfSource("module-not-detected")) {
            Phrase message = Phrase.of(
                    "modules.finding-not-detected",
                    findings.explored.prediction().runtime().title());
            findings.warn("module-not-detected", message, Narrator.place(fact.at()));
        }
    }
}
