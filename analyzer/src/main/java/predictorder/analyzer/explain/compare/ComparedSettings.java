package predictorder.analyzer.explain.compare;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import predictorder.analyzer.explore.HostHints;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.node.modules.LoaderChange;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreNames;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SyntaxProblem;

/** The settings that a program is compared in, each with its orders, and a note on each that it does not fit. */
final class ComparedSettings {
    /** Newest Node first, and each runtime's own way of loading the file before the other way. */
    final List<SettingOrders> settings = new ArrayList<>();

    final Set<Phrase> leftOut = new LinkedHashSet<>();

    private final Sources sources;
    private final Options options;

    /** With no runtimes named, it takes every measured one that the code fits. */
    ComparedSettings(Sources sources, Options options, List<JsRuntime> named) {
        this.sources = sources;
        this.options = options;
        List<JsRuntime> runtimes = new ArrayList<>(named.isEmpty() ? fitting() : new LinkedHashSet<>(named));
        runtimes.sort((a, b) ->
                a.family() == b.family() ? b.major() - a.major() : a.family().compareTo(b.family()));
        for (JsRuntime runtime : runtimes) {
            add(runtime, options);
        }
        for (SettingOrders setting : List.copyOf(settings)) {
            EntryKind other = setting.entry() == EntryKind.MODULE ? EntryKind.COMMONJS : EntryKind.MODULE;
            if (setting.runtime().isNode() && applies(other, setting.runtime())) {
                add(setting.runtime(), options.withEntry(other));
            }
        }
        Transcripts shared = Transcripts.covering(settings.stream()
                .flatMap(setting -> setting.exploration().outcomes().stream())
                .toList());
        settings.replaceAll(setting -> setting.spelledBy(shared));
    }

    private List<JsRuntime> fitting() {
        HostHints hints = HostHints.of(sources, options);
        List<JsRuntime> runtimes = new ArrayList<>();
        if (hints.browser() && !hints.node()) {
            leftOut.add(Phrase.of("compare.left-out-node"));
        } else {
            runtimes.addAll(CoreChange.measuredRuntimes());
        }
        if ((hints.node() && !hints.browser()) || importsCoreModule()) {
            leftOut.add(Phrase.of("compare.left-out-browsers"));
        } else {
            runtimes.addAll(List.of(JsRuntime.CHROME, JsRuntime.FIREFOX));
        }
        return runtimes;
    }

    private boolean importsCoreModule() {
        for (Program program : sources.programs()) {
            for (ModuleEntries.Request request : program.module().requests()) {
                if (!program.source().isInPackage() && CoreNames.of(request.specifier(), JsRuntime.NODE) != null) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the file could as well be of that format: nothing but a package.json says that it is not. */
    private boolean applies(EntryKind format, JsRuntime runtime) {
        if (options.entry() != null
                || sources.entry().hasModuleExtension()
                || sources.entry().hasCommonJsExtension()) {
            return false;
        }
        try {
            Program program = sources.parse(sources.entry(), format == EntryKind.MODULE ? Goal.MODULE : Goal.COMMONJS);
            return format == EntryKind.COMMONJS
                    || (runtime.has(LoaderChange.ES_MODULES)
                            && sources.scriptOf(program)
                                    .freeNames(Program.COMMONJS_PARAMETERS::contains)
                                    .isEmpty());
        } catch (SyntaxProblem unfit) {
            return false;
        }
    }

    private void add(JsRuntime runtime, Options chosen) {
        try {
            settings.add(SettingOrders.take(sources, chosen, runtime));
        } catch (SyntaxProblem unfit) {
            leftOut.add(Phrase.of(
                    "compare.left-out-syntax", runtime.title(), sources.entry().lineOf(unfit.start())));
        }
    }
}
