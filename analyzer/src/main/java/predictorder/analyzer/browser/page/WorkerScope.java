package predictorder.analyzer.browser.page;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.browser.dom.Urls;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.loop.WindowAgent;
import predictorder.analyzer.browser.window.GlobalTarget;
import predictorder.analyzer.browser.window.XmlHttpRequest;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.SourceFile;

/** The global scope of a dedicated worker. */
final class WorkerScope extends GlobalTarget implements WindowAgent {
    /** The script is null if it is missing. */
    record Entry(@Nullable SourceFile script, boolean isModule, String name) {}

    private final PageFiles files;
    private final Entry entry;
    private final WebWorker worker;
    private final PageModules modules;

    WorkerScope(BrowserLoop loop, PageFiles files, Entry entry, WebWorker worker) {
        super(loop);
        this.files = files;
        this.entry = entry;
        this.worker = worker;
        this.modules = new PageModules(loop, files);

        modules.installIn(realm);

        defineGlobals(new Members(realm, realm.global).enumerable());
        realm.global.setPrototype(new OtherGlobals());
    }

    Realm realm() {
        return realm;
    }

    private void defineGlobals(Members globals) {
        Members queueing = globals.queueing();
        globals.value("self", realm.global);
        globals.value("name", realm.text(entry.name));
        queueing.isolated().procedure("postMessage", 1, worker::postOut);
        queueing.isolated().method("setTimeout", 1, call -> setTimer(call, false));
        queueing.method("setInterval", 1, call -> setTimer(call, true));
        globals.procedure("clearTimeout", 0, call -> loop.timers.clear(call.argument(0)));
        globals.procedure("clearInterval", 0, call -> loop.timers.clear(call.argument(0)));
        globals.procedure("close", 0, call -> loop.closeAfterTask());
        globals.procedure("reportError", 1, call -> loop.reportUncaught(new Thrown(call.argument(0))));
        globals.procedure("importScripts", 0, this::importScripts);
        globals.lazy("Worker", () -> WebWorker.constructorIn(loop, this, files, script()));
        globals.lazy("XMLHttpRequest", () -> XmlHttpRequest.constructorIn(loop));
        globals.lazy("navigator", () -> Unknown.foreign(realm, "navigator", "object"));
        EventTargetClass.defineHandlers(
                globals, "message", "messageerror", "error", "unhandledrejection", "rejectionhandled");
    }

    private SourceFile script() {
        return Objects.requireNonNull(entry.script);
    }

    @Override
    public void open() {
        if (entry.script == null) {
            fail();
            return;
        }
        Script compiled;
        try {
            compiled =
                    Page.compiled(realm.run, () -> files.compile(script(), entry.isModule ? Goal.MODULE : Goal.SCRIPT));
        } catch (Thrown syntaxError) {
            // Only Chrome tells why, and only for a classic script.
            if (entry.isModule || realm.run.runtime.family() != JsRuntime.Family.CHROME) {
                fail();
            } else {
                report(syntaxError);
            }
            return;
        }
        if (!entry.isModule) {
            files.statePremiseOf(compiled, realm.run);
            loop.enter(() -> compiled.run(realm));
        } else if (!modules.run(() -> compiled)) {
            fail();
        }
    }

    private void fail() {
        worker.failToLoad();
        loop.closeAfterTask();
    }

    private void importScripts(Call call) {
        if (entry.isModule) {
            throw DomErrors.typeError();
        }
        for (Value given : call.arguments()) {
            String address = given.toText();
            SourceFile file =
                    Urls.isForeign(address) || Marks.hasUnknown(address) ? null : files.read(script(), address);
            if (file == null) {
                throw Stop.unsupported("importScripts(" + Marks.excerpt(address) + ")");
            }
            realm.run.clock.allowToLoad(file.text().length());
            Page.compiled(realm.run, () -> files.compile(file, Goal.SCRIPT)).run(realm);
        }
    }

    @Override
    protected void passOn(Value error, @Nullable Site at) {
        worker.passOn(error, at);
    }

    @Override
    public void close() {}

    @Override
    public Value origin() {
        return Unknown.of(realm, UnknownType.STRING, "location.origin");
    }

    @Override
    public boolean listensFor(String type) {
        return !listeners(type).isEmpty();
    }

    /** What a real worker has beyond the model stops the run by its name. */
    private final class OtherGlobals extends ExoticObject {
        OtherGlobals() {
            super(WorkerScope.this.getPrototype());
        }

        private boolean isListed(Key key) {
            return key instanceof JsString
                    && !Objects.requireNonNull(getPrototype()).has(key)
                    && ApiInterface.workerGlobals().has(key.toStr(), realm.run.runtime);
        }

        @Override
        public @Nullable Property getOwn(Key key) {
            if (isListed(key)) {
                throw Stop.unsupported(Phrase.of("threads.unsupported-here", key.toStr()));
            }
            return null;
        }

        @Override
        public boolean set(Key key, Value value, Value receiver) {
            touchHost();
            return setThrough(null, key, value, receiver);
        }

        @Override
        public boolean hasOwn(Key key) {
            return isListed(key);
        }

        @Override
        public List<Key> ownKeys() {
            throw Stop.unsupported(Phrase.of("browser.window-listing"));
        }
    }
}
