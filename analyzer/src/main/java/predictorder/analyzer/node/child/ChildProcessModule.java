package predictorder.analyzer.node.child;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/child_process.html */
public final class ChildProcessModule extends CoreModule {
    private final Io io;
    private final Commands commands;
    private final ChildProgram.Launcher launcher;

    public ChildProcessModule(Realm realm, ChildProgram.Launcher launcher) {
        super(realm, "child_process");
        this.io = Io.of(realm);
        this.commands = new Commands(io);
        this.launcher = launcher;
        io.warmUp();
    }

    @Override
    protected void defineExports(Members exports) {
        exports.lazy("ChildProcess", () -> ChildProcessClass.of(io).constructor());
        Members queueing = exports.queueing();
        defineBuffered(queueing, "exec", 3, all -> execFile(commands.sortForShell(all)));
        defineBuffered(queueing, "execFile", 4, all -> execFile(commands.sort(all, true)));
        Members blocking = exports.blocking();
        blocking.method(
                "execFileSync",
                3,
                call -> block(commands.sort(call.arguments(), true)).execute());
        blocking.method(
                "execSync",
                2,
                call -> block(commands.sortForShell(call.arguments())).execute());
        queueing.method("fork", 1, call -> spawn(commands.ofFork(commands.sort(call.arguments(), false))));
        queueing.method("spawn", 3, call -> spawn(commands.of(commands.sort(call.arguments(), false))));
        blocking.method(
                "spawnSync",
                3,
                call -> block(commands.sort(call.arguments(), false)).spawn());
    }

    private void defineBuffered(Members exports, String name, int arity, Function<Value[], Value> start) {
        JsObject function = exports.function(name, arity, call -> start.apply(call.arguments()));
        io.callbacks.promisifyAs(function, call -> promised(start, call.arguments()));
        exports.value(name, function);
    }

    private Value promised(Function<Value[], Value> start, Value[] arguments) {
        JsPromise promise = new JsPromise(realm);
        Value[] all = Arrays.copyOf(arguments, arguments.length + 1);
        all[arguments.length] = io.callbacks.of(call -> {
            JsObject result = call.argument(0) instanceof JsObject error ? error : realm.newObject();
            result.put("stdout", call.argument(1)).put("stderr", call.argument(2));
            if (call.argument(0).isTruthy()) {
                promise.reject(result);
            } else {
                promise.resolve(result);
            }
        });
        return promise.put("child", start.apply(all));
    }

    private Value spawn(ChildCommand command) {
        ChildProcess child = new ChildProcess(io, command, launcher.open(command));
        child.spawn();
        if (io.has(ChildChange.SPAWN_LIMITS)) {
            List<Runnable> until = io.has(ChildChange.TIMEOUT_UNTIL_CLOSE) ? child.onClose : child.onExit;
            KillSwitches.afterTimeout(io, child, until, () -> KillSwitches.kill(io, child));
        }
        KillSwitches.onAbort(io, child);
        return child.self;
    }

    private Value execFile(Commands.Given given) {
        given.options().delete(JsString.of("stdio"));
        ChildCommand command = commands.of(given);
        ChildProcess child = new ChildProcess(io, command, launcher.open(command));
        new BufferedRun(io, child, given.callback()).start();
        return child.self;
    }

    private BlockingRun block(Commands.Given given) {
        return new BlockingRun(io, commands.of(given), launcher);
    }
}
