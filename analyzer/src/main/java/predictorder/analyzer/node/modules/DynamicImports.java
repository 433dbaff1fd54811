package predictorder.analyzer.node.modules;

import static predictorder.analyzer.run.state.NotCompared.Ground.FIXED;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.module.ModuleRecord;
import predictorder.analyzer.interpreter.module.SourceModule;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.loop.Request;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.SourceFile;

/**
 * The timing of {@code import()}. The loader's microtasks are counted exactly for the cases that were measured. In any
 * other case the count is a guess, which is reported as one if other microtasks are there to be overtaken.
 */
final class DynamicImports {
    /** Open, stat, read and close. */
    static final int POLLS_TO_READ = 4;

    /** The most that tsx was seen to add to an import. */
    private static final int MICROTASKS_OF_TSX = 4;

    /** Node finds these errors only after it has resolved the specifier, in more microtasks. */
    private static final List<String> FOUND_WHILE_LOADING =
            List.of("ERR_UNKNOWN_BUILTIN_MODULE", "ERR_UNKNOWN_FILE_EXTENSION", "ERR_UNSUPPORTED_ESM_URL_SCHEME");

    private final NodeLoop loop;
    private final Realm realm;
    private final NodeModules modules;

    @NotCompared(FIXED)
    private final transient LoaderChange.Microtasks counts;

    /** The latest read of each file that is still on the thread pool. */
    private final Map<String, Request> reading = new LinkedHashMap<>();

    DynamicImports(NodeLoop loop, NodeModules modules) {
        this.loop = loop;
        this.realm = loop.realm();
        this.modules = modules;
        this.counts = LoaderChange.Microtasks.on(realm.run.runtime);
    }

    void start(SourceFile referrer, String specifier, @Nullable String type, JsPromise result) {
        if (!realm.has(LoaderChange.ES_MODULES)) {
            result.reject(realm.newError(Intrinsic.ERROR, "Not supported"));
            return;
        }
        Site call = realm.run.site;
        Import operation = new Import(result);
        ResolvedModule target = null;
        try {
            target = modules.specifiers.imported(referrer, specifier);
            boolean cached = modules.es.isLoaded(target);
            ModuleRecord record = modules.es.recordOf(target, type);
            record.link();
            realm.run.site = call;
            schedule(operation, target, record, cached);
        } catch (Thrown thrown) {
            Value error = thrown.value(realm);
            realm.run.site = call;
            boolean isUnresolved = target == null
                    && !FOUND_WHILE_LOADING.contains(realm.get(error, "code").toText());
            operation.exact = isUnresolved && counts.importsMeasured() && modules.files.tsx == null;
            operation.pass(
                    isUnresolved ? counts.toRefuseImport() : counts.afterImport() + 1, () -> result.reject(error));
        }
    }

    private void schedule(Import operation, ResolvedModule target, ModuleRecord record, boolean cached) {
        boolean isLeaf = !(record instanceof SourceModule source)
                || source.script().program().module().requests().isEmpty();
        boolean isAsync = record instanceof SourceModule source && source.isGraphAsync();
        boolean onPool = record instanceof SourceModule && !realm.has(LoaderChange.SYNCHRONOUS_READS);
        operation.exact = counts.importsMeasured()
                && (realm.has(LoaderChange.SYNCHRONOUS_ENTRY) ? !isAsync : isLeaf || cached || onPool);
        Runnable evaluate = () -> operation.evaluate(record);
        operation.exact &= modules.files.tsx == null;
        if (modules.files.tsx != null && !realm.has(LoaderChange.SYNCHRONOUS_READS)) {
            realm.run.guess(Phrase.of("typescript.guess-import-thread"));
            loop.expectAnswer(Job.of(realm.run, "modules.label-read", () -> operation.pass(1, evaluate)));
        } else if (target.file() == null && !target.isCore() && !cached) {
            realm.run.guess(Phrase.of("modules.assume-package-loads", Marks.shown(target.id())));
            loop.expectAnswer(Job.of(realm.run, "modules.label-read", () -> operation.pass(1, evaluate)));
        } else if (onPool && (!cached || reading.containsKey(target.url()))) {
            Job arrival = Job.of(realm.run, "modules.label-read", () -> {
                reading.remove(target.url());
                operation.pass(1, evaluate);
            });
            realm.run.clock.allow(Clock.WARM_UP);
            Latency latency = Latency.pool(isLeaf ? POLLS_TO_READ : 2 * POLLS_TO_READ);
            reading.put(target.url(), loop.poll().submitAfter(reading.get(target.url()), arrival, latency));
        } else {
            if (target.file() != null && !cached && !realm.has(LoaderChange.REQUIRE_OF_ES_MODULES)) {
                // The first CommonJS import can also wait for Node's lexer of exports to start.
                realm.run.guess(Phrase.of("modules.assume-import-count"));
            }
            operation.pass(cached ? counts.beforeCachedImport() : counts.beforeImport(), evaluate);
        }
    }

    private Value resultOf(ModuleRecord record) {
        return modules.files.tsx == null ? record.namespace() : Tsx.unwrapped(record.namespace());
    }

    private final class Import {
        private final JsPromise result;
        private boolean exact;

        Import(JsPromise result) {
            this.result = result;
        }

        void pass(int microtasks, Runnable then) {
            LoaderSteps.pass(realm, microtasks, this::admitGuessIfItMatters, then);
        }

        private void admitGuessIfItMatters() {
            if (!exact && loop.hasMicrotasks()) {
                realm.run.guess(Phrase.of("modules.assume-import-count"));
            }
        }

        void evaluate(ModuleRecord record) {
            Site call = realm.run.site;
            JsPromise evaluation = record.evaluate();
            realm.run.site = call;
            int rest = counts.afterImport() + (modules.files.tsx == null ? 0 : MICROTASKS_OF_TSX);
            evaluation.whenSettled(
                    "modules.label-loader",
                    ignored -> pass(rest, () -> result.resolve(resultOf(record))),
                    error -> pass(rest, () -> result.reject(error)));
        }
    }
}
