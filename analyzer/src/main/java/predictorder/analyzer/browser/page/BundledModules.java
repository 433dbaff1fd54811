package predictorder.analyzer.browser.page;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.Urls;
import predictorder.analyzer.builtins.json.JsonReader;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.interpreter.module.ModuleRecord;
import predictorder.analyzer.interpreter.module.SourceModule;
import predictorder.analyzer.interpreter.module.SyntheticModule;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.resolve.Resolution;
import predictorder.analyzer.resolve.ResolutionFailure;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.syntax.Dialect;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.SourceFile;

/** The packages of one run of a page. No browser finds a package by its name, so this does what a bundler would. */
final class BundledModules {
    private static final JsString EXPORTS = JsString.of("exports");
    private static final JsString ES_MARK = JsString.of("__esModule");

    private final Realm realm;
    private final Sources sources;
    private final Bundle bundle;
    private final Function<Script, ModuleRecord> esModules;

    /** By the name of a file that was reached through a package's name, or by the specifier of what has no file. */
    private final Map<String, ModuleRecord> records = new LinkedHashMap<>();

    /** The {@code module} of each CommonJS or JSON file that has begun to run. */
    private final Map<String, JsObject> started = new LinkedHashMap<>();

    private final Map<String, Value> unread = new LinkedHashMap<>();

    BundledModules(Realm realm, PageFiles files, Function<Script, ModuleRecord> esModules) {
        this.realm = realm;
        this.sources = files.sources;
        this.bundle = files.bundle();
        this.esModules = esModules;
    }

    /** Whether the file's own imports are the bundler's to resolve. */
    boolean includes(SourceFile file) {
        return records.containsKey(file.name());
    }

    ModuleRecord imported(SourceFile from, String specifier) {
        Resolution resolution = resolve(from, specifier, true);
        if (resolution instanceof Resolution.Found found) {
            return recordOf(open(found, specifier));
        }
        return records.computeIfAbsent(
                (resolution == null ? "unread:" : "empty:") + specifier,
                unused -> new SyntheticModule(realm, null, () -> standIn(resolution, specifier)));
    }

    private Value required(SourceFile from, String specifier) {
        Resolution resolution = resolve(from, specifier, false);
        if (!(resolution instanceof Resolution.Found found)) {
            return standIn(resolution, specifier);
        }
        SourceFile file = open(found, specifier);
        if (!(recordOf(file) instanceof SourceModule module)) {
            return exportsOf(file);
        }
        module.link();
        if (module.isGraphAsync() || module.isEvaluating()) {
            throw Stop.unsupported("require(\"" + Marks.excerpt(specifier) + "\")");
        }
        JsPromise evaluation = module.evaluate();
        if (evaluation.state() == JsPromise.State.REJECTED) {
            evaluation.markHandled();
            throw new Thrown(evaluation.result());
        }
        return module.namespaceWith(ES_MARK.toStr(), JsBoolean.TRUE);
    }

    /** Null for code that stays unknown. */
    private @Nullable Resolution resolve(SourceFile from, String specifier, boolean imported) {
        Path importer = sources.pathOf(from);
        if (importer == null || Marks.hasUnknown(specifier) || Urls.isForeign(specifier)) {
            realm.run.guessNoEffect(Phrase.of("page.guess-package", Marks.excerpt(specifier)));
            return null;
        }
        try {
            return bundle.resolverFor(from).resolve(importer, specifier, imported);
        } catch (ResolutionFailure failure) {
            String missing = failure.missingPackage();
            if (missing == null) {
                throw refusal(specifier, failure);
            } else if (!imported && !bundle.resolver.isYetToInstall(missing, from)) {
                throw new Thrown(realm.newError(Intrinsic.ERROR, Marks.unknown("the bundler's message")));
            }
            realm.run.log.fact("package-not-installed", missing);
            realm.run.guessNoEffect(Phrase.of("page.guess-package", Marks.excerpt(specifier)));
            return null;
        }
    }

    private Stop refusal(String specifier, ResolutionFailure failure) {
        Site flaw = failure.flaw();
        if (flaw != null) {
            realm.run.log.fact("broken-manifest", flaw.file().name(), flaw);
        }
        return Stop.unsupported(Phrase.of("modules.not-bundled", Marks.excerpt(specifier), failure.code));
    }

    private SourceFile open(Resolution.Found found, String specifier) {
        SourceFile file = sources.load(found.real());
        if (file == null) {
            throw Stop.unsupported(Phrase.of("modules.unread-kind", Marks.excerpt(specifier)));
        }
        return file;
    }

    private Value standIn(@Nullable Resolution resolution, String specifier) {
        return resolution instanceof Resolution.Empty
                ? realm.newObject()
                : unread.computeIfAbsent(specifier, unused -> Unknown.foreign(realm, Marks.shown(specifier)));
    }

    private ModuleRecord recordOf(SourceFile file) {
        ModuleRecord record = records.get(file.name());
        if (record == null) {
            if (file.isInPackage() || file.dialect() == Dialect.JAVASCRIPT) {
                realm.run.restate(Phrase.of("modules.assume-bundled"));
            }
            realm.run.clock.allowToLoad(file.text().length());
            Script script = isJson(file) ? null : scriptOf(file);
            record = script != null && script.program().goal() == Goal.MODULE
                    ? esModules.apply(script)
                    : new Interop(file);
            records.put(file.name(), record);
        }
        return record;
    }

    private Script scriptOf(SourceFile file) {
        try {
            return Page.compiled(realm.run, () -> bundle.scriptOf(file));
        } catch (ResolutionFailure failure) {
            throw refusal(file.name(), failure);
        }
    }

    private static boolean isJson(SourceFile file) {
        return file.name().endsWith(".json");
    }

    /** A cycle gets the exports as they stand. */
    private Value exportsOf(SourceFile file) {
        JsObject module = started.get(file.name());
        if (module == null) {
            module = realm.newObject()
                    .put("exports", isJson(file) ? JsonReader.parse(realm, file.text()) : realm.newObject());
            started.put(file.name(), module);
            if (!isJson(file)) {
                run(file, module);
            }
        }
        return module.get(EXPORTS);
    }

    private void run(SourceFile file, JsObject module) {
        Value exports = module.get(EXPORTS);
        Value require = realm.newFunction(
                "require", 1, call -> required(file, call.argument(0).toText()));
        Value path = Unknown.of(realm, UnknownType.ANY, "the bundler's path");
        try {
            scriptOf(file).runAsCommonJs(realm, exports, exports, require, module, path, path);
        } catch (Thrown thrown) {
            started.remove(file.name());
            throw thrown;
        }
    }

    /** A CommonJS file that is imported. It has any name, and its own default if it was compiled from an ES module. */
    private final class Interop extends SyntheticModule {
        Interop(SourceFile file) {
            super(BundledModules.this.realm, null, () -> exportsOf(file));
        }

        @Override
        protected Value exportOf(Value whole, String name) {
            return name.equals(DEFAULT)
                            && whole instanceof JsObject exports
                            && exports.get(ES_MARK).isTruthy()
                    ? exports.get(DEFAULT)
                    : super.exportOf(whole, name);
        }
    }
}
