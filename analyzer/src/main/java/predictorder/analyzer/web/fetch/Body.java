package predictorder.analyzer.web.fetch;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.binary.JsArrayBuffer;
import predictorder.analyzer.builtins.binary.JsDataView;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.ReportsUses;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Blob;
import predictorder.analyzer.web.data.BodyReading;
import predictorder.analyzer.web.data.Bytes;
import predictorder.analyzer.web.data.StoredChunks;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.stream.StreamSteps;
import predictorder.analyzer.web.url.SearchParams;

/** The contents of a request or response, and when they are there. Clones of a message share it. */
final class Body implements ReportsUses {
    /** Where the contents come from. */
    enum Origin {
        NONE,
        PROGRAM,
        /** A server in the program, which sends them piece by piece. */
        LOCAL_SERVER,
        NETWORK
    }

    final Origin origin;

    /** Node splits the stream of a cloned body, which costs each reader a microtask. */
    boolean cloned;

    /** For a reply from outside, whether its status is 200; null until the program asks. */
    @Nullable
    Boolean found;

    /** The stream of a body starts in a microtask, which an earlier reader has to wait for. */
    private boolean starting;

    private boolean fromBlob;
    private @Nullable Blob blob;

    /** The stream that the program gave as the contents, if it did. */
    @Nullable
    ReadableStream given;

    /** What to tell when the body starts, grows, ends or fails. */
    private final List<Runnable> watchers = new ArrayList<>();

    private final Realm realm;
    private final List<BodyReading> waiting = new ArrayList<>();
    private Bytes bytes;
    private boolean complete;
    private @Nullable Value failure;

    Body(Realm realm, Origin origin, Bytes bytes) {
        this.realm = realm;
        this.origin = origin;
        this.bytes = bytes;
        this.complete = origin == Origin.NONE || origin == Origin.PROGRAM;
    }

    /** From the value that the program gives as a body. It also supplies the content type. */
    static Body from(Realm realm, Value given, Headers headers) {
        if (given.isNullish()) {
            return new Body(realm, Origin.NONE, Bytes.EMPTY);
        }
        if (given instanceof ReadableStream stream) {
            return of(realm, stream);
        } else if (realm.run.runtime.isNode()
                && given instanceof JsObject object
                && object.has(JsSymbol.ASYNC_ITERATOR)) {
            throw Stop.unsupported(Phrase.of("webstream.iterable-body"));
        }
        boolean isForm = given instanceof FormDataClass.Fields;
        headers.setIfAbsent("content-type", contentTypeOf(given));
        Body body = new Body(realm, Origin.PROGRAM, isForm ? Bytes.unknown("form data") : Blob.bytesOf(realm, given));
        body.fromBlob = isForm || given instanceof Blob;
        body.blob = given instanceof Blob blob ? blob : null;
        if (realm.run.runtime.family() != JsRuntime.Family.FIREFOX) {
            body.starting = true;
            realm.host.enqueueMicrotask(Job.of(realm.run, "web.label-body-start", body::start), "web.body-starts");
        }
        return body;
    }

    static Body of(Realm realm, ReadableStream stream) {
        if (stream.isLocked() || stream.isDisturbed()) {
            String unknown = Marks.unknown("the browser's message");
            throw WebErrors.thrown(
                    realm,
                    Intrinsic.TYPE_ERROR,
                    "Response body object should not be disturbed or locked",
                    unknown,
                    unknown);
        }
        Body body = new Body(realm, Origin.PROGRAM, Bytes.EMPTY);
        body.given = stream;
        return body;
    }

    private void start() {
        starting = false;
        tellWatchers();
        watchers.clear();
    }

    /** A new stream of the contents, for a message that has them. */
    ReadableStream openStream() {
        if (origin != Origin.PROGRAM) {
            return ArrivingChunks.stream(realm, this);
        }
        if (cloned || (fromBlob && (blob == null || !starting))) {
            StreamSteps.of(realm).guessPace("Response.body");
        }
        if (blob != null) {
            return blob.stream(realm);
        }
        ReadableStream stream = StoredChunks.ofBody(realm, bytes);
        if (starting) {
            watch(stream::start);
        } else {
            stream.start();
        }
        return stream;
    }

