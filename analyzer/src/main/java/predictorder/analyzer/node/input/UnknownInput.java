package predictorder.analyzer.node.input;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.events.TypedLines;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.Request;
import predictorder.analyzer.node.net.Pipe;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/**
 * Standard input of which nothing is known. At any time while it is read, it either gives more or ends. A
 * {@code readline} gets a line at a time, as from someone who types, and any other reader gets one chunk.
 */
public final class UnknownInput implements TypedLines {
    /** A program that goes on reading after this many lines is taken to get no more. */
    private static final int MOST_ANSWERS = 6;

    private static final int MOST_UNASKED_LINES = 2;

    private final Io io;
    private final Run run;
    private final Pipe pipe;
    private @Nullable Reader reader;
    private int chunks;
    private int unaskedLines;
    private boolean isAwaited;

    private UnknownInput(Io io) {
        this.io = io;
        this.run = io.realm.run;
        this.pipe = PipedInput.open(io);
    }

    public static Value stream(Realm realm) {
        UnknownInput input = new UnknownInput(Io.of(realm));
        realm.addPart(TypedLines.class, input);
        realm.run.assume(Phrase.of("child.assume-input-pipe"));
        input.pipe.whenRead(input::await);
        // A program that calls this is meant for a terminal, and would only crash on a pipe.
        new Members(realm, input.pipe.socket).unmodelled("process.stdin.", "setRawMode");
        return input.pipe.socket;
    }

    @Override
    public boolean serve(JsObject stream, Reader next) {
        if (stream == pipe.socket) {
            reader = next;
        }
        return stream == pipe.socket;
    }

    private void await() {
        if (!isAwaited) {
            isAwaited = true;
            Request request = io.jobs.submit("child.label-input", Latency.unbounded(1), this::arrive);
            io.loop.poll().setReferenced(request, false);
        }
    }

    private void arrive() {
        isAwaited = false;
        if (!pipe.isBeingRead()) {
            return;
        }
        Bytes data = reader != null && reader.isOpen() ? nextLine(reader.isAsking()) : nextChunk();
        if (data == null) {
            pipe.hangUpNow();
        } else {
            chunks++;
            pipe.sendNow(data);
        }
    }

    /** Null at the end of the input. On the textbook run, each question is answered, and one more line may follow. */
    private @Nullable Bytes nextLine(boolean isAsked) {
        if (chunks >= MOST_ANSWERS || (!isAsked && unaskedLines == MOST_UNASKED_LINES)) {
            run.guessNoEffect(Phrase.of("child.guess-input-ends"));
            return null;
        }
        run.assume(Phrase.of("child.assume-typed"));
        Phrase comes = Phrase.of("child.when-line-comes", chunks + 1);
        Phrase ends = Phrase.of("child.when-no-line", chunks + 1);
        Condition.Kind kind = isAsked ? Condition.Kind.FAILURE : Condition.Kind.VALUE;
        if (!run.chooser.decide(kind, isAsked || chunks == 0, comes, ends, run.here())) {
            return null;
        }
        unaskedLines += isAsked ? 0 : 1;
        return new Bytes(Marks.unknown("input line " + (chunks + 1)) + "\n");
    }

    private @Nullable Bytes nextChunk() {
        boolean isDiscarded =
                pipe.socket.get("readableFlowing").isTruthy() && io.events.listenerCount(pipe.socket, "data") == 0;
        if (isDiscarded) {
            return null;
        }
        Bytes all = Bytes.unknown("standard input");
        String shown = Marks.shown(all.raw());
        run.guessNoEffect(Phrase.of("child.guess-one-chunk", shown));
        Phrase filled = Phrase.of("child.when-writes", shown);
        Phrase empty = Phrase.of("child.when-silent", shown);
        return chunks == 0 && run.chooser.either(Condition.Kind.VALUE, filled, empty, run.here()) ? all : null;
    }
}
