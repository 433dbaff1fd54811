package predictorder.analyzer.web.data;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.stream.ChunkSource;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.stream.StreamSteps;
import predictorder.analyzer.web.stream.WebStreamChange;

/** The source of a stream of bytes that are in memory: those of a blob, or of a body that the program gave. */
public final class StoredChunks implements ChunkSource {
    private static final String LABEL = "webstream.label-bytes";

    /** Up to this size a browser hands the bytes over in one chunk. */
    private static final int ONE_CHUNK = 16_384;

    private final Realm realm;
    private final StreamSteps steps;
    private final Deque<Bytes> parts;
    private final boolean isBlob;

    /** Node's reader of a blob takes a step without data between two parts. */
    private boolean betweenParts;

    private boolean wasPulled;

    private StoredChunks(Realm realm, List<Bytes> parts, boolean isBlob) {
        this.realm = realm;
        this.steps = StreamSteps.of(realm);
        this.parts = new ArrayDeque<>(parts);
        this.isBlob = isBlob;
    }

    static ReadableStream ofBlob(Realm realm, List<Bytes> parts) {
        StoredChunks source = new StoredChunks(realm, parts, true);
        return ReadableStream.ofBytes(realm, source).startAfter(source.steps.resolved());
    }

    /** The caller starts the stream. */
    public static ReadableStream ofBody(Realm realm, Bytes bytes) {
        return ReadableStream.ofBytes(realm, new StoredChunks(realm, List.of(bytes), false));
    }

    @Override
    public @Nullable JsPromise pull(ReadableStream stream) {
        JsPromise pulled = new JsPromise(realm);
        if (!realm.has(WebStreamChange.BLOB_READ_IN_PARTS)) {
            steps.guessPace(isBlob ? "Blob.stream" : "Response.body");
        }
        if (!realm.run.runtime.isNode()) {
            pullInBrowser(stream, pulled);
        } else if (isBlob) {
            readPart(stream, pulled);
        } else {
            send(stream, takeAll());
            steps.inMicrotask(LABEL, stream::requestClose);
            pulled.resolve(Undefined.VALUE);
        }
        return pulled;
    }

    private Bytes takeAll() {
        Bytes all = Bytes.join(realm, parts);
        parts.clear();
        return all;
    }

    private void send(ReadableStream stream, Bytes bytes) {
        if (!bytes.isEmpty()) {
            stream.enqueue(bytes.toBinary(realm, true));
        }
    }

    /** Node reads on by itself until a chunk stays in the queue. */
    private void readPart(ReadableStream stream, JsPromise pulled) {
        if (parts.isEmpty() || !stream.isReadable()) {
            stream.requestClose();
            pulled.resolve(Undefined.VALUE);
            return;
        }
        if (!betweenParts) {
            send(stream, parts.remove());
        }
        betweenParts = !betweenParts;
        Runnable next = () -> {
            if (stream.desiredSize().toNumber() < 0) {
                pulled.resolve(Undefined.VALUE);
            } else {
                readPart(stream, pulled);
            }
        };
        if (realm.has(WebStreamChange.BLOB_YIELDS_TO_LOOP)) {
            WebHost.of(realm).setImmediate(Job.of(realm.run, LABEL, next));
        } else {
            steps.inMicrotask(LABEL, next);
        }
    }

    private void pullInBrowser(ReadableStream stream, JsPromise pulled) {
        boolean endIsOnItsWay = wasPulled;
        wasPulled = true;
        Bytes bytes = takeAll();
        if (bytes.raw().length() > ONE_CHUNK || !bytes.isKnown()) {
            realm.run.guess(Phrase.of("webstream.guess-chunks"));
        }
        boolean isChromium = realm.run.runtime.family() == JsRuntime.Family.CHROME;
        Runnable deliver = () -> {
            send(stream, bytes);
            if (bytes.isEmpty() || (isChromium && !isBlob)) {
                stream.requestClose();
            } else {
                realm.host.expectAnswer(Job.of(realm.run, LABEL, stream::requestClose));
            }
            pulled.resolve(Undefined.VALUE);
        };
        if (isChromium && (!isBlob || isThereAlready())) {
            deliver.run();
        } else if (!endIsOnItsWay) {
            realm.host.expectAnswer(Job.of(realm.run, LABEL, deliver));
        }
    }

    /** Chromium gets a blob from another process, which may or may not have answered yet. */
    private boolean isThereAlready() {
        Run run = realm.run;
        Object line = Site.lineOf(run.here());
        return !run.chooser.either(
                Condition.Kind.TIMING,
                Phrase.of("webstream.when-blob-later", line),
                Phrase.of("webstream.when-blob-there", line),
                run.here());
    }

    @Override
    public JsPromise cancel(Value reason) {
        return steps.resolved();
    }
}