    void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    private void tellWatchers() {
        List.copyOf(watchers).forEach(Runnable::run);
    }

    boolean isComplete() {
        return complete;
    }

    @Nullable
    Value failure() {
        return failure;
    }

    private static String contentTypeOf(Value body) {
        if (body instanceof Blob blob) {
            return blob.contentType();
        } else if (body instanceof SearchParams) {
            return "application/x-www-form-urlencoded;charset=UTF-8";
        } else if (body instanceof FormDataClass.Fields) {
            return "multipart/form-data; boundary=" + Marks.unknown("boundary");
        }
        boolean binary = body instanceof JsTypedArray || body instanceof JsArrayBuffer || body instanceof JsDataView;
        return binary ? "" : "text/plain;charset=UTF-8";
    }

    Bytes bytes() {
        return bytes;
    }

    void append(Bytes chunk) {
        bytes = Bytes.join(realm, List.of(bytes, chunk));
        tellWatchers();
    }

    void finish() {
        complete = true;
        tellWatchers();
        takeWaiting().forEach(BodyReading::settle);
    }

    void fail(Value reason) {
        failure = reason;
        tellWatchers();
        takeWaiting().forEach(reading -> reading.promise.reject(reason));
    }

    private List<BodyReading> takeWaiting() {
        List<BodyReading> taken = List.copyOf(waiting);
        waiting.clear();
        return taken;
    }

    /** Settles the reading when the contents are there. */
    void read(BodyReading reading) {
        WebHost host = WebHost.of(realm);
        boolean streamsAreSlower = !realm.has(WebChange.FASTER_BODY_READ);
        if (failure != null) {
            reading.promise.reject(failure);
        } else if (origin == Origin.NONE && realm.run.runtime.family() == JsRuntime.Family.CHROME) {
            reading.settle();
        } else if (origin == Origin.NONE) {
            reading.fromMemory(streamsAreSlower ? 2 : 0);
        } else if (origin == Origin.PROGRAM) {
            if (hasUnknownPace()) {
                realm.run.guess(Phrase.of("web.guess-body-pace"));
            }
            reading.fromMemory((streamsAreSlower ? 6 : 2) + (starting ? 1 : 0) + (cloned ? 1 : 0));
        } else {
            waiting.add(reading);
            Job arrival = Job.of(realm.run, BodyReading.LABEL, this::finish);
            if (complete || (origin == Origin.NETWORK && cameWithHeaders())) {
                host.awaitBody(arrival);
            } else if (origin == Origin.NETWORK) {
                host.awaitNetwork(arrival);
            }
        }
    }

    /** Whether Node passes this body through further streams, whose microtasks have no model. */
    private boolean hasUnknownPace() {
        JsRuntime runtime = realm.run.runtime;
        return runtime.has(WebChange.DIRECT_BODY_READ)
                ? fromBlob && runtime.isNode() && runtime.has(WebChange.BLOB_BODY_STREAMED)
                : cloned || fromBlob;
    }

    /**
     * On Node a short body usually arrives with the headers, and then needs no further turn of the loop. If only
     * replies are awaited, a late body gives the same orders, so no choice is made.
     */
    private boolean cameWithHeaders() {
        Run run = realm.run;
        Object line = Site.lineOf(run.here());
        return run.runtime.isNode()
                && (run.chooser.ignoresTime() || !onlyNetworkIsAwaited())
                && run.chooser.either(
                        Condition.Kind.TIMING,
                        Phrase.of("web.when-body-there", line),
                        Phrase.of("web.when-body-later", line),
                        run.here());
    }

    private boolean onlyNetworkIsAwaited() {
        List<Waiting> jobs = ((EventLoop) realm.host).waiting();
        realm.run.budget.charge(jobs.size());
        return jobs.stream()
                .map(each -> each.job().label().key())
                .allMatch(Set.of(Exchange.LABEL, BodyReading.LABEL)::contains);
    }
}
