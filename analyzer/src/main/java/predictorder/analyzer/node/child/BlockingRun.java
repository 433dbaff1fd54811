package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Errno;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Bytes;

/** {@code spawnSync}, {@code execSync} and {@code execFileSync}. No queue of the parent runs until the child has ended. */
final class BlockingRun implements ChildProgram.Parent {
    private final Io io;
    private final Realm realm;
    private final ChildCommand command;
    private final @Nullable ChildProgram program;
    private final Map<Integer, List<Bytes>> written = new TreeMap<>();
    private ChildStatus status = new ChildStatus.Known(Null.VALUE, Null.VALUE);
    private @Nullable Errno failure;

    BlockingRun(Io io, ChildCommand command, ChildProgram.Launcher launcher) {
        if (command.stdio().contains(Stdio.IPC)) {
            throw NodeErrors.thrown(
                    io.realm, Intrinsic.ERROR, "ERR_IPC_SYNC_FORK", "IPC cannot be used with synchronous forks");
        }
        this.io = io;
        this.realm = io.realm;
        this.command = command;
        this.program = launcher.open(command);
    }

    /** Reports a failure in its result. */
    Value spawn() {
        waitForChild(true);
        JsObject result = realm.newObject();
        if (failure != null) {
            result.put("error", Starts.error(io, failure, "spawnSync", command));
        }
        return describeIn(result);
    }

    /** Returns the output, and throws if the command fails. */
    Value execute() {
        Run run = realm.run;
        // A failure that nothing can catch would only add an order that crashes here, so it is left to a guess.
        boolean isUnguarded = run.callStack != null && !run.callStack.mayCatch();
        waitForChild(!isUnguarded);
        if (isUnguarded && status instanceof UnknownExit) {
            run.guess(Phrase.of("child.guess-succeeds", command.title()));
            status = ChildStatus.of(0);
        }
        if (!command.options().has("stdio") && hasStarted()) {
            passOnErrorOutput();
        }
        if (failure != null) {
            JsError error = Starts.error(io, failure, "spawnSync", command);
            throw new Thrown(describeIn(error.put("error", error)));
        } else if (!status.isSuccess()) {
            String errors = command.stdio().get(2) == Stdio.PIPE ? bytesOf(2).text() : "";
            // A line break comes before the error output only if there is some.
            String detail = errors.isEmpty() || program == null ? errors : "\n" + errors;
            throw new Thrown(describeIn(realm.newError(Intrinsic.ERROR, "Command failed: " + command.line() + detail)));
        }
        return outputOf(1);
    }

    private void passOnErrorOutput() {
        if (program == null) {
            realm.run.guess(Phrase.of("child.guess-no-error-output", command.title()));
        } else {
            realm.run.output.write(Stream.STDERR, bytesOf(2).text());
        }
    }

    private void waitForChild(boolean isFailureExpected) {
        Settings options = command.options();
        Bytes input =
                options.has("input") ? io.chunks.requireBytes("options.stdio[0]", options.get("input"), "utf8") : null;
        if (program == null) {
            waitForUnknownProgram(isFailureExpected);
        } else {
            if (options.get("timeout").isTruthy()) {
                io.gaps.guessAbout("spawnSync({ timeout })");
            }
            program.start(this);
            if (input != null) {
                program.receive(input);
            }
            program.endInput();
            program.runToExit();
        }
        realm.run.clock.allow(program == null ? Clock.UNBOUNDED : Clock.IO);
    }

    private void waitForUnknownProgram(boolean isFailureExpected) {
        Run run = realm.run;
        failure = Starts.of(io).failureOf(command, isFailureExpected, run.here());
        if (failure != null) {
            return;
        }
        if (SharedOutput.guessAbout(run, command)) {
            SharedOutput.print(run, command, run.here());
        }
        boolean isInTime = !isFailureExpected
                || !command.options().get("timeout").isTruthy()
                || run.chooser.either(
                        Condition.Kind.FAILURE,
                        Phrase.of("child.when-in-time", command.title()),
                        Phrase.of("child.when-timed-out", command.title()),
                        run.here());
        failure = isInTime ? null : Errno.ETIMEDOUT;
        List<String> signals = isInTime ? List.of() : List.of(Signals.toKillWith(realm, command.options()));
        status = new UnknownExit(realm, command, signals, run.here());
    }

    private boolean hasStarted() {
        return failure == null || failure == Errno.ETIMEDOUT;
    }

    private JsObject describeIn(JsObject result) {
        Members fields = new Members(realm, result).enumerable();
        fields.lazy("status", status::code);
        fields.lazy("signal", status::signal);
        if (!hasStarted()) {
            Value none = io.has(ChildChange.UNDEFINED_OUTPUT) ? Undefined.VALUE : Null.VALUE;
            return result.put("output", Null.VALUE)
                    .put("pid", JsNumber.of(0))
                    .put("stdout", none)
                    .put("stderr", none);
        }
        List<Value> outputs = new ArrayList<>();
        for (int descriptor = 0; descriptor < command.stdio().size(); descriptor++) {
            outputs.add(outputOf(descriptor));
        }
        return result.put("output", realm.newArray(outputs))
                .put("pid", Unknown.integer(realm, "process id", 1, 1 << 22))
                .put("stdout", outputs.get(1))
                .put("stderr", outputs.get(2));
    }

    private Value outputOf(int descriptor) {
        if (descriptor == 0 || command.stdio().get(descriptor) != Stdio.PIPE) {
            return Null.VALUE;
        }
        Bytes output = bytesOf(descriptor);
        BufferedRun.noteBufferLimit(realm.run, command, output);
        return io.chunks.decode(output, command.options().get("encoding"));
    }

    private Bytes bytesOf(int descriptor) {
        return program == null
                ? command.unknownOutput(descriptor)
                : Bytes.join(realm, written.getOrDefault(descriptor, List.of()));
    }

    @Override
    public void write(int descriptor, Bytes data) {
        written.computeIfAbsent(descriptor, absent -> new ArrayList<>()).add(data);
    }

    @Override
    public void close(int descriptor) {}

    @Override
    public void send(List<String> messages) {
        throw new IllegalStateException("a child that blocks its parent has no channel");
    }

    @Override
    public void disconnect() {
        throw new IllegalStateException("a child that blocks its parent has no channel");
    }

    @Override
    public void exit(ChildStatus how) {
        status = how;
    }
}
