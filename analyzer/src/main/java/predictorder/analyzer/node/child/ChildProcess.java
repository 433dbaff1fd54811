package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Errno;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.net.Pipe;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Bytes;

/** The life of a child process as its parent sees it: https://nodejs.org/api/child_process.html#class-childprocess */
final class ChildProcess extends Attachment {
    final JsObject self;
    final ChildCommand command;
    final ChildPipes pipes;
    final transient @Nullable Site site;

    /** Node's own listeners, which come before the program's and do not count as a look at the status. */
    final List<Runnable> onExit = new ArrayList<>();

    final List<Runnable> onClose = new ArrayList<>();

    private final Io io;
    private final @Nullable AsyncContext context;
    private final @Nullable ChildProgram program;
    private @Nullable UnknownChild unknown;
    private @Nullable IpcChannel channel;
    private @Nullable Errno failure;
    private @Nullable ChildStatus status;
    private boolean isStartDecided;
    private boolean referenced;

    /** {@code close} waits for the process, for each pipe of output, and for the channel. */
    private int closingsAwaited = 1;

    ChildProcess(Io io, ChildCommand command, @Nullable ChildProgram program) {
        this(io, ChildProcessClass.of(io).create(), command, program);
    }

    private ChildProcess(Io io, JsObject self, ChildCommand command, @Nullable ChildProgram program) {
        super(self);
        this.io = io;
        this.self = self;
        this.command = command;
        this.program = program;
        this.site = io.realm.run.here();
        this.context = io.realm.run.context;
        this.pipes = new ChildPipes(io, this);
    }

    void spawn() {
        io.warmUp();
        setReferenced(true);
        defineFields();
        io.jobs.tick("child.label-spawn", this::announceStart);
        if (command.stdio().contains(Stdio.IPC)) {
            awaitClosing();
            channel = new IpcChannel(io, self, new ChannelPeer());
        }
        if (program != null) {
            isStartDecided = true;
            pipes.sockets();
            program.start(new Arrivals());
        }
    }

    private void defineFields() {
        Realm realm = io.realm;
        List<Value> arguments = command.executableArguments(realm);
        arguments.add(0, realm.text(command.executable()));
        self.put("spawnfile", arguments.get(0)).put("spawnargs", realm.newArray(arguments));
        Members fields = new Members(realm, self).enumerable();
        fields.lazy("pid", () -> starts(true) ? Unknown.integer(realm, "process id", 1, 1 << 22) : Undefined.VALUE);
        fields.lazy("stdin", () -> pipes.socket(0));
        fields.lazy("stdout", () -> pipes.socket(1));
        fields.lazy("stderr", () -> pipes.socket(2));
        fields.lazy("stdio", () -> realm.newArray(pipes.sockets()));
    }

    /** A job that runs in the context of the call that has started the child, and is traced to its line. */
    Job job(String label, Runnable work) {
        return io.jobs.createIn(context, site, label, work);
    }

    /** Whether it starts is decided as late as can be, when it is known whether the program listens for a failure. */
    private boolean starts(boolean isAsked) {
        if (!isStartDecided) {
            isStartDecided = true;
            failure = Starts.of(io).failureOf(command, isAsked || io.events.listenerCount(self, "error") > 0, site);
            if (failure == null) {
                runUnknownProgram();
            } else {
                pipes.sockets();
                hangUp(true);
            }
        }
        return failure == null;
    }

    private void runUnknownProgram() {
        UnknownChild child = new UnknownChild(io, this);
        unknown = child;
        pipes.forEachOutput(child::writeTo);
        if (channel != null) {
            child.talkOver(channel);
        }
        setReferenced(referenced);
    }

    private void announceStart() {
        if (!starts(false)) {
            exited(ChildStatus.of(-Objects.requireNonNull(failure).number));
        } else if (io.has(ChildChange.SPAWN_EVENT)) {
            io.events.emit(self, "spawn");
        }
    }

    void outputSeen(Pipe pipe, int descriptor) {
        if (unknown != null) {
            if (unknown.hasHadTime()) {
                io.realm.run.guess(Phrase.of("child.guess-seen-late", command.title()));
            }
            unknown.writeTo(pipe, descriptor);
            setReferenced(referenced);
        }
    }

