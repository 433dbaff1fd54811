package predictorder.analyzer.browser.page;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.Document;
import predictorder.analyzer.browser.dom.Element;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.loop.WindowAgent;
import predictorder.analyzer.browser.window.Window;
import predictorder.analyzer.browser.window.WindowHost;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.UserEvents;
import predictorder.grammar.syntax.SyntaxProblem;

/** One page in one run. A bare script counts as the only script at the end of a body that is not known. */
public final class Page implements WindowAgent, WindowHost {
    /** Events that the browser may fire of its own accord, for reasons that have no model. */
    private static final String UNMODELLED_EVENTS =
            " transitionend transitionstart transitionrun animationend animationstart animationiteration toggle"
                    + " canplay canplaythrough loadeddata loadedmetadata play playing ended timeupdate selectionchange ";

    final BrowserLoop loop;
    final Realm realm;
    final PageFiles files;
    final Window window;
    final Lifecycle lifecycle;
    private @Nullable Document document;
    private @Nullable Scripts scripts;
    private @Nullable PageResources resources;
    private @Nullable User user;
    private @Nullable PageModules modules;
    private boolean hasScrollListener;

    public Page(BrowserLoop loop, PageFiles files) {
        this.loop = loop;
        this.realm = loop.realm();
        this.files = files;
        this.lifecycle = new Lifecycle(this, files.kind() == EntryKind.MODULE);
        this.window = new Window(loop, this);
        modules().installIn(realm);
    }

    @Override
    public void open() {
        Script script = files.bareScript;
        if (script == null) {
            new PageParser(this).resume();
            return;
        }
        boolean isModule = files.kind() == EntryKind.MODULE;
        realm.run.log.starting(Queues.SCRIPT, null, Phrase.of(isModule ? "page.bare-module" : "page.bare-script"));
        if (isModule) {
            modules().run(() -> script);
        } else {
            files.statePremiseOf(script, realm.run);
            loop.enter(() -> script.run(realm));
        }
        finishParsing();
    }

    void finishParsing() {
        lifecycle.start();
        if (!files.clicks.isEmpty()) {
            user().awaitNextClick();
        }
    }

    @Override
    public void close() {
        if (user != null) {
            user.noteUnusedListeners();
        }
    }

    Scripts scripts() {
        scripts = scripts != null ? scripts : new Scripts(this);
        return scripts;
    }

    PageModules modules() {
        modules = modules != null ? modules : new PageModules(loop, files);
        return modules;
    }

    PageResources resources() {
        resources = resources != null ? resources : new PageResources(this);
        return resources;
    }

    private User user() {
        user = user != null ? user : new User(this);
        return user;
    }

    @Override
    public Document document() {
        document = document != null ? document : new Document(loop, this, files.bareScript == null);
        return document;
    }

    @Override
    public @Nullable Value globalOfPage(String name) {
        Value element = document == null ? null : document.named(name);
        return element != null || scripts == null ? element : scripts.globalOfUnreadScript(name);
    }

    @Override
    public Value workerClass() {
        return WebWorker.constructorIn(loop, window, files, files.sources.entry());
    }

    @Override
    public void report(Thrown thrown) {
        window.report(thrown);
    }

    @Override
    public Value origin() {
        return window.origin();
    }

    @Override
    public boolean listensFor(String type) {
        return !window.listeners(type).isEmpty();
    }

    @Override
    public boolean announce(String type, JsPromise promise) {
        return window.announce(type, promise);
    }

    @Override
    public EventTarget window() {
        return window;
    }

    @Override
    public String readyState() {
        return lifecycle.readyState();
    }

    @Override
    public @Nullable Element currentScript() {
        if (files.bareScript != null) {
            throw Stop.unsupported(Phrase.of("dom.need-place", "script"));
        }
        return scripts().current();
    }

    @Override
    public void listenersChanged(EventTarget target, String type) {
        // The clicks that were asked for are all that the user does.
        if (files.clicks.isEmpty()
                && UserEvents.include(type)
                && !target.listeners(type).isEmpty()) {
            realm.run.openTo(Phrase.of("page.outside-event", type));
        }
        if (target instanceof Element element && (type.equals("load") || type.equals("error"))) {
            resources().watch(element);
        } else if (Lifecycle.EVENTS.contains(type) && !(target instanceof Element)) {
            lifecycle.watch();
        } else if (type.equals("click")) {
            user().noteListeners(target);
        } else if (UNMODELLED_EVENTS.contains(" " + type + " ") && !hasModelledToggle(target, type)) {
            realm.run.guess(Phrase.of("page.guess-event", type));
        }
        hasScrollListener |= type.equals("scroll") || type.equals("scrollend");
    }

    /** Popovers and dialogs toggle too, and a named {@code details} closes the others of its group. */
    private static boolean hasModelledToggle(EventTarget target, String type) {
        return type.equals("toggle")
                && target instanceof Element element
                && element.is("details")
                && !element.hasAttribute("name");
    }

    @Override
    public void toggled(Element details) {
        realm.part(Toggles.class, unused -> new Toggles(loop)).queue(details);
    }

    @Override
    public void mayLoad(Element element) {
        if (element.is("script")) {
            scripts().prepareInserted(element);
        } else {
            resources().request(element);
        }
    }

    @Override
    public Value compileHandler(Element element, String eventType, String code, @Nullable Site at) {
        return InlineHandler.compile(this, element, eventType, code, at);
    }

    @Override
    public void write(String html) {
        if (!lifecycle.isParsing()) {
            throw Stop.unsupported(Phrase.of("page.late-write"));
        }
        scripts().write(html);
    }

    @Override
    public void navigate(String url) {
        window.navigate(url);
    }

    @Override
    public void scrolled() {
        if (hasScrollListener) {
            realm.run.guess(Phrase.of("page.guess-event", "scroll"));
        }
    }

    /** Runs a compiler, and turns what does not parse into the SyntaxError that a browser reports. */
    static Script compiled(Run run, Supplier<Script> compiler) {
        try {
            return compiler.get();
        } catch (SyntaxProblem problem) {
            Sources.stopIfValid(run, problem);
            Thrown thrown = Thrown.syntaxError(
                    Marks.unknown(problem.getMessage().lines().findFirst().orElse("")));
            thrown.site = new Site(problem.source(), problem.start(), problem.end());
            throw thrown;
        }
    }
}
