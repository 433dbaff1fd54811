package predictorder.analyzer.node;

import java.util.Collection;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Fixtures;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.node.fs.StandardInput;
import predictorder.analyzer.node.input.UnknownInput;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.loop.NodeProgram;
import predictorder.analyzer.node.modules.CoreModules;
import predictorder.analyzer.node.modules.EntryPoint;
import predictorder.analyzer.node.modules.ModuleFiles;
import predictorder.analyzer.node.modules.NodeModules;
import predictorder.analyzer.node.process.NodeProcess;
import predictorder.analyzer.node.process.NodeVariables;
import predictorder.analyzer.node.process.UncaughtErrors;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.WebGlobals;
import predictorder.grammar.syntax.SourceFile;

/** Joins the parts of one run: the loop, the process, the modules and the globals. */
final class RunningProgram implements NodeProgram, NodeServices {
    private final NodeLoop loop;
    private final Realm realm;
    private final NodeProcess process;
    private final UncaughtErrors errors;
    private final CoreModules core;
    private final NodeModules modules;
    private final EntryPoint entry;
    private final Sources sources;
    private final ModuleFiles files;

    RunningProgram(NodeLoop loop, ModuleFiles files, Sources sources) {
        this.sources = sources;
        this.files = files;
        this.loop = loop;
        this.realm = loop.realm();
        realm.addPart(NodeServices.class, this);
        this.process = new NodeProcess(loop, files.entryPath());
        realm.addPart(NodeProcess.class, process);
        this.errors = new UncaughtErrors(realm, process);
        this.core = new CoreModules(loop, process);
        this.modules = new NodeModules(loop, files, core);
        this.entry = new EntryPoint(loop, modules, errors);
        defineGlobals();
    }

    private void defineGlobals() {
        WebGlobals.define(realm, new NodeWebHost(loop, process));
        Members globals = new Members(realm, realm.global);
        globals.lazy("process", process::object);
        globals.lazy("Buffer", () -> realm.get(core.get("buffer"), "Buffer"));
        globals.lazy("navigator", () -> NodeNavigator.create(realm));
        globals.enumerable().value("global", realm.global);
        globals.toStringTag("global");
        ApiCatalog.of("globals").complete(realm, globals, "");
    }

    @Override
    public void runEntry() {
        NodeVariables.guessAboutGiven(realm.run);
        entry.start();
    }

    @Override
    public void uncaught(Thrown thrown) {
        errors.exception(thrown);
    }

    @Override
    public void unhandledRejection(JsPromise promise) {
        errors.rejection(promise);
    }

    @Override
    public void rejectionHandled(JsPromise promise) {
        errors.lateHandler(promise);
    }

    @Override
    public void beforeExit() {
        realm.run.context = null;
        process.announce("beforeExit", "process.before-exit", process.exitArgument());
    }

    @Override
    public Stop exit() {
        realm.run.context = null;
        try {
            process.finish(entry.isUnsettled());
        } catch (Thrown thrown) {
            errors.exception(thrown);
        }
        loop.drainAfterExit();
        return Stop.finished(process.exitCode(0));
    }

    @Override
    public void warn(String name, String message) {
        process.emitWarning(NodeErrors.named(realm, name, message));
    }

    @Override
    public Thrown invalidCallback(Value given) {
        return NodeErrors.invalidCallback(realm, given);
    }

    @Override
    public void nextTick(Job job) {
        loop.nextTick(job);
    }

    @Override
    public void emitWarning(JsObject warning) {
        process.emitWarning(warning);
    }

    @Override
    public Value mainModule() {
        return modules.mainModule();
    }

    @Override
    public Value coreModule(String name) {
        return core.get(name);
    }

    @Override
    public Collection<SourceFile> loadedFiles() {
        return modules.loadedFiles();
    }

    @Override
    public Fixtures fixtures() {
        return sources.fixtures();
    }

    @Override
    public boolean lacksSource(String path) {
        String way = NodePaths.fromProgramFolder(path);
        return way != null && !Marks.hasUnknown(way) && sources.lacksSource(way);
    }

    @Override
    public Value standardInput() {
        return realm.run.options.launch().input() == null ? UnknownInput.stream(realm) : StandardInput.stream(realm);
    }

    @Override
    public @Nullable String sourceAt(String path) {
        SourceFile file = modules.fileAt(path);
        return file == null ? null : file.text();
    }

    @Override
    public void loadInto(EventLoop other, String path, @Nullable String code) {
        RunningProgram program = new RunningProgram((NodeLoop) other, files, sources);
        program.entry.redirect(path, code);
        ((NodeLoop) other).load(program);
    }
}