    /** Returns false if nothing reads the pipe. */
    boolean input(Bytes data) {
        if (program != null) {
            program.receive(data);
        } else if (starts(false)) {
            Phrase reads = Phrase.of("child.assume-reads", command.title());
            if (io.events.listenerCount(io.realm.toObject(pipes.socket(0)), "error") > 0) {
                io.realm.run.guessNoEffect(reads);
            } else {
                io.realm.run.assume(reads);
            }
        }
        return failure == null;
    }

    void endInput() {
        if (program != null) {
            program.endInput();
        }
    }

    /** Only sends the signal. Returns false if there is no process to send it to. */
    boolean kill(String signal) {
        if (hasExited() || !starts(false)) {
            return false;
        }
        if (unknown != null) {
            unknown.signal(signal);
        } else if (program != null && !signal.equals(Signals.PROBE)) {
            program.signal(signal);
        }
        self.put("killed", JsBoolean.TRUE);
        return true;
    }

    void setReferenced(boolean value) {
        boolean wanted = value && !hasExited();
        io.loop.countHandle(Boolean.compare(wanted, referenced));
        referenced = wanted;
        if (unknown != null) {
            unknown.keepLoopAlive(wanted || pipes.hasUnseenOutput());
        }
    }

    boolean hasExited() {
        return status != null;
    }

    ChildStatus status() {
        return Objects.requireNonNull(status);
    }

    /** The parent learns that the process has ended, or that it never started. */
    void exited(ChildStatus how) {
        status = how;
        setReferenced(false);
        Members fields = new Members(io.realm, self).enumerable();
        fields.lazy("signalCode", how::signal);
        fields.lazy("exitCode", how::code);
        Pipe input = pipes.find(0);
        if (input != null) {
            input.socket.invoke("destroy");
        }
        if (failure != null) {
            io.events.emit(self, "error", Starts.error(io, failure, "spawn", command));
        } else {
            emitStatus("exit", onExit);
        }
        io.jobs.tick("child.label-flush", pipes::flush);
        noteClosed();
    }

    void awaitClosing() {
        closingsAwaited++;
    }

    void noteClosed() {
        if (--closingsAwaited == 0) {
            emitStatus("close", onClose);
        }
    }

    /** The status stays undecided if no listener reads its arguments. */
    private void emitStatus(String event, List<Runnable> ownListeners) {
        ownListeners.forEach(Runnable::run);
        if (io.events.readsArguments(self, event) || !(self.get("emit") instanceof NativeFunction)) {
            io.events.emit(self, event, status().code(), status().signal());
        } else {
            io.events.emit(self, event);
        }
    }

    /** The child's ends of the pipes and the channel close. */
    private void hangUp(boolean isBeforeStart) {
        pipes.forEachOutput((pipe, descriptor) -> pipe.hangUp(isBeforeStart));
        Pipe input = pipes.find(0);
        if (input != null) {
            input.hangUp(isBeforeStart);
        }
        if (channel != null) {
            channel.arriveEnd();
        }
    }

    private final class ChannelPeer implements IpcChannel.Peer {
        @Override
        public void send(String message) {
            if (program != null) {
                program.message(message);
            }
        }

        @Override
        public void disconnect() {
            if (program != null) {
                program.disconnect();
            }
        }

        @Override
        public void ended() {
            noteClosed();
        }
    }

    private final class Arrivals implements ChildProgram.Parent {
        @Override
        public void write(int descriptor, Bytes data) {
            Objects.requireNonNull(pipes.find(descriptor)).sendNow(data);
        }

        @Override
        public void close(int descriptor) {
            Objects.requireNonNull(pipes.find(descriptor)).hangUpNow();
        }

        @Override
        public void send(List<String> messages) {
            Objects.requireNonNull(channel).arriveNow(messages);
        }

        @Override
        public void disconnect() {
            Objects.requireNonNull(channel).arriveEndNow();
        }

        @Override
        public void exit(ChildStatus how) {
            exited(how);
        }
    }
}
