package predictorder.analyzer.browser.page;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.browser.dom.Urls;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.builtins.json.JsonReader;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.interpreter.module.ModuleLoader;
import predictorder.analyzer.interpreter.module.ModuleRecord;
import predictorder.analyzer.interpreter.module.SourceModule;
import predictorder.analyzer.interpreter.module.SyntheticModule;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.url.LocalAddresses;
import predictorder.grammar.syntax.Dialect;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.SourceFile;

/**
 * The modules of a page:
 * https://html.spec.whatwg.org/multipage/webappapis.html#integration-with-the-javascript-module-system
 */
final class PageModules implements ModuleLoader {
    private final BrowserLoop loop;
    private final PageFiles files;
    private final Realm realm;

    /** By script, or by name for a JSON file. */
    private final Map<Object, ModuleRecord> records = new LinkedHashMap<>();

    private @Nullable BundledModules packages;
    boolean hasImportMap;
    private boolean missedFile;

    PageModules(BrowserLoop loop, PageFiles files) {
        this.loop = loop;
        this.files = files;
        this.realm = loop.realm();
    }

    /** Runs the module of a script element. False if a file that it needs is missing, so that nothing ran. */
    boolean run(Supplier<Script> compiler) {
        missedFile = false;
        loop.enter(() -> {
            ModuleRecord module = recordOf(compiler.get());
            try {
                module.link();
            } catch (Thrown thrown) {
                if (missedFile) {
                    return;
                }
                throw thrown;
            }
            reportFailure(module.evaluate());
        });
        return !missedFile;
    }

    /** What a module throws is an {@code error} event, and it comes from a microtask. */
    private void reportFailure(JsPromise evaluation) {
        if (evaluation.state() != JsPromise.State.FULFILLED) {
            evaluation.whenSettled("page.label-module-end", unused -> {}, reason -> {
                Thrown thrown = new Thrown(reason);
                thrown.site = evaluation.site();
                throw thrown;
            });
        }
    }

    private ModuleRecord recordOf(Script script) {
        files.statePremiseOf(script, realm.run);
        return records.computeIfAbsent(script, unused -> new SourceModule(realm, script));
    }

    @Override
    public ModuleRecord load(SourceModule referrer, ModuleEntries.Request request) {
        SourceFile from = referrer.script().program().source();
        realm.run.site = new Site(from, request.start(), request.end());
        return find(from, request.specifier(), request.type());
    }

    private ModuleRecord find(SourceFile from, String specifier, @Nullable String type) {
        boolean local = !Urls.isForeign(specifier)
                && (specifier.startsWith("/") || specifier.startsWith("./") || specifier.startsWith("../"));
        if (!local && hasImportMap) {
            throw Stop.unsupported("<script type=\"importmap\">");
        }
        boolean isBundled = from.dialect() != Dialect.JAVASCRIPT && !specifier.startsWith("/");
        if (!local || isBundled || (packages != null && packages.includes(from))) {
            if (packages == null) {
                packages = new BundledModules(realm, files, this::recordOf);
            }
            return packages.imported(from, specifier);
        }
        SourceFile file = files.read(from, specifier);
        if (file == null) {
            missedFile = true;
            realm.run.assume(Phrase.of("page.assume-missing", specifier));
            throw DomErrors.typeError();
        }
        if ("json".equals(type)) {
            return records.computeIfAbsent(
                    file.name(),
                    unused -> new SyntheticModule(realm, List.of(), () -> JsonReader.parse(realm, file.text())));
        }
        return recordOf(Page.compiled(realm.run, () -> files.compile(file, Goal.MODULE)));
    }

    @Override
    public void fillImportMeta(SourceModule module, JsObject meta) {
        Value address = Unknown.of(realm, UnknownType.STRING, "address of the module");
        meta.put("url", address);
        LocalAddresses.of(realm).addModule(address, module.script().program().source());
        new Members(realm, meta).unmodelled("import.meta.", "resolve");
    }

    /** {@code import()} takes a task, even for a module that has already run. */
    @Override
    public void importDynamically(SourceFile referrer, String specifier, @Nullable String type, JsPromise result) {
        Runnable load = () -> {
            try {
                ModuleRecord module = find(referrer, specifier, type);
                module.link();
                module.evaluate()
                        .whenSettled(
                                "page.label-module-end", unused -> result.resolve(module.namespace()), result::reject);
            } catch (Thrown thrown) {
                result.reject(thrown.value(realm));
            }
        };
        Job arrival = Job.of(realm.run, "page.label-import", () -> loop.enter(load));
        new TaskSource(loop, TaskKind.NETWORK).queue(arrival, "page.import-queued");
    }
}
