package predictorder.analyzer.test262;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.StandardLibrary;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.interpreter.module.ModuleLoader;
import predictorder.analyzer.interpreter.module.ModuleRecord;
import predictorder.analyzer.interpreter.module.SourceModule;
import predictorder.analyzer.interpreter.module.SyntheticModule;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.Host;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.grammar.javascript.JavaScriptParser;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;

/** The least that test262 needs of a host: a microtask queue, {@code print}, {@code $262} and modules from files. */
final class BareHost implements Host, ModuleLoader {
    private static final long STEPS = 200_000_000;

    final Realm realm;
    final List<String> printed = new ArrayList<>();

    private final Deque<Job> microtasks = new ArrayDeque<>();
    private final Map<Path, ModuleRecord> modules = new HashMap<>();

    BareHost() {
        Run run = new Run(Options.DEFAULTS, JsRuntime.node(24), Choices.TEXTBOOK, STEPS, false);
        realm = newRealm(run);
    }

    private Realm newRealm(Run run) {
        Realm realm = new Realm(run, this, new StandardLibrary());
        installIn(realm);
        Members hooks = new Members(realm, realm.newObject());
        hooks.value("global", realm.global);
        hooks.method(
                "evalScript",
                1,
                call -> compile("script", call.argument(0).toStr(), Goal.SCRIPT).run(realm));
        hooks.procedure(
                "detachArrayBuffer", 1, call -> realm.toObject(call.argument(0)).invoke("transfer"));
        hooks.method("createRealm", 0, call -> newRealm(run).global.get("$262"));
        hooks.unmodelled("$262.", "gc agent AbstractModuleSource");
        Members globals = new Members(realm, realm.global);
        // The harness probes for these and copes with their absence, but reading one would stop the run.
        for (String name : List.of("Intl", "Temporal", "Atomics", "SharedArrayBuffer")) {
            realm.global.delete(JsString.of(name));
        }
        globals.value("$262", hooks.target());
        globals.procedure("print", 1, call -> printed.add(call.argument(0).toText()));
        return realm;
    }

    static Script compile(String name, String text, Goal goal) {
        try {
            return Script.compile(JavaScriptParser.parse(new SourceFile(name, text), goal));
        } catch (SyntaxProblem problem) {
            throw Thrown.syntaxError(problem.getMessage());
        }
    }

    void runMicrotasks() {
        while (!microtasks.isEmpty()) {
            realm.run.perform(microtasks.remove());
        }
    }

    ModuleRecord module(Path file, @Nullable String type) {
        if (!Files.isRegularFile(file)) {
            throw Thrown.typeError("Cannot find module " + file);
        }
        if ("json".equals(type)) {
            return modules.computeIfAbsent(file, unused -> {
                Value data = realm.toObject(realm.global.get("JSON")).invoke("parse", JsString.of(Case.textOf(file)));
                return new SyntheticModule(realm, List.of(), () -> data);
            });
        }
        return modules.computeIfAbsent(
                file, unused -> new SourceModule(realm, compile(file.toString(), Case.textOf(file), Goal.MODULE)));
    }

    private ModuleRecord module(SourceFile referrer, String specifier, @Nullable String type) {
        return module(Path.of(referrer.name()).resolveSibling(specifier).normalize(), type);
    }

    @Override
    public ModuleRecord load(SourceModule referrer, ModuleEntries.Request request) {
        return module(referrer.script().program().source(), request.specifier(), request.type());
    }

    @Override
    public void fillImportMeta(SourceModule module, JsObject meta) {}

    @Override
    public void importDynamically(SourceFile referrer, String specifier, @Nullable String type, JsPromise result) {
        microtasks.add(Job.of(realm.run, "import", () -> {
            try {
                ModuleRecord module = module(referrer, specifier, type);
                module.link();
                module.evaluate().whenSettled("import", unused -> result.resolve(module.namespace()), result::reject);
            } catch (Thrown thrown) {
                result.reject(thrown.value(realm));
            }
        }));
    }

    @Override
    public void enqueueMicrotask(Job job, String rule) {
        microtasks.add(job);
    }

    @Override
    public void rejectedWithoutHandler(JsPromise promise) {}

    @Override
    public void handledAfterRejection(JsPromise promise) {}

    @Override
    public void expectAnswer(Job job) {
        microtasks.add(job);
    }
}
