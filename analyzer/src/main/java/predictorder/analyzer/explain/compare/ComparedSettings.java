package predictorder.analyzer.explain.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import predictorder.analyzer.explore.HostHints;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.node.modules.LoaderProfile;
import predictorder.analyzer.node.support.CoreNames;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SyntaxProblem;

/** The settings that a program is compared in, each with its orders, and a word on those that it does not fit. */
final class ComparedSettings {
    private static final List<Integer> MEASURED_MAJORS = List.of(10, 12, 18, 20, 22, 24, 26);

    /** Newest Node first, and each runtime's own way of loading the file before the other way. */
    final List<SettingOrders> samples = new ArrayList<>();

    final Set<Phrase> leftOut = new LinkedHashSet<>();

    private final Sources sources;
    private final Options options;

    /** With no runtimes named, it takes every measured one that the code fits. */
    ComparedSettings(Sources sources, Options options, List<JsRuntime> named) {
        this.sources = sources;
        this.options = options;
        List<JsRuntime> runtimes = new ArrayList<>(named.isEmpty() ? fitting() : new LinkedHashSet<>(named));
        runtimes.sort(Comparator.comparing(JsRuntime::family).thenComparingInt(runtime -> -runtime.major()));
        for (JsRuntime runtime : runtimes) {
            add(runtime, options);
        }
        for (SettingOrders sample : List.copyOf(samples)) {
            EntryKind other = sample.entry() == EntryKind.MODULE ? EntryKind.COMMONJS : EntryKind.MODULE;
            if (sample.runtime().isNode() && applies(other, sample.runtime())) {
                add(sample.runtime(), options.withEntry(other));
            }
        }
    }

    private List<JsRuntime> fitting() {
        HostHints hints = HostHints.of(sources, options);
        List<JsRuntime> runtimes = new ArrayList<>();
        if (hints.browser() && !hints.node()) {
            leftOut.add(Phrase.of("compare.left-out-node"));
        } else {
            MEASURED_MAJORS.forEach(major -> runtimes.add(JsRuntime.node(major)));
        }
        if ((hints.node() && !hints.browser()) || importsCoreModule()) {
            leftOut.add(Phrase.of("compare.left-out-browsers"));
        } else {
            runtimes.addAll(List.of(JsRuntime.CHROME, JsRuntime.FIREFOX));
        }
        return runtimes;
    }

    private boolean importsCoreModule() {
        return sources.programs().stream()
                .flatMap(program -> program.module().requests().stream())
                .anyMatch(request -> CoreNames.of(request.specifier(), JsRuntime.NODE) != null);
    }

    /** Whether the file could as well be of that format: nothing but a package.json says that it is not. */
    private boolean applies(EntryKind format, JsRuntime runtime) {
        String name = sources.entry().name();
        if (options.entry() != null || name.endsWith(".mjs") || name.endsWith(".cjs")) {
            return false;
        }
        try {
            Program program = sources.parse(sources.entry(), format == EntryKind.MODULE ? Goal.MODULE : Goal.COMMONJS);
            return format == EntryKind.COMMONJS
                    || (new LoaderProfile(runtime.major()).hasEsModules()
                            && sources.scriptOf(program).freeNames().stream()
                                    .noneMatch(used -> Program.COMMONJS_PARAMETERS.contains(used.name())));
        } catch (SyntaxProblem unfit) {
            return false;
        }
    }

    private void add(JsRuntime runtime, Options chosen) {
        try {
            samples.add(SettingOrders.take(sources, chosen, runtime));
        } catch (SyntaxProblem unfit) {
            leftOut.add(Phrase.of(
                    "compare.left-out-syntax", runtime.title(), sources.entry().lineOf(unfit.start())));
        }
    }
}
